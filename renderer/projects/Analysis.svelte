<script lang="ts">
  import { untrack } from 'svelte';
  import type { Analysis, Band, ProjectView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';
  import { figure, fileName, messageOf } from '../text/format.ts';
  import { Task } from './task.svelte.ts';
  import TaskState from './TaskState.svelte';

  const UNITS = ['segments', 'words', 'characters'] as const;

  const props: { project: ProjectView } = $props();
  const { id: projectId, name } = untrack(() => props.project);
  const app = useApp();
  const task = new Task(app);

  let analysis = $state.raw<Analysis>();
  let weights = $state({} as Record<Band, number>);
  let chosen = $state(0);
  let saved = $state('');
  const bands = $derived(Object.keys(analysis?.titles ?? {}) as Band[]);
  const sum = (of: (band: Band) => number): number => bands.reduce((all, band) => all + of(band), 0);
  const twoPlaces = (hundredths: number): string =>
    (hundredths / 100).toLocaleString('en', { minimumFractionDigits: 2 });

  void task
    .run<'analysis'>(() => app.api.analyseProject({ projectId }))
    .then((result) => {
      analysis = result?.analysis;
      Object.assign(weights, analysis?.weights);
    });

  function keepWeights({ form }: HTMLInputElement): void {
    if (form?.reportValidity()) void app.api.setWeights({ projectId, weights: { ...weights } });
  }

  async function save({ form }: HTMLButtonElement, extension: string): Promise<void> {
    if (!analysis || !form?.reportValidity()) return;
    const path = await tulka.chooseToSave(`${analysis.path}.${extension}`);
    if (!path) return;
    [saved, task.failure] = ['', undefined];
    await app.api.exportAnalysis({ projectId, counts: analysis.counts, path }).then(
      () => (saved = `Saved ${fileName(path)}.`),
      (error) => (task.failure = messageOf(error)),
    );
  }
</script>

<Dialog title="Analysis of {name}" wide onclose={task.close}>
  {#if analysis}
    {const count = $derived(analysis.counts[chosen].bands)}
    {#if analysis.counts.length > 2}
      <select class="field" aria-label="Files counted" bind:value={chosen}>
        {#each analysis.counts as file, at (at)}<option value={at}>{file.name}</option>{/each}
      </select>
    {/if}
    <table class="figures">
      <thead>
        <tr class="label">
          {#each ['Band', 'Segments', 'Words', 'Characters', 'Weight (%)', 'Weighted words'] as title (title)}
            <th scope="col">{title}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each bands as band (band)}
          <tr class={{ soft: count[band].segments === 0 }}>
            <th scope="row">{analysis.titles[band]}</th>
            {#each UNITS as unit (unit)}<td>{figure(count[band][unit])}</td>{/each}
            <td>
              <input
                class="field"
                type="number"
                min="0"
                max="100"
                required
                aria-label="Weight of {analysis.titles[band]}"
                bind:value={weights[band]}
                onchange={({ currentTarget }) => keepWeights(currentTarget)}
              />
            </td>
            <td>{twoPlaces(count[band].words * weights[band])}</td>
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {#each UNITS as unit (unit)}<td>{figure(sum((band) => count[band][unit]))}</td>{/each}
          <td></td>
          <td>{twoPlaces(sum((band) => count[band].words * weights[band]))}</td>
        </tr>
      </tfoot>
    </table>
  {/if}
  <TaskState {task} />
  {#snippet buttons()}
    <span class="grow soft" role="status">{saved}</span>
    {#each ['xlsx', 'csv'] as extension (extension)}
      <button
        type="button"
        class="button"
        disabled={!analysis}
        onclick={({ currentTarget }) => save(currentTarget, extension)}
      >
        Export {extension.toUpperCase()}…
      </button>
    {/each}
    <button type="button" class="button primary" data-first onclick={task.close}>Close</button>
  {/snippet}
</Dialog>

<style>
  table {
    border-collapse: collapse;
    user-select: text;
  }

  th,
  td {
    height: 30px;
    border-bottom: 1px solid var(--line);
    font-weight: inherit;
    text-align: end;
  }

  th:first-child {
    text-align: start;
  }

  tfoot {
    font-weight: 600;
  }

  input {
    --control: 24px;
    width: 68px;
  }

  select {
    flex: none;
  }
</style>
