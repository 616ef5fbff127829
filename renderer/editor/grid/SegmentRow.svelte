<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { COMMANDS } from '../../commands/commands.ts';
  import { keyLabel } from '../../commands/keys.ts';
  import { counted } from '../../text/format.ts';
  import { DOUBTS } from '../doubts.ts';
  import type { Position } from '../outline.ts';
  import type { Point } from '../prose/target-editor.ts';
  import Runs from '../Runs.svelte';
  import { missingTags, tagLabel } from '../runs.ts';
  import type { Session } from '../session.svelte.ts';
  import ActiveTarget from './ActiveTarget.svelte';
  import Status from './Status.svelte';

  const { session, position, line }: { session: Session; position: Position; line: number } = $props();

  const { from, to } = $derived(session.project);
  const row = $derived(session.rows.at(position));
  const number = $derived(session.outline.numberOf(position) ?? 0);
  const active = $derived(row !== undefined && row === session.row);
  const missing = $derived(
    row && !row.locked && row.shown.length > 0 ? missingTags(row.source, row.shown) : [],
  );

  $effect(() => {
    void session.rows.generation;
    void session.rows.load(position);
  });

  let pressed: Point | undefined;

  function onclick(event: MouseEvent): void {
    const clicked = row;
    const target = event.target as Element;
    if (!clicked || target.closest('[role=textbox]')) return;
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
  class={['columns row', { active, locked: row?.locked }]}
  role="row"
  aria-rowindex={line + 2}
  aria-selected={active}
  onmousedown={(event) => (pressed = { left: event.clientX, top: event.clientY })}
  {onclick}
>
  <div class="number soft small figures" role="rowheader">{number}</div>
  {#if row}
    <div role="gridcell">
      <Runs segment={row.source} language={from} hits={active ? session.hits : []} />
      {#if row.note}<p class="remark soft"><MessageSquare /> <span>{row.note}</span></p>{/if}
    </div>
    <div class="target" role="gridcell">
      {#if active}
        <ActiveTarget {session} {row} {number} />
      {:else}
        <Runs
          segment={row.shown}
          language={to}
          corrections={row.corrections}
          suggested={row.waiting?.origin}
        />
      {/if}
      {#if missing.length > 0}
        <p class="remark warning">
          <TriangleAlert />
          <span>
            {counted(missing.length, 'tag')} missing: {missing
              .slice(0, 8)
              .map(tagLabel)
              .join(', ')}{missing.length > 8 ? '…' : '.'}
            {#if active}{keyLabel(COMMANDS['insert-tag'].shortcut ?? '')} inserts the next.{/if}
          </span>
        </p>
      {/if}
      {#each row.waiting?.doubts ?? [] as doubt (doubt)}
        <p class="remark warning"><TriangleAlert /> <span>{DOUBTS[doubt].brief}</span></p>
      {/each}
    </div>
    <div class="status" role="gridcell"><Status {row} /></div>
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

    > .status {
      padding-inline: 0 6px;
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

  .locked {
    color: var(--ink-soft);
  }

  .target {
    display: flex;
    flex-direction: column;
    cursor: text;
  }

  .remark {
    display: flex;
    margin-top: 7px;
    gap: 5px;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
    white-space: pre-line;

    :global(svg) {
      width: 13px;
      height: 17px;
    }
  }

  .warning {
    color: var(--warn);
    white-space: normal;
  }
</style>
