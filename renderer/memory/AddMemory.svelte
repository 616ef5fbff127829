<script lang="ts">
  import { useApp } from '../app/context.ts';
  import { lastPair } from '../app/remembered.ts';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import FileList from '../controls/FileList.svelte';
  import PairPicker from '../controls/PairPicker.svelte';
  import { fileStem } from '../text/format.ts';
  import MemoryPicker from './MemoryPicker.svelte';

  const { paths }: { paths: readonly string[] } = $props();
  const app = useApp();
  const { from, to } = app.session?.project ?? lastPair();
  const importing = $derived(paths.length > 0);
  const stem = $derived(fileStem(paths[0] ?? ''));

  let memoryId = $state(app.memories.currentId ?? null);
  let name = $state('');
  let pair = $state.raw({ from, to });
  const existingId = $derived(importing ? memoryId : null);
  const sameLanguage = $derived(existingId === null && pair.from === pair.to);

  function close(): void {
    app.dialog = undefined;
  }

  async function add(): Promise<void> {
    const [files, known, wanted] = [paths, existingId, { name: name.trim() || stem, ...pair }];
    close();
    const id = known ?? (await app.api.createMemory(wanted)).id;
    app.memories.chosenId = id;
    await app.memories.import(id, files);
  }
</script>

<Dialog title={importing ? 'Import memory' : 'New memory'} onclose={close} onsubmit={add}>
  {#if importing}
    <FileList memories={paths} />
    <MemoryPicker bind:memoryId>
      Its projects get the new matches at once. The model learns them when you retrain.
    </MemoryPicker>
  {/if}
  {#if existingId === null}
    <label class="labelled">
      <span class="label">Name</span>
      <input
        class="field"
        bind:value={name}
        required={!importing}
        placeholder={stem || 'A client, or a subject'}
      />
    </label>
    <PairPicker bind:pair />
  {/if}
  {#if sameLanguage}<Callout>Choose two different languages.</Callout>{/if}
  {#snippet buttons()}
    <button type="button" class="button" onclick={close}>Cancel</button>
    <button class="button primary" disabled={sameLanguage}>{importing ? 'Import' : 'Create memory'}</button>
  {/snippet}
</Dialog>
