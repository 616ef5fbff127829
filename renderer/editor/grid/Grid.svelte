<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import { onMount, tick } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { recall, remember } from '../../app/remembered.ts';
  import { figure } from '../../text/format.ts';
  import { directionOf, languageName } from '../../text/languages.ts';
  import type { Position } from '../outline.ts';
  import type { Session } from '../session.svelte.ts';
  import SegmentRow from './SegmentRow.svelte';

  /** How much of the neighbouring segments stays in view around the cursor, in pixels. */
  const CONTEXT = 130;

  const { session }: { session: Session } = $props();
  let list = $state<VListHandle>();

  const { outline } = $derived(session);
  const { lines } = $derived(outline);
  const activeLine = $derived(session.row && outline.lineOf(session.row.position));
  const scrollKey = $derived(`scroll:${session.project.id}` as const);

  function reveal(position: Position): void {
    const line = outline.lineOf(position);
    if (!list || line === undefined) return;
    const top = list.getItemOffset(line) - list.getScrollOffset();
    const [height, view] = [list.getItemSize(line), list.getViewportSize()];
    const margin = Math.max(0, Math.min(CONTEXT, (view - height) / 2));
    if (top + height < 0 || top >= view) list.scrollToIndex(line, { align: 'center' });
    else if (top < margin) list.scrollToIndex(line, { align: 'start', offset: -margin });
    else if (top + height > view - margin) list.scrollToIndex(line, { align: 'end', offset: margin });
  }

  let restored = false;

  function rememberScroll(): void {
    if (!list || !session.row || !restored || session.finder.applied) return;
    const line = list.findItemIndex(list.getScrollOffset());
    const offset = list.getScrollOffset() - list.getItemOffset(line);
    remember(scrollKey, { segmentId: session.row.id, line, offset });
  }

  async function restoreScroll(): Promise<void> {
    const place = recall(scrollKey);
    const usable = place && place.segmentId === session.row?.id && place.line < lines.length;
    // Rows must have their text, and so their height, before the list measures its way to the place.
    const around = usable ? place.line : (activeLine ?? 0);
    const nearby = lines.slice(Math.max(0, around - 30), around + 30).filter(({ index }) => index >= 0);
    await Promise.all(nearby.map((position) => session.rows.load(position)));
    await tick();
    list?.scrollToIndex(around, usable ? { offset: place.offset } : { align: 'center' });
    restored = true;
  }

  $effect(rememberScroll);

  onMount(() => {
    const owner = session;
    owner.reveal = reveal;
    owner.run(restoreScroll);
    return () => (owner.reveal = undefined);
  });
</script>

<div
  class="grid"
  role="grid"
  aria-label="Segments"
  aria-multiselectable="true"
  aria-rowcount={lines.length + 1}
>
  <div class="columns head label" role="row" aria-rowindex="1">
    <div role="columnheader"><span class="unseen">Number</span></div>
    {#each [session.project.from, session.project.to] as language, side (side)}
      <div role="columnheader" style:text-align={directionOf(language) === 'rtl' ? 'end' : 'start'}>
        {languageName(language)}
      </div>{/each}
    <div role="columnheader"><span class="unseen">Status</span></div>
  </div>
  <VList
    bind:this={list}
    data={lines}
    getKey={({ documentId, index }) => `${documentId}:${index}`}
    itemSize={56}
    bufferSize={400}
    keepMounted={activeLine === undefined ? [] : [activeLine]}
    onscroll={rememberScroll}
    role="rowgroup"
    style="scrollbar-gutter: stable"
  >
    {#snippet children(position, line)}
      {#if position.index >= 0}
        <SegmentRow {session} {position} {line} />
      {:else}
        {const file = $derived(session.project.documents.find(({ id }) => id === position.documentId))}
        <div role="row" aria-rowindex={line + 2}>
          <div class="line heading small" role="gridcell" aria-colspan="4">
            <FileText />
            <strong class="clip">{file?.name}</strong>
            <span class="soft figures">
              {figure(file?.progress.confirmed ?? 0)} / {figure(file?.progress.segments ?? 0)}
            </span>
          </div>
        </div>
      {/if}
    {/snippet}
  </VList>
</div>

<style>
  .grid {
    display: grid;
    flex: 1;
    grid-template-rows: auto minmax(0, 1fr);
    min-height: 0;

    :global(.columns) {
      display: grid;
      grid-template-columns: 52px minmax(0, 1fr) minmax(0, 1fr) 104px;
    }
  }

  .head {
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    scrollbar-gutter: stable;

    div {
      padding: 6px 14px;
    }
  }

  .heading {
    padding: 6px 14px 6px 36px;
    border-bottom: 1px solid var(--line);
    background: var(--canvas);

    strong {
      margin-left: 7px;
      font-weight: 600;
    }
  }
</style>
