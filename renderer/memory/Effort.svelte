<script lang="ts">
  import type { Effort, EffortSummary, MemoryView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import LineChart from '../controls/LineChart.svelte';
  import Section from '../controls/Section.svelte';
  import { counted, figure } from '../text/format.ts';

  const { memory }: { memory: MemoryView } = $props();
  const app = useApp();
  let chosenId = $state(app.session?.project.id);
  let summary = $state.raw<EffortSummary>();
  const projectId = $derived(
    (memory.projects.find(({ id }) => id === chosenId) ?? memory.projects.at(0))?.id,
  );

  const rate = ({ edits, words }: Effort): number => (100 * edits) / (words || 1);

  const points = $derived.by(() => {
    let confirms = 0;
    return summary?.periods.map((period) => ({ x: (confirms += period.segments), y: rate(period) })) ?? [];
  });

  $effect(() => {
    if (projectId) void app.api.summariseEffort({ projectId }).then((found) => (summary = found));
    else summary = undefined;
  });
</script>

<Section title="How much you had to edit">
  {#if memory.projects.length > 1}
    <select class="field" aria-label="Project" bind:value={() => projectId, (id) => (chosenId = id)}>
      {#each memory.projects as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
  {#if points.length > 1}
    <LineChart
      title="Edits per 100 words"
      {points}
      across={(confirms) => counted(confirms, 'confirm')}
      up={(edits) => figure(Math.round(edits))}
    />
  {:else}
    <p class="soft">
      After a few confirms, a chart shows whether suggestions need less editing as Tulka learns.
    </p>
  {/if}
  {#if summary?.total.segments}
    {const { total } = $derived(summary)}
    <p class="soft small">
      {figure(total.unchanged)} of {counted(total.segments, 'suggestion')} needed no edit. In all, you made
      {counted(Math.round(rate(total)), 'edit')} per 100 words.
    </p>
  {/if}
</Section>
