<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const { failed = false, children }: { failed?: boolean; children: Snippet } = $props();
</script>

<div class={['line', { failed }]} role={failed ? 'alert' : undefined}>
  {#if failed}<CircleAlert />{:else}<TriangleAlert />{/if}
  <p class="grow">{@render children()}</p>
</div>

<style>
  div {
    align-items: start;
    padding: 7px 10px;
    border-radius: var(--radius);
    background: var(--warn-wash);
    color: var(--warn);
  }

  .failed {
    background: var(--bad-wash);
    color: var(--bad);
  }

  div > :global(svg) {
    margin-top: 2px;
  }

  p {
    color: var(--ink);
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
