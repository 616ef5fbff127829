<script lang="ts">
  import { untrack } from 'svelte';
  import { useApp } from '../app/context.ts';
  import { createProject, type ProjectFiles } from '../app/files.ts';
  import JobProgress from '../app/JobProgress.svelte';
  import { lastPair, remember } from '../app/remembered.ts';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import FileList from '../controls/FileList.svelte';
  import PairPicker from '../controls/PairPicker.svelte';
  import { fileStem, messageOf } from '../text/format.ts';
  import type { Choices } from './choices.ts';
  import ProjectChoices from './ProjectChoices.svelte';

  const { files }: { files: ProjectFiles } = $props();
  const app = useApp();

  let name = $state('');
  let pair = $state.raw(lastPair());
  let choices = $state<Choices>({ memoryId: null, rulesId: null, suggestions: true, learning: true });
  let creating = $state(false);
  let failure = $state<string>();
  const job = $derived(creating ? app.jobs.running.findLast(({ kind }) => kind === 'import') : undefined);

  let languagesRead: Promise<void> | undefined;
  $effect(() => {
    const untouched = untrack(() => pair);
    languagesRead = app.api.readLanguages({ paths: files.documents }).then(({ from, to }) => {
      if (pair === untouched) pair = { from: from ?? pair.from, to: to ?? pair.to };
    });
  });

  function close(): void {
    if (job) void app.api.cancelJob({ jobId: job.id });
    app.close();
  }

  async function create(): Promise<void> {
    const { dialog } = app;
    [creating, failure] = [true, undefined];
    try {
      await languagesRead;
      if (app.dialog !== dialog) return;
      if (pair.from === pair.to) throw new Error('Choose two different languages.');
      remember('pair', pair);
      await createProject(app, { ...pair, name: name.trim() || undefined }, files, choices);
    } catch (error) {
      failure = messageOf(error);
    } finally {
      creating = false;
    }
  }
</script>

<Dialog title="New project" onclose={close} onsubmit={create}>
  <FileList {...files} />
  {#if failure}<Callout failed>{failure}</Callout>{/if}
  {#if job}<JobProgress {job} />{/if}
  <label class="labelled">
    <span class="label">Project name</span>
    <input class="field" bind:value={name} placeholder={fileStem(files.documents[0])} />
  </label>
  <PairPicker bind:pair />
  <ProjectChoices {pair} bind:choices />
  {#snippet buttons()}
    <button type="button" class="button" onclick={close}>Cancel</button>
    <button class="button primary" disabled={creating}>Create project</button>
  {/snippet}
</Dialog>
