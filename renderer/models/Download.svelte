<script lang="ts">
  import DownloadIcon from '@lucide/svelte/icons/download';
  import type { ModelOffer } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Callout from '../controls/Callout.svelte';
  import Meter from '../controls/Meter.svelte';
  import { fileSize, percent } from '../text/format.ts';

  const { offer, primary }: { offer: ModelOffer; primary: boolean } = $props();
  const app = useApp();
  const job = $derived(
    app.jobs.running.find(({ kind, subject }) => kind === 'model' && subject === offer.id),
  );
  const stopped = $derived(app.downloads.stopped.get(offer.id));
</script>

<p class="soft small">{fileSize(offer.megabytes * 1e6)} · {offer.licence}</p>
{#if job}
  <div class="line">
    <div class="stack grow">
      <span class="line soft small figures">
        <span class="grow clip">{job.step}</span>
        {#if job.fraction !== null}{percent(job.fraction, 1)}{/if}
      </span>
      <Meter label="Download of {offer.id}" share={job.fraction ?? 0} />
    </div>
    <button class="button" onclick={() => app.api.cancelJob({ jobId: job.id })}>Cancel</button>
  </div>
{:else}
  {#if stopped?.cause}<Callout failed>{stopped.cause}</Callout>{/if}
  <div class="line">
    <button class={['button', { primary }]} onclick={() => app.downloads.start(offer.id)}>
      <DownloadIcon />
      {stopped?.cause ? 'Retry' : stopped || offer.begun ? 'Resume' : 'Download'}
      {offer.title}
    </button>
  </div>
{/if}

<style>
  .stack {
    gap: 4px;
  }
</style>
