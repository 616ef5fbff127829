<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { figure } from '../text/format.ts';
  import IconButton from './IconButton.svelte';

  /** `start` counts from 0, and `size` is that of a page. */
  let { start = $bindable(), size, total }: { start: number; size: number; total: number } = $props();
  const end = $derived(Math.min(start + size, total));
</script>

<span class="line soft small figures">
  <span role="status">{figure(Math.min(start + 1, total))}–{figure(end)} of {figure(total)}</span>
  <IconButton
    label="Previous page"
    icon={ChevronLeft}
    compact
    disabled={start === 0}
    onclick={() => (start -= size)}
  />
  <IconButton
    label="Next page"
    icon={ChevronRight}
    compact
    disabled={end === total}
    onclick={() => (start += size)}
  />
</span>

<style>
  .line {
    flex: none;
    gap: 4px;
  }
</style>
