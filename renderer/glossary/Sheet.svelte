<script lang="ts" generics="Row extends { readonly id: number }">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { flushSync, type Snippet } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { shortcutOf } from '../commands/keys.ts';
  import { clamp, linesFor } from '../controls/list-keys.ts';
  import CellEditor from './CellEditor.svelte';
  import { shownValue, sorter, type Column } from './sheet.ts';

  interface Props {
    label: string;
    rows: readonly Row[];
    /** The order is applied to `rows` first, so that a search need not sort again. */
    filter?: (rows: readonly Row[]) => readonly Row[];
    columns: readonly Column<Row>[];
    /** Drawn after the text of the first column. */
    marks?: Snippet<[Row]>;
    /** Drawn under the table. `current` is under the cursor, and is the one `chosen` while no row in view is ticked. */
    footer: Snippet<[{ shown: number; ticked: number; chosen: readonly Row[]; current?: Row }]>;
    empty: Snippet;
    /** These two get the chosen rows. */
    onopen: (rows: readonly Row[]) => void;
    ondelete: (rows: readonly Row[]) => void;
  }

  const { label, rows, filter, columns, marks, footer, empty, onopen, ondelete }: Props = $props();
  const id = $props.id();
  const ROW_HEIGHT = 30;

  let grid = $state<HTMLElement>();
  let list = $state<VListHandle>();
  let order = $state.raw<{ title: string; direction: 1 | -1 }>();
  let ticks = $state.raw<ReadonlySet<number>>(new Set());
  /** The cursor stays on its row when that moves, and in its place when the row goes. */
  let cursor = $state.raw<{ id?: number; line: number; column: number }>({ line: 0, column: 0 });
  let editing = $state.raw<{ row: Row; column: Column<Row>; value: string; replaces: boolean }>();
  /** The row that was edited last stays in view, though it may no longer pass the filter. */
  let pinned = $state.raw<{ id: number; line: number }>();
  let anchor = 0;

  const sort = sorter<Row>();
  const sorted = $derived.by(() => {
    const column = columns.find(({ title }) => title === order?.title);
    return column && order ? sort(rows, column, order.direction) : rows;
  });
  const found = $derived(filter?.(sorted) ?? sorted);
  const shown = $derived.by(() => {
    const isPinned = (row: Row): boolean => row.id === pinned?.id;
    const missing = pinned && !found.some(isPinned) && rows.find(isPinned);
    return pinned && missing ? found.toSpliced(pinned.line, 0, missing) : found;
  });
  const ticked = $derived(ticks.size > 0 ? shown.filter((row) => ticks.has(row.id)) : []);
  const line = $derived.by(() => {
    const moved = cursor.id === undefined ? -1 : shown.findIndex((row) => row.id === cursor.id);
    return moved >= 0 ? moved : Math.min(cursor.line, shown.length - 1);
  });
  const current = $derived<Row | undefined>(shown[line]);
  const chosen = $derived(ticked.length > 0 || !current ? ticked : [current]);

  export function focus(): void {
    grid?.focus();
  }

  export function toTop(): void {
    pinned = undefined;
    cursor = { line: 0, column: cursor.column };
    list?.scrollToIndex(0);
  }

  export function goTo(rowId: number): void {
    const at = shown.findIndex((row) => row.id === rowId);
    if (at >= 0) move(at, cursor.column);
  }

  const idsOf = (some: readonly Row[]): Set<number> => new Set(some.map((row) => row.id));

  function move(toLine: number, toColumn: number, extend = false): void {
    const next = clamp(toLine, shown.length);
    cursor = { id: shown[next]?.id, line: next, column: clamp(toColumn, columns.length) };
    if (extend) ticks = idsOf(shown.slice(Math.min(anchor, next), Math.max(anchor, next) + 1));
    else anchor = next;
    list?.scrollToIndex(next, { align: 'nearest' });
  }

  function toggle(row: Row): void {
    ticks = ticks.symmetricDifference(idsOf([row]));
  }

  function toggleAll(): void {
    ticks = idsOf(ticked.length < shown.length ? shown : []);
  }

  function sortBy({ title }: Column<Row>): void {
    order =
      order?.title !== title
        ? { title, direction: 1 }
        : order.direction > 0
          ? { title, direction: -1 }
          : undefined;
    toTop();
  }

  function startEdit(replaces: boolean): void {
    const column = columns[cursor.column];
    if (!current || !column.edit) return;
    move(line, cursor.column);
    editing = { row: current, column, value: column.value(current), replaces };
    pinned = { id: current.id, line };
    // The field must be there before the key that was pressed types its letter.
    flushSync();
  }

  /** Does not wait for the save, since the next keys are for the next cell. */
  function endEdit(value: string | undefined, step: number): void {
    if (!editing) return;
    const ended = editing;
    const { row, column } = ended;
    editing = undefined;
    if (grid?.contains(document.activeElement)) focus();
    if (step !== 0) move(line, cursor.column + step);
    if (value === undefined || value === column.value(row)) return;
    void column.edit?.(row, value)?.catch((error) => {
      if (value) editing ??= { ...ended, value, replaces: false };
      throw error;
    });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.target !== grid) return;
    const page = Math.floor((list?.getViewportSize() ?? 0) / ROW_HEIGHT) - 1;
    const lines = linesFor(event.key, page);
    const keys: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => move(line, cursor.column - 1),
      ArrowRight: () => move(line, cursor.column + 1),
      ' ': () => current && toggle(current),
      'Mod+A': toggleAll,
      Escape: () => (ticks = idsOf([])),
      Enter: () => startEdit(false),
      F2: () => startEdit(false),
      'Mod+Enter': () => current && onopen(chosen),
      Delete: () => current && ondelete(chosen),
      'Mod+Backspace': () => current && ondelete(chosen),
    };
    const run =
      lines && !event.altKey
        ? () => move(line + lines, cursor.column, event.shiftKey)
        : keys[shortcutOf(event)];
    if (run) {
      event.preventDefault();
      run();
    } else if ([...event.key].length === 1 && !event.metaKey && event.ctrlKey === event.altKey)
      startEdit(true);
  }
</script>

<div
  bind:this={grid}
  class="sheet"
  role="grid"
  tabindex="0"
  aria-label={label}
  aria-multiselectable="true"
  aria-rowcount={shown.length + 1}
  aria-activedescendant={current && `${id}-${current.id}-${cursor.column}`}
  style:--columns="34px {columns.map(({ width }) => width).join(' ')}"
  style:--row="{ROW_HEIGHT}px"
  {onkeydown}
>
  <div class="cells head label" role="row" aria-rowindex="1">
    <div role="columnheader">
      <input
        type="checkbox"
        aria-label="Tick all"
        checked={ticked.length > 0}
        indeterminate={ticked.length > 0 && ticked.length < shown.length}
        onchange={toggleAll}
      />
    </div>
    {#each columns as column (column.title)}
      {const direction = $derived(order?.title === column.title ? order.direction : 0)}
      <div
        role="columnheader"
        aria-sort={direction ? (direction > 0 ? 'ascending' : 'descending') : undefined}
      >
        <button class="line" onclick={() => sortBy(column)}>
          <span class="clip">{column.title}</span>
          {#if direction > 0}<ArrowUp />{:else if direction < 0}<ArrowDown />{/if}
        </button>
      </div>
    {/each}
  </div>
  {#if shown.length > 0}
    <VList
      bind:this={list}
      data={shown}
      getKey={(row) => row.id}
      itemSize={ROW_HEIGHT}
      keepMounted={[line]}
      role="rowgroup"
      tabindex={-1}
      onfocus={focus}
      style="scrollbar-gutter: stable"
    >
      {#snippet children(row, at)}
        <div
          class={['cells', { current: at === line }]}
          role="row"
          aria-rowindex={at + 2}
          aria-selected={ticks.has(row.id)}
        >
          <div role="gridcell">
            <input
              type="checkbox"
              tabindex="-1"
              aria-label="Tick {columns[0].value(row)}"
              checked={ticks.has(row.id)}
              onfocus={focus}
              onclick={({ shiftKey }) => (shiftKey || toggle(row), move(at, cursor.column, shiftKey))}
            />
          </div>
          {#each columns as column, place (column.title)}
            {const text = $derived(shownValue(column, row))}
            <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
            <div
              id="{id}-{row.id}-{place}"
              class={{ soft: column.soft, cursor: at === line && place === cursor.column }}
              role="gridcell"
              aria-readonly={!column.edit}
              onclick={(event) => move(at, place, event.shiftKey)}
              ondblclick={() => editing || startEdit(false)}
            >
              <bdi class="clip" lang={column.language} title={text}>{text}</bdi>
              {#if place === 0}{@render marks?.(row)}{/if}
              {#if editing?.row.id === row.id && editing.column.title === column.title}
                <CellEditor
                  label={column.title}
                  value={editing.value}
                  options={column.options}
                  replaces={editing.replaces}
                  onend={endEdit}
                />
              {/if}
            </div>
          {/each}
        </div>
      {/snippet}
    </VList>
  {:else}
    <div class="empty" role="row"><div class="stack" role="gridcell">{@render empty()}</div></div>
  {/if}
</div>
<div class="line footer">
  {@render footer({ shown: shown.length, ticked: ticked.length, chosen, current })}
</div>

<style>
  .sheet {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    outline: none;
  }

  .cells {
    display: grid;
    grid-template-columns: var(--columns);
    height: var(--row);
    border-bottom: 1px solid var(--line);
    /* The list turns the pointer off for a moment after each scroll, which would swallow a quick click. */
    pointer-events: auto;

    > div {
      position: relative;
      display: flex;
      align-items: center;
      min-width: 0;
      padding: 0 10px;
      gap: 6px;
    }

    > :first-child {
      padding: 0 0 0 14px;
    }

    &[aria-selected='true'] {
      background: var(--accent-wash);
    }
  }

  .head {
    overflow: hidden;
    scrollbar-gutter: stable;

    button {
      height: 24px;
      gap: 3px;
    }
  }

  .current {
    /* The list hides a row until it is measured, and a hidden field cannot take the keyboard. */
    visibility: visible;
    box-shadow: inset 3px 0 var(--accent);
  }

  .sheet:focus .cursor,
  .sheet:focus-visible .empty {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  .empty {
    display: grid;
    place-items: center;
    text-align: center;

    div {
      align-items: center;
      max-width: 440px;
    }
  }

  .footer {
    flex: none;
    height: 42px;
    padding: 0 10px 0 14px;
    border-top: 1px solid var(--line);
  }
</style>
