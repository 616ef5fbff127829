<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LanguagePair, MemoryView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import { lastPair } from '../app/remembered.ts';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import PairPicker from '../controls/PairPicker.svelte';
  import { fileStem } from '../text/format.ts';
  import MemoryPicker from './MemoryPicker.svelte';

  /** Asks which memory something is for, and makes it if it is a new one. */
  interface Props {
    title: string;
    action: string;
    ready?: boolean;
    /** The file after which a new memory is named, unless it is given a name. */
    like?: string;
    /** Shown under the choice of memories. Without it there is none, and the memory is a new one. */
    hint?: string;
    onchosen?: (memory: MemoryView) => Promise<void>;
    children?: Snippet<[LanguagePair]>;
  }

  const { title, action, ready = true, like = '', hint, onchosen, children }: Props = $props();
  const app = useApp();
  const project = app.session?.project;
  const { from, to } = project ?? lastPair();

  let memories = $state.raw<readonly MemoryView[]>([]);
  let memoryId = $state(app.memories.currentId ?? null);
  let name = $state('');
  let pair = $state.raw({ from, to });
  let used = $state(app.screen === 'editor');
  let submitted = $state(false);
  const existing = $derived(memories.find(({ id }) => id === memoryId));
  const isNew = $derived(!hint || memoryId === null);
  const sameLanguage = $derived(isNew && pair.from === pair.to);
  const suitsProject = $derived(isNew && pair.from === from && pair.to === to);

  async function submit(): Promise<void> {
    submitted = true;
    const user = used && suitsProject && project;
    const memory = existing ?? (await app.api.createMemory({ name: name.trim() || fileStem(like), ...pair }));
    if (user) {
      const uses = await app.api.listProjectMemories({ projectId: user.id });
      uses.push({ memoryId: memory.id, name: memory.name, writable: false, penalty: 0 });
      await app.api.setProjectMemories({ projectId: user.id, uses });
    }
    app.memories.chosenId = memory.id;
    const work = onchosen?.(memory);
    app.close();
    await work;
  }
</script>

<Dialog {title} onclose={app.close} onsubmit={() => submit().finally(() => (submitted = false))}>
  {@render children?.(existing ?? pair)}
  {#if hint}<MemoryPicker bind:memoryId bind:memories>{hint}</MemoryPicker>{/if}
  {#if isNew}
    <label class="labelled">
      <span class="label">Name</span>
      <input
        class="field"
        bind:value={name}
        required={!like}
        placeholder={fileStem(like) || 'A client, or a subject'}
      />
    </label>
    <PairPicker bind:pair />
  {/if}
  {#if project && suitsProject}
    <label class="tick">
      <input type="checkbox" bind:checked={used} /> Use it in “{project.name}”, read-only
    </label>
  {/if}
  {#if sameLanguage}<Callout>Choose two different languages.</Callout>{/if}
  {#snippet buttons()}
    <button type="button" class="button" onclick={app.close}>Cancel</button>
    <button class="button primary" disabled={!ready || submitted || sameLanguage || (!isNew && !existing)}>
      {action}
    </button>
  {/snippet}
</Dialog>
