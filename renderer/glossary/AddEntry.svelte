<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Span } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import { plainText } from '../editor/runs.ts';
  import type { Session } from '../editor/session.svelte.ts';
  import { draftOf, entryOf } from './draft.ts';
  import EntryDialog from './EntryDialog.svelte';
  import { listText } from './fields.ts';
  import GlossaryChoice from './GlossaryChoice.svelte';
  import type { Selected } from './selection.ts';
  import WordPicker from './WordPicker.svelte';

  const props: { session: Session; selected: Selected } = $props();
  const { session, selected } = untrack(() => ({ ...props }));
  const { row, target } = selected;
  const { project } = session;
  const text = (row === session.row && session.editor?.content) || row.shown;
  const app = useApp();

  let draft = $state(draftOf());
  let source = $state.raw(selected.source);
  let glossaryId = $state(project.glossaries.at(0)?.id);
  /** The last guess, to tell what the translator has typed since. */
  let guessed = { source: '', equivalents: '' };
  let guessing = guess();

  const known = $derived(
    row === session.row ? session.hits.find((hit) => hit.source === draft.source.trim()) : undefined,
  );

  async function guess(): Promise<void> {
    const asked = source;
    if (!asked && !target) return;
    const found = await app.api.guessGlossaryEntry({ segmentId: row.id, text, source: asked, target });
    if (asked !== source) return;
    const next = { source: found.source, equivalents: listText([found.equivalent]) };
    const isUntouched = draft.source === guessed.source && draft.equivalents === guessed.equivalents;
    if (asked || draft.source === guessed.source) draft.source = next.source;
    if (draft.equivalents === guessed.equivalents) draft.equivalents = next.equivalents;
    guessed = next;
    await tick();
    // So that typing replaces a wrong guess.
    if (isUntouched && document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  }

  function onpick(span: Span): void {
    source = span;
    guessing = guess();
  }

  async function onsave(): Promise<void> {
    await guessing;
    glossaryId = await app.glossaries.idOrNew(glossaryId, project);
    await app.glossaries.add(`the entry for “${draft.source}”`, glossaryId, [entryOf(draft)]);
    app.notices.tell(`“${draft.source}” is in the glossary.`);
  }
</script>

<EntryDialog
  title="Add glossary entry"
  action="Add"
  first={selected.source ? 'equivalents' : target && 'source'}
  pair={project}
  bind:draft
  {onsave}
>
  {#snippet above()}
    <WordPicker
      text={plainText(row.source)}
      language={project.from}
      picked={source}
      first={!selected.source && !target}
      {onpick}
    />
  {/snippet}
  {#snippet beside()}
    <GlossaryChoice glossaries={session.project.glossaries} bind:value={glossaryId} />
    {#if known}
      <span class="soft small clip">
        {known.glossaryId === glossaryId ? 'It joins the entry that has' : 'Another glossary has'}
        {listText(known.equivalents) || 'this source'}.
      </span>
    {/if}
  {/snippet}
</EntryDialog>
