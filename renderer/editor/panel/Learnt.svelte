<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { onMount } from 'svelte';
  import type { LearntChange } from '../../../electron/workbench/api.ts';
  import { useApp } from '../../app/context.ts';
  import Diff from '../../controls/Diff.svelte';

  /** The answer costs a translation, which is wasted on a segment that the cursor only passes through. */
  const ASK_AFTER_MS = 300;

  const { segmentId, language }: { segmentId: number; language: string } = $props();
  const app = useApp();
  let change = $state.raw<LearntChange | null>();

  onMount(() => {
    const timer = setTimeout(
      async () => (change = await app.api.findLearntChange({ segmentId })),
      ASK_AFTER_MS,
    );
    return () => clearTimeout(timer);
  });
</script>

{#if change}
  <div class="stack small" role="note" aria-label="What was learnt">
    <p class="line soft"><GraduationCap /> Changed by what was learnt from you</p>
    <Diff diff={change.diff} {language} />
  </div>
{/if}

<style>
  div {
    gap: 3px;
  }
</style>
