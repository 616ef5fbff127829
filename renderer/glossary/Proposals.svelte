<script lang="ts">
  import { onMount } from 'svelte';
  import type { GlossaryEntry, ProjectView, Proposal } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Callout from '../controls/Callout.svelte';
  import Keys from '../controls/Keys.svelte';
  import { counted, entryCount, figure, messageOf } from '../text/format.ts';
  import { termColumns, WIDE } from './columns.ts';
  import GlossaryChoice from './GlossaryChoice.svelte';
  import Sheet from './Sheet.svelte';
  import type { Column } from './sheet.ts';

  interface Row extends GlossaryEntry {
    readonly id: number;
    readonly proposal: Proposal;
  }

  const { project }: { project: ProjectView } = $props();
  const app = useApp();
  let sheet = $state<Sheet<Row>>();
  let rows = $state.raw<readonly Row[]>();
  let problem = $state('');
  // svelte-ignore state_referenced_locally
  let glossaryId = $state(project.glossaries.at(0)?.id);

  const { amendments } = app.glossaries;
  const keyOf = ({ source }: Proposal): `${number} ${string}` => `${project.id} ${source}`;

  function evidenceOf({ translation }: Proposal): string {
    if (translation?.origin === 'correction')
      return `You corrected “${translation.rejected}” ${translation.times}×`;
    return translation ? `${counted(translation.times, 'pair')} in the memory` : '';
  }

  // svelte-ignore state_referenced_locally
  const columns: Column<Row>[] = [
    ...termColumns<Row>(project, (row, fields) => {
      amendments[keyOf(row.proposal)] = { ...amendments[keyOf(row.proposal)], ...fields };
      rows = rows?.map((other) => (other.id === row.id ? { ...other, ...fields } : other));
    }),
    { title: 'Occurs', width: '76px', soft: true, value: ({ proposal }) => `${proposal.count}×` },
    { title: 'Evidence', width: WIDE, soft: true, value: ({ proposal }) => evidenceOf(proposal) },
  ];

  const isComplete = ({ source, equivalents, kind }: Row): boolean =>
    source.trim() !== '' && (equivalents.length > 0 || kind === 'do-not-translate');

  function drop(gone: readonly Row[]): void {
    rows = rows?.filter((row) => !gone.includes(row));
    sheet?.focus();
  }

  async function accept(chosen: readonly Row[]): Promise<void> {
    const complete = chosen.filter(isComplete);
    const left = chosen.length - complete.length;
    const advice =
      left > 0 ? ` ${counted(left, 'proposal needs', 'proposals need')} an equivalent first.` : '';
    if (complete.length > 0) {
      glossaryId = await app.glossaries.idOrNew(glossaryId, project);
      const entries = complete.map(({ source, equivalents, kind }) => ({ source, equivalents, kind }));
      await app.glossaries.add(`the adding of ${counted(entries.length, 'proposal')}`, glossaryId, entries);
      drop(complete);
    }
    app.notices.tell(`Added ${entryCount(complete.length)}.${advice}`);
  }

  async function dismiss(chosen: readonly Row[]): Promise<void> {
    await app.api.dismissProposals({
      projectId: project.id,
      sources: chosen.map(({ proposal }) => proposal.source),
    });
    drop(chosen);
  }

  onMount(() => {
    const started = app.api.proposeGlossaryEntries({ projectId: project.id });
    app.jobs.result<'proposals'>(started).then(
      (result) =>
        (rows = (result?.proposals ?? []).map((proposal, id) => ({
          id,
          proposal,
          source: proposal.source,
          equivalents: proposal.translation ? [proposal.translation.equivalent] : [],
          kind: proposal.isName ? undefined : 'term',
          ...amendments[keyOf(proposal)],
        }))),
      (error) => (problem = messageOf(error)),
    );
    sheet?.focus();
    return () => void started.then(({ id }) => app.api.cancelJob({ jobId: id }));
  });
</script>

<Sheet bind:this={sheet} label="Proposals" rows={rows ?? []} {columns} onopen={accept} ondelete={dismiss}>
  {#snippet empty()}
    {#if problem}
      <Callout failed>{problem}</Callout>
    {:else}
      <p class="soft">
        {rows
          ? 'Nothing to propose: the documents have no further names or recurring terms.'
          : 'Looking through the documents and the memory…'}
      </p>
    {/if}
  {/snippet}
  {#snippet footer({ chosen, current })}
    {#if current}
      <button class="button primary" onclick={() => accept(chosen)}>
        Add {figure(chosen.length)}
        <Keys shortcut="Mod+Enter" />
      </button>
      <GlossaryChoice glossaries={project.glossaries} bind:value={glossaryId} />
      <button class="button" onclick={() => dismiss(chosen)}>Dismiss <Keys shortcut="Delete" /></button>
      {const { example } = $derived(current.proposal)}
      <bdi class="soft small clip" lang={project.from} title={example}>{example}</bdi>
    {/if}
  {/snippet}
</Sheet>
