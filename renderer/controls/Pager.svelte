<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { figure } from '../text/format.ts';
  import IconButton from './IconButton.svelte';

  interface Props {
    /** Counts from 0. */
    start: number;
    /** Of a page. */
    size: number;
    total: number;
    /** There is more than `total`, but how much is unknown. */
    more?: boolean;
  }

  let { start = $bindable(), size, total, more = false }: Props = $props();
  const end = $derived(Math.min(start + size, total));
</script>

<span class="line soft small figures">
  <span role="status">
    {figure(Math.min(start + 1, total))}–{figure(end)}{more ? '' : ` of ${figure(total)}`}
  </span>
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
    disabled={end === total && !more}
    onclick={() => (start += size)}
  />
</span>

<style>
  .line {
    flex: none;
    gap: 4px;
  }
</style>
