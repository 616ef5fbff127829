<script lang="ts">
  import { useApp } from '../app/context.ts';
  import { recall, remember } from '../app/remembered.ts';
  import Dialog from '../controls/Dialog.svelte';
  import type { Session } from '../editor/session.svelte.ts';
  import { counted, figure } from '../text/format.ts';

  const { session }: { session: Session } = $props();
  const app = useApp();
  const { id: projectId, documents } = $derived(session.project);
  const hasModel = $derived(app.engine.state === 'ready' || app.engine.state === 'loading');

  /** Null stands for all of them. */
  let documentId = $state<number | null>(null);
  const choices = $state(
    recall('pretranslation') ?? { least: 100, machine: false, confirm: null, lock: false },
  );

  /** The job shows in the status bar, so that the translator can go on meanwhile. */
  async function start(): Promise<void> {
    const scope = documentId === null ? { projectId } : { documentId };
    const request = { ...scope, ...choices, machine: choices.machine && hasModel };
    const flushed = session.flush();
    remember('pretranslation', choices);
    app.close();
    await flushed;
    const result = await app.jobs.result<'pretranslation'>(app.api.pretranslate(request));
    if (!result) return;
    const { memory, machine, left } = result;
    const byModel = request.machine ? ` and ${figure(machine)} from the model` : '';
    app.notices.tell(
      `Filled ${counted(memory, 'segment')} from the memories${byModel}. ${figure(left)} still empty.`,
    );
  }
</script>

<Dialog title="Pre-translate" onclose={app.close} onsubmit={start}>
  <p class="soft">Only empty segments are filled, and one Undo takes it all back.</p>
  {#if documents.length > 1}
    <select class="field" aria-label="Files to pre-translate" bind:value={documentId}>
      <option value={null}>All {documents.length} files</option>
      {#each documents as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
  <label class="labelled">
    <span class="label">Lowest match to take from the memories, in per cent</span>
    <input class="field" type="number" min="50" max="100" required data-first bind:value={choices.least} />
  </label>
  <label class="labelled">
    <span class="label">Confirm</span>
    <select class="field" bind:value={choices.confirm}>
      <option value={null}>Nothing: all become drafts</option>
      <option value="context">Context matches</option>
      <option value="exact">Context and 100% matches</option>
    </select>
  </label>
  <div class="stack">
    <label class="tick">
      <input type="checkbox" disabled={!choices.confirm} bind:checked={choices.lock} /> Lock what is confirmed
    </label>
    <label class="tick">
      <input
        type="checkbox"
        disabled={!hasModel}
        bind:checked={() => choices.machine && hasModel, (on) => (choices.machine = on)}
      />
      <span>
        Fill the rest with machine translation
        <span class="soft small">
          {hasModel
            ? 'As drafts, which no longer change with what the model learns.'
            : 'No model is suggesting for this project.'}
        </span>
      </span>
    </label>
  </div>
  {#snippet buttons()}
    <button type="button" class="button" onclick={app.close}>Cancel</button>
    <button class="button primary" disabled={documents.length === 0}>Pre-translate</button>
  {/snippet}
</Dialog>
