<script lang="ts">
  import { onMount } from 'svelte';
  import type { Segment, Side } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import { shortcutOf } from '../commands/keys.ts';
  import Confirm from '../controls/Confirm.svelte';
  import Keys from '../controls/Keys.svelte';
  import { linesFor } from '../controls/list-keys.ts';
  import { counted, figure } from '../text/format.ts';
  import EditPair from './EditPair.svelte';
  import { accept, join, leaveOut, moveDown, moveUp, split } from './pairs.ts';
  import type { Review } from './review.svelte.ts';
  import ReviewPairs from './ReviewPairs.svelte';

  const PAGE = 8;

  const { review }: { review: Review } = $props();
  const app = useApp();
  let dialog = $state<'edit' | 'discard'>();

  function acceptAndGo(): void {
    review.correct(accept);
    review.goToDoubt();
  }

  const TOOLS: Record<string, [label: string, run: () => void]> = {
    Enter: ['Next to check', acceptAndGo],
    J: ['Join with next', () => review.correct(join)],
    S: ['Split', () => review.correct(split)],
    'Shift+ArrowUp': ['Sentence up', () => review.correct(moveUp)],
    'Shift+ArrowDown': ['Sentence down', () => review.correct(moveDown)],
    X: ['Leave out', () => review.correct(leaveOut)],
    E: ['Edit', () => (dialog = 'edit')],
    'Mod+Z': ['Undo', () => review.undo()],
  };
  const KEYS: Record<string, () => unknown> = {
    ArrowLeft: () => (review.side = 'source'),
    ArrowRight: () => (review.side = 'target'),
    'Mod+Enter': () => review.going > 0 && app.memories.finishReview(),
  };

  function onkeydown(event: KeyboardEvent): void {
    const shortcut = shortcutOf(event);
    const lines = linesFor(shortcut, PAGE);
    const run = lines ? () => review.goTo(review.at + lines) : (TOOLS[shortcut]?.[1] ?? KEYS[shortcut]);
    if (!run) return;
    event.preventDefault();
    run();
  }

  const focusPairs = (): void => document.getElementById('aligned-pairs')?.focus();
  onMount(focusPairs);

  /** One sentence a line. */
  function linesOf(side: Side): Segment {
    return review.pairs[review.at][side].flatMap((sentence, at) => (at > 0 ? ['\n', ...sentence] : sentence));
  }

  function sentencesOf(lines: Segment): Segment[] {
    const sentences: Segment[] = [[]];
    for (const run of lines) {
      const [first, ...rest] = typeof run === 'string' ? run.split('\n') : [run];
      sentences.push([...(sentences.pop() ?? []), first], ...rest.map((text) => [text]));
    }
    return sentences.filter((runs) => runs.some((run) => typeof run === 'string' && run.trim()));
  }

  function saveEdit({ source, target }: Record<Side, Segment>): void {
    review.correct((pairs, at) =>
      pairs.with(at, { source: sentencesOf(source), target: sentencesOf(target), doubtful: false }),
    );
  }
</script>

<div class="review">
  <div class="line heading">
    <div class="grow">
      <h1 class="clip">Review the alignment</h1>
      <p class="soft small clip" role="status">
        {review.doubts > 0 ? `${figure(review.doubts)} to check` : 'Nothing left to check'}. Unmatched
        sentences stay out of “{review.memory.name}”.
      </p>
    </div>
    <button class="button" onclick={() => (dialog = 'discard')}>Discard…</button>
    <button class="button primary" disabled={review.going === 0} onclick={() => app.memories.finishReview()}>
      Add {counted(review.going, 'pair')}
      <Keys shortcut="Mod+Enter" />
    </button>
  </div>
  <div class="line tools" role="group" aria-label="Corrections">
    {#each Object.entries(TOOLS) as [shortcut, [label, run]] (shortcut)}
      <button class="button quiet compact" onclick={() => (focusPairs(), run())}>
        {label}
        <Keys {shortcut} />
      </button>
    {/each}
  </div>
  <div class="label names">
    <span></span><span class="clip">{review.names.source}</span><span class="clip">
      {review.names.target}
    </span>
  </div>
  <div><ReviewPairs {review} {onkeydown} /></div>
</div>

{#if dialog === 'edit'}
  <EditPair
    title="Edit pair"
    pair={{ source: linesOf('source'), target: linesOf('target') }}
    languages={review.memory}
    side={review.side}
    onsave={saveEdit}
    onclose={() => (dialog = undefined)}
  >
    <p class="soft small">Each line is a sentence. <Keys shortcut="Shift+Enter" /> cuts one in two.</p>
  </EditPair>
{:else if dialog === 'discard'}
  <Confirm
    title="Discard this alignment?"
    action="Discard"
    onconfirm={() => (app.memories.review = undefined)}
    onclose={() => (dialog = undefined)}
  >
    Your corrections will be lost, and nothing goes into the memory.
  </Confirm>
{/if}

<style>
  .review {
    --columns: 52px minmax(0, 1fr) minmax(0, 1fr) 112px;
    display: grid;
    grid-template: auto auto auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    background: var(--paper);
  }

  .heading {
    padding: 12px 14px 6px;
  }

  h1 {
    font-size: var(--text-large);
  }

  .tools {
    flex-wrap: wrap;
    padding: 0 7px 6px;
  }

  .names {
    display: grid;
    grid-template-columns: var(--columns);
    border-block: 1px solid var(--line);

    span {
      padding: 6px 12px;
    }
  }
</style>
