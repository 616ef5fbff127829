<script lang="ts">
  import type { LossPoint } from '../../electron/workbench/api.ts';
  import LineChart from '../controls/LineChart.svelte';
  import { figure } from '../text/format.ts';

  const { losses }: { losses: readonly LossPoint[] } = $props();
</script>

{#if losses.length > 1}
  <LineChart
    title="Loss (lower is better)"
    points={losses.map(({ step, loss }) => ({ x: step, y: loss }))}
    across={(step) => `step ${figure(step)}`}
    up={(loss) => loss.toFixed(2)}
  />
{/if}
