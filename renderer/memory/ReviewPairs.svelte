<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { VList, type VListHandle } from 'virtua/svelte';
  import Runs from '../editor/Runs.svelte';
  import { isMatched } from './pairs.ts';
  import type { Review } from './review.svelte.ts';

  const { review, onkeydown }: { review: Review; onkeydown: (event: KeyboardEvent) => void } = $props();
  const SIDES = ['source', 'target'] as const;
  const languages = $derived({ source: review.memory.from, target: review.memory.to });
  let list = $state<VListHandle>();

  // A pair is judged by its neighbours, so the cursor stays in the middle.
  $effect(() => list?.scrollToIndex(review.at, { align: 'center' }));
</script>

<VList
  bind:this={list}
  data={[...review.pairs]}
  keepMounted={[review.at]}
  id="aligned-pairs"
  role="grid"
  tabindex={0}
  aria-label="Aligned pairs"
  aria-rowcount={review.pairs.length}
  aria-activedescendant="pair-{review.at}-{review.side}"
  {onkeydown}
>
  {#snippet children(pair, at)}
    <div
      class={['pair', { active: at === review.at, out: pair.leftOut || !isMatched(pair) }]}
      role="row"
      aria-rowindex={at + 1}
    >
      <div class="soft small figures number" role="rowheader">{at + 1}</div>
      {#each SIDES as side (side)}
        <!-- The grid holds the focus for its cells. -->
        <!-- svelte-ignore a11y_interactive_supports_focus -->
        <div
          id="pair-{at}-{side}"
          class="cell"
          role="gridcell"
          aria-selected={at === review.at && side === review.side}
          onpointerup={() => Object.assign(review, { at, side })}
        >
          {#each pair[side] as segment, place (place)}
            <Runs {segment} language={languages[side]} />
          {/each}
        </div>
      {/each}
      <div class="line small state" role="gridcell">
        {#if pair.doubtful}<span class="line doubt" role="img" aria-label="To check" title="To check">
            <TriangleAlert />
          </span>{/if}
        {#if pair.leftOut}Left out{:else if !isMatched(pair)}Unmatched{/if}
      </div>
    </div>
  {/snippet}
</VList>

<style>
  :global(#aligned-pairs) {
    outline: none;
  }

  .pair {
    --text-segment: 14px;
    display: grid;
    grid-template-columns: var(--columns);
    border-bottom: 1px solid var(--line);
    pointer-events: auto;
  }

  .active {
    background: var(--accent-wash);
  }

  .out {
    color: var(--ink-soft);
  }

  .number {
    padding: 10px 6px 0 0;
    text-align: end;
  }

  .cell {
    padding: 7px 12px;
    border-radius: var(--radius);

    > :global(* + *) {
      margin-top: 4px;
      padding-top: 4px;
      border-top: 1px dashed var(--line-strong);
    }
  }

  :global(#aligned-pairs:focus) [aria-selected='true'] {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }

  .state {
    height: 36px;
    padding-left: 8px;
    gap: 5px;
  }

  .doubt {
    color: var(--warn);
  }
</style>
