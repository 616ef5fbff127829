<script lang="ts">
  import GitCompare from '@lucide/svelte/icons/git-compare';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import Repeat from '@lucide/svelte/icons/repeat-2';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useApp } from '../../app/context.ts';
  import RowMark from '../../checks/RowMark.svelte';
  import RowRemarks from '../../checks/RowRemarks.svelte';
  import Diff from '../../controls/Diff.svelte';
  import RowMatch from '../../memory/RowMatch.svelte';
  import { DOUBTS } from '../doubts.ts';
  import type { Position } from '../outline.ts';
  import type { Point } from '../prose/target-editor.ts';
  import Runs from '../Runs.svelte';
  import { plainText } from '../runs.ts';
  import type { Session } from '../session.svelte.ts';
  import ActiveTarget from './ActiveTarget.svelte';
  import { highlight } from './found.ts';
  import Remark from './Remark.svelte';
  import Status from './Status.svelte';

  const { session, position, line }: { session: Session; position: Position; line: number } = $props();

  const app = useApp();
  const { from, to } = $derived(session.project);
  const row = $derived(session.rows.at(position));
  const number = $derived(session.outline.numberOf(position) ?? 0);
  const active = $derived(row !== undefined && row === session.row && number === session.number);
  const selected = $derived(session.selection.numbers.has(number));

  $effect(() => {
    void session.rows.generation;
    void session.rows.load(position);
  });

  function markFound(element: HTMLElement): (() => void) | undefined {
    const { search, side } = session.finder.applied ?? {};
    if (!search || !row) return undefined;
    void [active, row.edition, row.shown, active && session.hits];
    const texts = [side === 'target' ? [] : row.source, side === 'source' ? [] : row.target].map(plainText);
    const marked = app.api.findInTexts({ search, texts }).then(
      (found) =>
        [...element.querySelectorAll('.segment')].map((cell, at) => highlight(cell, found[at] ?? [])),
      // A pattern that is too slow for what has been typed since must not be tried at every key.
      () => void (session.finder.applied &&= { ...session.finder.applied, search: undefined }),
    );
    return () => void marked.then((marks) => marks?.forEach((unmark) => unmark()));
  }

  let pressed: Point | undefined;

  /** In the active target, these keys select text as usual. */
  function isSelecting(event: MouseEvent): boolean {
    const isHeld = event.shiftKey || event.ctrlKey || event.metaKey;
    return isHeld && !(event.target as Element).closest('[role=textbox]');
  }

  function onmousedown(event: MouseEvent): void {
    pressed = { left: event.clientX, top: event.clientY };
    if (isSelecting(event)) event.preventDefault();
  }

  function onclick(event: MouseEvent): void {
    const clicked = row;
    const target = event.target as Element;
    if (!clicked || target.closest('[role=textbox]')) return;
    const chosen = number;
    if (isSelecting(event))
      return session.run(() =>
        event.shiftKey ? session.selectTo(chosen) : session.selection.toggle(session.number, chosen),
      );
    const inTarget = target.closest('.target') !== null;
    // Text that was selected in a source is about to be copied.
    if (!inTarget && getSelection()?.isCollapsed === false && target.closest('.segment')) return;
    const released = { left: event.clientX, top: event.clientY };
    const points = inTarget && !active ? ([pressed ?? released, released] as const) : undefined;
    session.run(() => session.pick(clicked, points));
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
<div
  class={['columns row', { active, selected, locked: row?.locked }]}
  role="row"
  aria-rowindex={line + 2}
  aria-selected={session.selection.numbers.size > 0 ? selected : active}
  {onmousedown}
  {onclick}
  {@attach markFound}
>
  <div class="number soft small figures" role="rowheader">{number}</div>
  {#if row}
    <div role="gridcell" data-source-of={row.id}>
      <Runs segment={row.source} language={from} hits={active ? session.hits : []} />
      {#if row.stored.sourceChanges}
        {const diff = $derived(row.stored.sourceChanges)}
        <Remark icon={GitCompare} warning>
          {#if diff.every(({ kind }) => kind === 'same')}
            The source’s tags have changed.
          {:else}
            The source has changed: <Diff {diff} language={from} />
          {/if}
        </Remark>
      {/if}
      {#if row.note}<Remark icon={MessageSquare}>{row.note}</Remark>{/if}
      {#each row.stored.comments as { id, text } (id)}<Remark icon={MessageSquare}>{text}</Remark>{/each}
    </div>
    <div class="target" role="gridcell">
      {#if active}
        {#key row}{#key row.edition}<ActiveTarget {session} {row} {number} />{/key}{/key}
      {:else}
        <Runs
          segment={row.shown}
          language={to}
          corrections={row.corrections}
          suggested={row.waiting?.origin}
        />
      {/if}
      <RowRemarks {row} {active} />
      {#each row.waiting?.doubts ?? [] as doubt (doubt)}
        <Remark icon={TriangleAlert} warning>{DOUBTS[doubt].brief}</Remark>
      {/each}
      {#if row.status === 'reviewed' && row.stored.changes}
        <Remark icon={GitCompare}><Diff diff={row.stored.changes} language={to} /></Remark>
      {/if}
    </div>
    <div class="marks" role="gridcell">
      <RowMark {row} />
      {#if row.stored.repeated}
        <span class="soft" role="img" aria-label="Repeated" title="This text occurs more than once">
          <Repeat />
        </span>
      {/if}
      <RowMatch segmentId={row.id} />
      <div class="status"><Status {row} /></div>
    </div>
  {/if}
</div>

<style>
  .row {
    min-height: 42px;
    border-bottom: 1px solid var(--line);
    /* The list turns the pointer off for a moment after each scroll, which would swallow a quick click. */
    pointer-events: auto;

    > div {
      padding: 9px 14px;
    }

    > .number {
      padding: 12px 2px 0 0;
      text-align: end;
    }

    > .marks {
      display: flex;
      align-items: center;
      justify-content: end;
      height: 41px;
      padding: 0 12px 0 0;
      gap: 4px;

      > :is(span, div) {
        display: flex;
      }
    }
  }

  .active {
    /* The list hides a row until it is measured, and a hidden editor cannot take the keyboard. */
    visibility: visible;
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);

    .number {
      color: var(--accent);
      font-weight: 600;
    }
  }

  .selected {
    background: color-mix(in srgb, var(--selection) 45%, var(--paper));
  }

  .locked {
    color: var(--ink-soft);
  }

  .target {
    display: flex;
    flex-direction: column;
    cursor: text;
  }
</style>
