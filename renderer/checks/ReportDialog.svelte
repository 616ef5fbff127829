<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { CheckId } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { keyFor, runCommand } from '../commands/commands.ts';
  import { shortcutOf } from '../commands/keys.ts';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Keys from '../controls/Keys.svelte';
  import { clamp, linesFor } from '../controls/list-keys.ts';
  import Runs from '../editor/Runs.svelte';
  import type { Session } from '../editor/session.svelte.ts';
  import { counted, figure } from '../text/format.ts';
  import { languageName } from '../text/languages.ts';
  import { Report, type Item } from './report.svelte.ts';

  const PAGE = 5;

  const props: { session: Session; documentId?: number } = $props();
  const { session, documentId } = untrack(() => ({ ...props }));
  const { id: projectId, from, to } = session.project;
  const app = useApp();
  const report = new Report(app);
  $effect(() => report.start(projectId, documentId));

  let only = $state<CheckId | ''>('');
  let withDismissed = $state(false);
  let picked = $state<number>();
  let list = $state<VListHandle>();

  const numberOf = ({ segment }: Item): number => session.outline.numberOf(segment) ?? 0;
  const current = $derived(report.items.filter(({ dismissed }) => withDismissed || !dismissed));
  const byCheck = $derived(Object.groupBy(current, ({ check }) => check));
  const shown = $derived(only ? (byCheck[only] ?? []) : current);
  // Opened again after a correction, it goes on from the cursor.
  const atCursor = $derived(
    Math.max(
      0,
      shown.findIndex((item) => numberOf(item) >= session.number),
    ),
  );
  const chosen = $derived(Math.min(Math.max(0, picked ?? atCursor), shown.length - 1));
  const item = $derived<Item | undefined>(shown[chosen]);

  $effect(() => {
    if (chosen >= 0) list?.scrollToIndex(chosen, { align: 'nearest' });
  });

  async function leaveFor(show: () => void): Promise<void> {
    flushSync(app.close);
    await app.show('editor');
    show();
  }

  function goTo(): void {
    const segmentId = item?.segment.segmentId;
    if (segmentId) void leaveFor(() => session.showSegment(segmentId));
  }

  function filterGrid(): void {
    const label = only ? report.titleOf(only) : 'Findings';
    const ids = [...new Set(shown.map(({ segment }) => segment.segmentId))];
    void leaveFor(() => session.showOnly(label, ids));
  }

  function toggle(): void {
    picked = chosen;
    if (item) void report.toggle(item);
  }

  function addWord(): void {
    picked = chosen;
    if (item?.check === 'spelling') void report.addWord(item, to);
  }

  function onkeydown(event: KeyboardEvent): void {
    const lines = linesFor(event.key, PAGE);
    if (lines) picked = clamp(chosen + lines, shown.length);
    else if (event.key === 'Enter') goTo();
    else if (event.key === '+') addWord();
    else if (event.key === 'Delete' || shortcutOf(event) === keyFor(app, 'dismiss-finding')) toggle();
    else return;
    event.preventDefault();
  }
</script>

<Dialog title="Check report" wide onclose={app.close} onsubmit={goTo}>
  <div class="line">
    <select class="field" aria-label="Check" bind:value={only} onchange={() => (picked = 0)}>
      <option value="">All checks ({figure(current.length)})</option>
      {#each report.checks.filter(({ on }) => on) as { id, title } (id)}
        <option value={id}>{title} ({figure(byCheck[id]?.length ?? 0)})</option>
      {/each}
    </select>
    <label class="tick grow"><input type="checkbox" bind:checked={withDismissed} /> Show dismissed</label>
    <span class="soft small figures" role="status">
      {#if report.segments !== undefined}
        {counted(shown.length, 'finding')} in {counted(report.segments, 'segment')}
      {:else if !report.failure}
        Checking…
      {/if}
    </span>
    <CommandButton command="check-settings" />
  </div>
  {#if report.failure}<Callout failed>{report.failure}</Callout>{/if}
  <div class="card findings">
    <VList
      bind:this={list}
      data={shown}
      getKey={({ segment, key }) => segment.segmentId + key}
      itemSize={68}
      role={item ? 'listbox' : 'group'}
      tabindex={0}
      aria-label="Findings"
      aria-activedescendant={item && `finding-${chosen}`}
      keepMounted={item ? [chosen] : []}
      data-first
      {onkeydown}
    >
      {#snippet children(finding, at)}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
        <div
          id="finding-{at}"
          role="option"
          aria-selected={at === chosen}
          onclick={() => (picked = at)}
          ondblclick={goTo}
        >
          <span class="soft small figures">{numberOf(finding)}</span>
          <p class="line">
            <span class="grow">
              {#if finding.dismissed}<s>{finding.message}</s>{:else}{finding.message}{/if}
            </span>
            <span class="soft small">{report.titleOf(finding.check)}</span>
          </p>
          <div class="source soft"><Runs segment={finding.segment.source} language={from} /></div>
          <div class="soft"><Runs segment={finding.segment.target} language={to} hits={finding.spans} /></div>
        </div>
      {/snippet}
    </VList>
    {#if !item && report.segments !== undefined}<p class="nothing soft">Nothing to correct.</p>{/if}
  </div>
  <p class="soft small explanation">
    {report.checks.find(({ id }) => id === (item?.check ?? only))?.explanation}
    {#if item?.check === 'spelling'}
      <button type="button" class="link" onclick={addWord}>Add to my words (+)</button>
    {:else if report.dictionary === null}
      <button type="button" class="link" onclick={() => runCommand(app, 'dictionaries')}>
        Install a dictionary to check {languageName(to)} spelling.
      </button>
    {/if}
  </p>
  {#snippet buttons()}
    <button type="button" class="button" disabled={!item} onclick={toggle}>
      {item?.dismissed ? 'Restore' : 'Dismiss'}
      <Keys shortcut="Delete" />
    </button>
    <button type="button" class="button" disabled={!item} onclick={filterGrid}>
      Show these in the editor
    </button>
    <span class="grow"></span>
    <button type="button" class="button" onclick={app.close}>Close</button>
    <button class="button primary" disabled={!item}>Go to segment <Keys shortcut="Enter" /></button>
  {/snippet}
</Dialog>

<style>
  select {
    width: 220px;
  }

  .findings {
    --text-segment: var(--text);
    --term: var(--warn);
    position: relative;
    flex: none;
    height: calc(86vh - 250px);
    overflow: hidden;

    > :global(:focus-visible) {
      border-radius: inherit;
      outline-offset: -2px;
    }
  }

  [role='option'] {
    display: grid;
    grid-template-columns: 40px minmax(0, 1fr) minmax(0, 1fr);
    align-items: baseline;
    padding: 8px 12px 8px 0;
    border-bottom: 1px solid var(--line);
    gap: 2px 14px;
    cursor: pointer;
    pointer-events: auto;

    > span {
      text-align: end;
    }

    p {
      grid-column: span 2;
      align-items: baseline;
      font-weight: 500;
    }
  }

  [aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  .source {
    grid-column: 2;
  }

  .nothing {
    position: absolute;
    inset: 45% 0 auto;
    text-align: center;
  }

  .explanation {
    min-height: 2lh;
    margin-block: -6px -10px;
  }
</style>
