<script lang="ts">
  import type { MemoryView, RetrainingView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import Callout from '../controls/Callout.svelte';
  import Confirm from '../controls/Confirm.svelte';
  import Meter from '../controls/Meter.svelte';
  import Section from '../controls/Section.svelte';
  import { duration, messageOf, percent } from '../text/format.ts';
  import LossCurve from './LossCurve.svelte';

  const PHASES = { preparing: 'Preparing', training: 'Training', comparing: 'Comparing before and after' };

  const { memory }: { memory: MemoryView } = $props();
  const app = useApp();
  const { retrainings } = app.memories;
  const memoryId = $derived(memory.id);
  const retraining = $derived(retrainings.get(memoryId));

  let allWeights = $state(false);
  let cancelling = $state(false);
  let refusal = $state<string>();

  $effect(() => {
    const id = memoryId;
    void app.api.getRetraining({ memoryId: id }).then((found) => retrainings.set(id, found));
  });

  // A refusal is about the memory as it then was.
  $effect(() => {
    void memory;
    refusal = undefined;
  });

  function start(): void {
    refusal = undefined;
    app.api
      .retrain({ memoryId, weights: allWeights ? 'all' : 'adapter' })
      .catch((error) => (refusal = messageOf(error)));
  }

  function stage({ state, phase, secondsLeft }: RetrainingView): string {
    if (state !== 'running') return state === 'paused' ? 'Paused' : 'Stopped';
    return PHASES[phase] + (secondsLeft === null ? '' : ` · about ${duration(secondsLeft)} left`);
  }
</script>

<Section title="Retraining">
  {#if retraining}
    {const { model, weights, device, rebuild, state, fraction, cause, losses } = $derived(retraining)}
    {#if rebuild}
      <p class="soft small">Tulka started this itself, after a deletion or a change of model.</p>
    {/if}
    <p class="line figures"><span class="grow">{stage(retraining)}</span> {percent(fraction, 1)}</p>
    <Meter label="Retraining" share={fraction} />
    <LossCurve {losses} />
    {#if cause}<Callout failed>{cause}</Callout>{/if}
    <div class="line">
      <CommandButton
        command={state === 'running' ? 'pause-retraining' : 'resume-retraining'}
        label={state === 'running' ? 'Pause' : 'Resume'}
        look={state === 'running' ? '' : 'primary'}
      />
      <button class="button" onclick={() => (cancelling = true)}>Cancel…</button>
    </div>
    <p class="soft small">
      {[model, weights === 'all' ? 'all weights' : 'adapter', device?.toUpperCase()]
        .filter(Boolean)
        .join(' · ')}
    </p>
    {#if cancelling}
      <Confirm
        title="Cancel retraining?"
        action="Discard its work"
        onconfirm={() => app.api.cancelRetraining({ memoryId })}
        onclose={() => (cancelling = false)}
      >
        What it has done so far is thrown away. To go on later instead, pause it.
      </Confirm>
    {/if}
  {:else}
    <p class="soft">
      Trains the model on the whole memory, imports too, while you go on working. The result is used only if
      it is better.
    </p>
    <div class="line">
      <button class="button primary" onclick={start}>Retrain</button>
      <label class="tick small" title="Slower, and each version takes as much disk as the model.">
        <input type="checkbox" bind:checked={allWeights} /> All weights (slower)
      </label>
    </div>
    {#if refusal}<Callout failed>{refusal}</Callout>{/if}
  {/if}
</Section>

<style>
  .tick {
    margin-left: 6px;
  }
</style>
