<script lang="ts">
  import type { LanguagePair, RetrainingReport } from '../../electron/workbench/api.ts';
  import Dialog from '../controls/Dialog.svelte';
  import Diff from '../controls/Diff.svelte';
  import Table from '../controls/Table.svelte';
  import { counted, figure } from '../text/format.ts';
  import LossCurve from './LossCurve.svelte';
  import { verdict } from './report.ts';

  const BASELINES = {
    current: 'the version that was active',
    suggested: 'what Tulka suggested when you translated them',
    base: 'the model as it came',
  };
  const FEW_TESTS = 20;
  const SCORES = [
    ['bleu', 'BLEU', 'likeness to the approved text; higher is better'],
    ['ter', 'TER', 'edits per 100 words; lower is better'],
  ] as const;

  const { report, pair, onclose }: { report: RetrainingReport; pair: LanguagePair; onclose: () => void } =
    $props();
  const { pairs, heldOut, baseline, before, after, examples, losses } = $derived(report);
</script>

<Dialog title="Retraining report" wide {onclose} onsubmit={onclose}>
  <p>
    <strong>{verdict(report)}</strong>
    <span class="soft">
      It was trained on {counted(pairs, 'pair')} and tested on {figure(heldOut)} others, against {BASELINES[
        baseline
      ]}.
      {#if heldOut < FEW_TESTS}So few say little: judge by the examples too.{/if}
    </span>
  </p>
  <div class="summary">
    <dl>
      {#each SCORES as [score, name, meaning] (score)}
        <dt class="soft small">{name}: {meaning}</dt>
        <dd class="figures">
          <span class="soft">{before[score].toFixed(1)} →</span>
          {after[score].toFixed(1)}
        </dd>
      {/each}
    </dl>
    <LossCurve {losses} />
  </div>
  {#if examples.length > 0}
    <Table label="Examples">
      {#snippet head()}
        <th>Source</th>
        <th>Before and after</th>
        <th>Approved</th>
      {/snippet}
      {#each examples as { source, approved, diff }, at (at)}
        <tr>
          <td class="soft"><bdi lang={pair.from}>{source}</bdi></td>
          <td><Diff {diff} language={pair.to} /></td>
          <td><bdi lang={pair.to}>{approved}</bdi></td>
        </tr>
      {/each}
    </Table>
  {/if}
  {#snippet buttons()}<button class="button primary" data-first>Done</button>{/snippet}
</Dialog>

<style>
  strong {
    display: block;
    font-weight: 600;
  }

  .summary {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 24px;
  }

  dd {
    margin-bottom: 8px;
    font-size: var(--text-large);
    font-weight: 600;

    span {
      font-weight: 400;
    }
  }
</style>
