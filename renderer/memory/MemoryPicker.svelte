<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LanguagePair, MemoryView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import { entryCount } from '../text/format.ts';
  import { pairName } from '../text/languages.ts';

  interface Props {
    /** Null stands for a new one. */
    memoryId: number | null;
    /** Limits the choice to the memories for these languages. */
    pair?: LanguagePair;
    /** Those that it offers. */
    memories?: readonly MemoryView[];
    children: Snippet;
  }

  let { memoryId = $bindable(), memories = $bindable([]), pair, children }: Props = $props();
  const app = useApp();

  $effect(() => {
    void app.api.listMemories(pair).then((found) => {
      memories = found;
      if (!found.some(({ id }) => id === memoryId)) memoryId = null;
    });
  });
</script>

<label class="labelled">
  <span class="label">Memory</span>
  <select class="field" bind:value={memoryId}>
    <option value={null}>A new memory</option>
    {#each memories as memory (memory.id)}
      <option value={memory.id}>
        {memory.name} · {pairName(memory)} · {entryCount(memory.entries)}
      </option>
    {/each}
  </select>
  <span class="soft small">{@render children()}</span>
</label>
