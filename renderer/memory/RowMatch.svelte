<script lang="ts">
  import { useApp } from '../app/context.ts';
  import { matchLabel, matchName } from './matches.svelte.ts';

  const props: { segmentId: number } = $props();
  const { memories } = useApp();
  const segmentId = $derived(props.segmentId);
  const percent = $derived(memories.matches.percents.get(segmentId));

  $effect(() => {
    void memories.version;
    return memories.matches.rate(segmentId);
  });
</script>

{#if percent}
  <span
    class={['badge figures', { exact: percent >= 100, low: percent < 75 }]}
    role="img"
    aria-label={matchName(percent)}
    title="The memory has a {matchName(percent)}"
  >
    {matchLabel(percent)}
  </span>
{/if}

<style>
  span {
    padding-inline: 4px;
    border-radius: 4px;
  }

  .exact {
    background: var(--good-wash);
    color: var(--good);
  }

  .low {
    background: none;
    color: var(--ink-soft);
    font-weight: 500;
  }
</style>
