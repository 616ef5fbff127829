<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import X from '@lucide/svelte/icons/x';
  import type { JobView } from '../../electron/workbench/api.ts';
  import IconButton from '../controls/IconButton.svelte';
  import Meter from '../controls/Meter.svelte';
  import { percent } from '../text/format.ts';
  import { useApp } from './context.ts';

  const { job }: { job: JobView } = $props();
  const app = useApp();
  const { memoryId } = $derived(job);
</script>

<span class="line soft small" style:--width="96px">
  <span class="clip">{job.subject}: {job.step}</span>
  <Meter label={job.subject} share={job.fraction ?? 0} />
  {#if job.fraction !== null}<span class="figures">{percent(job.fraction, 1)}</span>{/if}
  {#if job.kind === 'retrain' && memoryId}
    <!-- One stray click must not throw hours of training away. -->
    <IconButton
      label="Pause {job.subject}"
      icon={Pause}
      compact
      onclick={() => app.api.pauseRetraining({ memoryId })}
    />
  {:else}
    <IconButton
      label="Cancel {job.subject}"
      icon={X}
      compact
      onclick={() => app.api.cancelJob({ jobId: job.id })}
    />
  {/if}
</span>
