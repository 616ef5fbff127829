<script lang="ts">
  import type { ExportPlan, ExportSummary } from '../../electron/workbench/api.ts';
  import { untrack } from 'svelte';
  import { useApp } from '../app/context.ts';
  import JobProgress from '../app/JobProgress.svelte';
  import CheckSummary from '../checks/CheckSummary.svelte';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { counted, figure, messageOf } from '../text/format.ts';
  import type { Session } from './session.svelte.ts';

  type Form = keyof typeof FORMS;

  const FORMS = {
    translation: 'Translation, in the format that it came in',
    docx: 'For review: a two-column Word table',
    xliff: 'For review or another tool: XLIFF',
  };

  const { session, initialForm = 'translation' }: { session: Session; initialForm?: Form } = $props();
  const app = useApp();
  const { documents, id: projectId } = $derived(session.project);

  let form = $state(untrack(() => initialForm));
  /** Null stands for all of them. */
  let documentId = $state<number | null>(
    untrack(() =>
      initialForm !== 'translation' && documents.length > 1
        ? null
        : (session.row?.position.documentId ?? documents[0].id),
    ),
  );
  let summary = $state.raw<ExportPlan>();
  let rest = $state<'source' | 'suggestions'>();
  let comments = $state(true);
  let exporting = $state(false);
  let saved = $state.raw<{ path: string; summary?: ExportSummary }>();
  let failure = $state<string>();

  const scope = $derived(documentId === null ? { projectId } : { documentId });
  const files = $derived(documents.filter(({ id }) => documentId === null || id === documentId));
  const untranslated = $derived.by(() => {
    if (form !== 'translation' || files.every(({ bilingual }) => bilingual)) return 'left empty';
    return `left in the source language${files.some(({ bilingual }) => bilingual) ? ', or empty' : ''}`;
  });
  const job = $derived(
    exporting ? app.jobs.running.findLast(({ kind }) => kind.endsWith('export')) : undefined,
  );
  /** With a model at work, an empty segment is one whose suggestion is still to come. */
  const coming = $derived(
    app.engine.state === 'ready' || app.engine.state === 'loading' ? (summary?.empty ?? 0) : 0,
  );
  const unaccepted = $derived(form === 'translation' ? (summary?.suggested ?? 0) + coming : 0);
  const fate = $derived(
    form !== 'translation' || rest === 'source' ? untranslated : rest ? 'written unchecked' : 'choose below',
  );

  // Suggestions go on arriving while the dialog is open.
  $effect(() => {
    void app.engine;
    void app.api.summariseExport(scope).then((found) => (summary = found));
  });

  async function write(): Promise<typeof saved> {
    const { api, jobs } = app;
    if (form === 'translation') {
      const request = { ...scope, comments, rest: rest ?? 'source' };
      const path = await tulka.chooseToSave((await api.summariseExport(scope)).path);
      return path ? jobs.result<'export'>(api.exportDocument({ ...request, path })) : undefined;
    }
    const request = { ...scope, comments, format: form };
    const path = await tulka.chooseToSave(await api.proposeReviewPath(request));
    return path ? jobs.result<'review-export'>(api.exportReview({ ...request, path })) : undefined;
  }

  async function save(): Promise<void> {
    [exporting, failure] = [true, undefined];
    try {
      saved = await write();
    } catch (error) {
      failure = messageOf(error);
    }
    exporting = false;
  }
</script>

{#snippet counts(
  { confirmed, drafts, suggested, empty }: ExportSummary,
  suggestedFate: string,
  emptyFate = untranslated,
)}
  <table class="figures">
    <tbody>
      {#each [['Confirmed', confirmed, 'good', 'written'], ['Draft', drafts, 'warn', 'written as typed'], ['Only suggested', suggested, 'machine', suggestedFate], ['Empty', empty, 'line-strong', emptyFate]] as const as [label, count, colour, fate] (label)}
        <tr class={{ soft: count === 0 }}>
          <th scope="row"><i style:background="var(--{colour})"></i>{label}</th>
          <td class="count">{figure(count)}</td>
          <td class="soft">{count > 0 ? fate : ''}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

{#if saved}
  {const { path } = $derived(saved)}
  <Dialog title="Exported" onclose={app.close} onsubmit={app.close}>
    <p role="status">Saved to <strong class="path">{path}</strong></p>
    {#if saved.summary}
      {@render counts(saved.summary, 'written unchecked')}
    {:else}
      <p class="soft">
        When the file comes back, choose “Take back a review…” in the File menu. You can go on working
        meanwhile.
      </p>
    {/if}
    {#snippet buttons()}
      <button type="button" class="button" onclick={() => tulka.reveal(path)}>Show in folder</button>
      <button class="button primary" data-first>Done</button>
    {/snippet}
  </Dialog>
{:else if summary}
  <Dialog
    title="Export {documentId === null ? session.project.name : files[0].name}"
    onclose={app.close}
    onsubmit={save}
  >
    {#if documents.length > 1}
      <select
        class="field"
        aria-label="File to export"
        bind:value={documentId}
        onchange={() => (rest = undefined)}
      >
        {#each documents as { id, name } (id)}<option value={id}>{name}</option>{/each}
        <option value={null}>
          All {documents.length} documents, in one {form === 'translation' ? 'zip' : 'file'}
        </option>
      </select>
    {/if}
    <select class="field" aria-label="Export as" bind:value={form}>
      {#each Object.entries(FORMS) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
    {@render counts(summary, fate, coming > 0 ? `still being suggested; ${fate}` : untranslated)}
    {#if unaccepted > 0}
      <fieldset class="stack">
        <legend>You have not accepted {counted(unaccepted, 'suggestion')}</legend>
        <label class="choice">
          <input type="radio" name="rest" value="source" bind:group={rest} />
          <span>
            <strong>Leave them out</strong> <span class="soft">Those segments are {untranslated}.</span>
          </span>
        </label>
        <label class="choice">
          <input type="radio" name="rest" value="suggestions" bind:group={rest} />
          <span>
            <strong>Use the suggestions</strong>
            <span class="soft">The file will hold machine translation that nobody has checked.</span>
          </span>
        </label>
      </fieldset>
    {/if}
    {#if files.some(({ id, bilingual }) => summary?.commented.includes(id) && (bilingual || form !== 'translation'))}
      <label class="tick">
        <input type="checkbox" bind:checked={comments} />
        <span>Include the comments <span class="soft">Whoever opens the file can read them.</span></span>
      </label>
    {/if}
    <CheckSummary {projectId} documentId={documentId ?? undefined} />
    {#if failure}<Callout failed>{failure}</Callout>{/if}
    {#if job}<JobProgress {job} />{/if}
    {#snippet buttons()}
      <button type="button" class="button" onclick={app.close}>Cancel</button>
      <button class="button primary" data-first disabled={exporting || (unaccepted > 0 && !rest)}>
        Save as…
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
  }

  th {
    width: 140px;
    font-weight: 500;
    text-align: start;
  }

  i {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 9px;
    border-radius: 50%;
  }

  .count {
    width: 90px;
    padding-right: 24px;
    font-weight: 600;
    text-align: end;
  }

  .path {
    font-weight: 550;
    user-select: text;
  }
</style>
