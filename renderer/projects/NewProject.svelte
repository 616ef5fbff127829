<script lang="ts">
  import BookA from '@lucide/svelte/icons/book-a';
  import FileText from '@lucide/svelte/icons/file-text';
  import { untrack } from 'svelte';
  import { useApp } from '../app/context.ts';
  import { createProject } from '../app/files.ts';
  import JobProgress from '../app/JobProgress.svelte';
  import { lastPair, remember } from '../app/remembered.ts';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import PairPicker from '../controls/PairPicker.svelte';
  import { fileName, messageOf } from '../text/format.ts';

  const { documents, glossaries }: { documents: string[]; glossaries: string[] } = $props();
  const app = useApp();

  let name = $state('');
  let pair = $state.raw(lastPair());
  let creating = $state(false);
  let failure = $state<string>();
  const job = $derived(creating ? app.jobs.running.findLast(({ kind }) => kind === 'import') : undefined);

  $effect(() => {
    const untouched = untrack(() => pair);
    void app.api.readLanguages({ paths: documents }).then(({ from, to }) => {
      if (pair === untouched) pair = { from: from ?? pair.from, to: to ?? pair.to };
    });
  });

  function close(): void {
    if (job) void app.api.cancelJob({ jobId: job.id });
    app.dialog = undefined;
  }

  async function create(): Promise<void> {
    failure = pair.from === pair.to ? 'Choose two different languages.' : undefined;
    if (failure) return;
    creating = true;
    remember('pair', pair);
    try {
      await createProject(app, { ...pair, name: name.trim() || undefined, paths: documents }, glossaries);
    } catch (error) {
      failure = messageOf(error);
    }
    creating = false;
  }
</script>

<Dialog title="New project" onclose={close} onsubmit={create}>
  <ul class="card" aria-label="Files">
    {#each [...documents, ...glossaries] as path (path)}
      <li class="line" title={path}>
        {#if documents.includes(path)}<FileText />{:else}<BookA />{/if}
        <span class="clip">{fileName(path)}</span>
      </li>
    {/each}
  </ul>
  <label class="stack">
    <span class="label">Project name</span>
    <input class="field" bind:value={name} placeholder={fileName(documents[0]).replace(/\.\w+$/, '')} />
  </label>
  <PairPicker bind:pair />
  {#if failure}<Callout failed>{failure}</Callout>{/if}
  {#if job}<JobProgress {job} />{/if}
  {#snippet buttons()}
    <button type="button" class="button" onclick={close}>Cancel</button>
    <button class="button primary" disabled={creating}>Create project</button>
  {/snippet}
</Dialog>

<style>
  li {
    padding: 7px 10px;
  }

  label {
    gap: 4px;
  }
</style>
