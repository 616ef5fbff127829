<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Redo from '@lucide/svelte/icons/redo-2';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount, tick } from 'svelte';
  import type { GlossaryEntryView, GlossaryView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import { keyFor } from '../commands/commands.ts';
  import { keyLabel, shortcutOf } from '../commands/keys.ts';
  import IconButton from '../controls/IconButton.svelte';
  import Keys from '../controls/Keys.svelte';
  import Meter from '../controls/Meter.svelte';
  import { counted, entryCount, figure } from '../text/format.ts';
  import BulkEdit from './BulkEdit.svelte';
  import { entryColumns } from './columns.ts';
  import EditEntry from './EditEntry.svelte';
  import { listText } from './fields.ts';
  import { entriesWith } from './filter.ts';
  import { findProblems, type Problem } from './problems.ts';
  import Sheet from './Sheet.svelte';

  type Entries = readonly GlossaryEntryView[];

  /** Problems are looked for in all the `peers`, which are in order of priority and include those `shown`. */
  const { shown, peers }: { shown: readonly GlossaryView[]; peers: readonly GlossaryView[] } = $props();
  const app = useApp();
  const { glossaries } = app;
  const addKey = $derived(keyFor(app, 'add-entry') ?? '');

  let sheet = $state<Sheet<GlossaryEntryView>>();
  let search = $state<HTMLInputElement>();
  let query = $state('');
  let onlyProblems = $state(false);

  // As text, so that a mere change of a count or a name does not go through all the entries again.
  const shownIds = $derived(shown.map(({ id }) => id).join());
  const peerIds = $derived(peers.map(({ id }) => id).join());
  const entriesIn = (ids: string): Entries =>
    ids.split(',').flatMap((id) => glossaries.entriesOf(Number(id)));
  const entries = $derived(entriesIn(shownIds));
  const problems = $derived(findProblems(peerIds === shownIds ? entries : entriesIn(peerIds)));
  const troubled = $derived(problems.size > 0 ? entries.filter(({ id }) => problems.has(id)).length : 0);
  const total = $derived(shown.reduce((sum, { entries }) => sum + entries, 0));

  const nameOf = (glossaryId: number): string => peers.find(({ id }) => id === glossaryId)?.name ?? '';
  // svelte-ignore state_referenced_locally
  const columns = entryColumns(glossaries, shown[0], shown.length > 1 ? nameOf : undefined);

  function filter(rows: Entries): Entries {
    const found = entriesWith(rows, query);
    if (!onlyProblems) return found;
    const groups = Map.groupBy(
      found.filter(({ id }) => problems.has(id)),
      ({ source }) => source.toLowerCase(),
    );
    return [...groups.values()].flat();
  }

  function explain(problem: Problem): string {
    if (problem.type === 'contradiction') return `“${problem.text}” is both an equivalent and forbidden.`;
    const { type, wins, other } = problem;
    const where = nameOf(other.glossaryId);
    if (type === 'duplicate') return `Duplicate: “${other.source}” in ${where} has the same equivalents.`;
    const theirs = `“${listText(other.equivalents) || other.source}” in ${where}`;
    return wins ? `Conflict: this entry overrules ${theirs}.` : `Conflict: ${theirs} overrules this entry.`;
  }

  function add(): void {
    const entry = { glossaryId: shown[0].id, source: query.trim(), equivalents: [] };
    app.open(EditEntry, { entry, pair: shown[0] });
  }

  function open(chosen: Entries): void {
    const [{ from, to }] = shown;
    const homes = glossaries.all?.filter(
      (other) => peers.some(({ id }) => id === other.id) || (other.from === from && other.to === to),
    );
    if (chosen.length === 1) app.open(EditEntry, { entry: chosen[0], pair: shown[0] });
    else app.open(BulkEdit, { entries: chosen, homes: homes ?? [] });
  }

  async function remove(chosen: Entries): Promise<void> {
    const what = chosen.length === 1 ? `“${chosen[0].source}”` : entryCount(chosen.length);
    sheet?.focus();
    await glossaries.remove(`the deletion of ${what}`, chosen);
    app.notices.tell(`Deleted ${what}. ${keyLabel('Mod+Z')} undoes it.`);
  }

  /** The entries that share their glossary and their source with a ticked one. */
  function twinsOf(ticked: Entries): Entries[] {
    const keyOf = ({ glossaryId, source }: GlossaryEntryView): string => `${glossaryId} ${source}`;
    const wanted = new Set(ticked.filter(({ id }) => problems.has(id)).map(keyOf));
    if (wanted.size === 0) return [];
    const twins = entries.filter((entry) => problems.has(entry.id) && wanted.has(keyOf(entry)));
    return [...Map.groupBy(twins, keyOf).values()].filter(({ length }) => length > 1);
  }

  async function merge(twins: readonly Entries[]): Promise<void> {
    sheet?.focus();
    await glossaries.merge(`the merging of ${entryCount(twins.flat().length)}`, twins);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (document.querySelector('dialog[open]')) return;
    const isTyping = event.target === search && query !== '';
    const undoing: Record<string, () => unknown> = {
      'Mod+Z': () => glossaries.undo(),
      'Mod+Y': () => glossaries.redo(),
      'Mod+Shift+Z': () => glossaries.redo(),
    };
    const keys: Partial<typeof undoing> = {
      'Mod+F': () => search?.select(),
      [addKey]: add,
      ...(!isTyping && undoing),
    };
    const run = keys[shortcutOf(event)];
    if (run) event.preventDefault();
    void run?.();
  }

  function leaveSearch(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'ArrowDown' && event.key !== 'Enter')) return;
    event.preventDefault();
    sheet?.focus();
  }

  let changedId: number | undefined;
  $effect(() =>
    app.listen((event) => {
      if (event.type === 'glossaryEntries' && event.before.length === 0) changedId = event.after.at(0)?.id;
    }),
  );
  // An entry that was just added, or brought back, may be far from the cursor.
  $effect(() => {
    void entries;
    const id = changedId;
    changedId = undefined;
    if (id) void tick().then(() => sheet?.goTo(id));
  });

  onMount(() => search?.focus());
</script>

<svelte:window {onkeydown} />

<div class="line tools">
  <input
    bind:this={search}
    class="field"
    type="search"
    aria-label="Search the entries"
    placeholder="Search terms and notes"
    bind:value={query}
    oninput={() => sheet?.toTop()}
    onkeydown={leaveSearch}
  />
  {#if troubled > 0 || onlyProblems}
    <label class="tick">
      <input type="checkbox" bind:checked={onlyProblems} onchange={() => sheet?.toTop()} />
      Duplicates and conflicts ({figure(troubled)})
    </label>
  {/if}
  <span class="grow"></span>
  {#if glossaries.progress}<Meter label="Changing entries" share={glossaries.progress} />{/if}
  <IconButton
    label="Undo {glossaries.undoable.at(-1)?.title ?? ''}"
    icon={Undo}
    disabled={glossaries.undoable.length === 0}
    onclick={() => glossaries.undo()}
  />
  <IconButton
    label="Redo {glossaries.redoable.at(-1)?.title ?? ''}"
    icon={Redo}
    disabled={glossaries.redoable.length === 0}
    onclick={() => glossaries.redo()}
  />
  <button class="button" onclick={add}>New entry <Keys shortcut={addKey} /></button>
</div>

<Sheet bind:this={sheet} label="Entries" rows={entries} {filter} {columns} onopen={open} ondelete={remove}>
  {#snippet marks(entry)}
    {const problem = $derived(problems.get(entry.id))}
    {const forms = $derived([...(entry.sourceForms ?? []), ...(entry.targetForms ?? [])])}
    {#if entry.caseSensitive}<span class="badge" title="Matches only in this letter case">Aa</span>{/if}
    {#if forms.length > 0}<span class="badge" title={listText(forms)}>
        {counted(forms.length, 'form')}
      </span>{/if}
    {#if problem}
      <span class="line problem" role="img" aria-label={explain(problem)} title={explain(problem)}>
        {#if problem.type === 'duplicate'}<Copy />{:else}<TriangleAlert />{/if}
      </span>
    {/if}
  {/snippet}
  {#snippet empty()}
    <p class="soft">
      {#if entries.length < total}
        Loading…
      {:else if total === 0}
        No entries yet. Add one here, or select words in the editor and press {keyLabel(addKey)}.
      {:else}
        No entry matches.
      {/if}
    </p>
  {/snippet}
  {#snippet footer({ shown: count, ticked, chosen, current })}
    {const problem = $derived(current && problems.get(current.id))}
    {const twins = $derived(twinsOf(chosen))}
    {#if current}
      <button class="button compact" onclick={() => open(chosen)}>Edit… <Keys shortcut="Mod+Enter" /></button>
      <button class="button compact" onclick={() => remove(chosen)}>Delete</button>
    {/if}
    {#if twins.length > 0}<button class="button compact" onclick={() => merge(twins)}>Merge</button>{/if}
    <span class="soft small figures count" role="status">
      {count === total ? '' : `${figure(count)} of`}
      {entryCount(total)}{ticked > 0 ? `, ${figure(ticked)} ticked` : ''}
    </span>
    <span class="small clip problem">{problem && explain(problem)}</span>
  {/snippet}
</Sheet>

<style>
  .tools {
    padding: 0 10px 8px 14px;
    --width: 120px;
    white-space: nowrap;
  }

  [type='search'] {
    max-width: 340px;
    margin-right: 6px;
  }

  .count {
    flex: none;
  }

  .problem {
    color: var(--warn);
  }

  .line.problem {
    flex: none;
  }
</style>
