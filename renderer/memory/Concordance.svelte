<script lang="ts">
  import { untrack } from 'svelte';
  import type { FoundEntry, Side } from '../../electron/workbench/api.ts';
  import { askAfter } from '../app/calls.ts';
  import { useApp } from '../app/context.ts';
  import { keyFor } from '../commands/commands.ts';
  import { shortcutOf } from '../commands/keys.ts';
  import Dialog from '../controls/Dialog.svelte';
  import Keys from '../controls/Keys.svelte';
  import { clamp } from '../controls/list-keys.ts';
  import { plainText } from '../editor/runs.ts';
  import type { Session } from '../editor/session.svelte.ts';
  import { entryCount } from '../text/format.ts';
  import { languageName } from '../text/languages.ts';
  import Filter from './Filter.svelte';
  import { filterOf, NO_FILTER } from './filter.ts';
  import Found from './Found.svelte';
  import Provenance from './Provenance.svelte';

  const COUNT = 50;
  const SEARCH_AFTER_MS = 80;

  const props: { session: Session; search: string; side: Side } = $props();
  const app = useApp();
  const { session } = untrack(() => props);
  const { id: projectId, from, to } = session.project;
  const languages = { source: from, target: to };

  /** The key that opened it turns the search round. */
  const key = keyFor(app, 'concordance') ?? 'F3';

  let search = $state(untrack(() => props.search));
  let side = $state(untrack(() => props.side));
  let fields = $state({ ...NO_FILTER });
  let found = $state.raw<{ search: string; side: Side; hits: readonly FoundEntry[] }>();
  let chosen = $state(0);
  const hits = $derived(found?.hits ?? []);
  const other = $derived(side === 'source' ? 'target' : 'source');

  $effect(() => {
    const wanted = { projectId, search, side, count: COUNT, ...filterOf(fields) };
    return askAfter(
      untrack(() => found) ? SEARCH_AFTER_MS : 0,
      () => app.api.searchConcordance(wanted),
      (hits) => ([found, chosen] = [{ ...wanted, hits }, 0]),
    );
  });

  /** What is selected in the results, or else the whole of the chosen translation. */
  function insert(): void {
    const selection = getSelection();
    const inResults = selection?.anchorNode?.parentElement?.closest('#concordance-hits');
    const text = (inResults && selection?.toString().trim()) || plainText(hits[chosen]?.entry.target ?? []);
    if (!text || app.screen !== 'editor') return;
    app.close();
    session.run(() => session.editor?.insert([text]));
  }

  function onkeydown(event: KeyboardEvent): void {
    const shortcut = shortcutOf(event);
    const steers = (event.target as Element).matches('[role=combobox], [role=listbox]') && !event.isComposing;
    const step = steers && { ArrowUp: -1, ArrowDown: 1, PageUp: -5, PageDown: 5 }[shortcut];
    if (shortcut === key) side = other;
    else if (step) chosen = clamp(chosen + step, hits.length);
    else if (steers && shortcut === 'Enter') insert();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<Dialog title="Concordance" onclose={app.close} onsubmit={insert}>
  <div class="stack concordance">
    <div class="line">
      <input
        class="field grow"
        role="combobox"
        dir="auto"
        aria-label="Word or phrase"
        aria-controls="concordance-hits"
        aria-expanded={hits.length > 0}
        aria-activedescendant={hits.length > 0 ? `concordance-${chosen}` : undefined}
        placeholder="A word or phrase"
        maxlength="1000"
        data-first
        bind:value={search}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
      <select class="field" aria-label="Search in" bind:value={side}>
        <option value="source">In {languageName(from)} sources</option>
        <option value="target">In {languageName(to)} targets</option>
      </select>
    </div>
    <Filter bind:fields />
    {#if found && hits.length > 0}
      <ul id="concordance-hits" class="card" role="listbox" aria-label="Entries found" tabindex="0">
        {#each hits as { entry, memory }, at (entry.id)}
          <li
            id="concordance-{at}"
            role="option"
            aria-selected={at === chosen}
            onpointerdown={() => (chosen = at)}
            {@attach (row) => void (at === chosen && row.scrollIntoView({ block: 'nearest' }))}
          >
            {#each ['source', 'target'] as const as one (one)}
              <Found
                segment={entry[one]}
                language={languages[one]}
                search={one === found.side ? found.search : ''}
              />
            {/each}
            <Provenance {entry} {memory} />
          </li>
        {/each}
      </ul>
    {:else}
      <p id="concordance-hits" class="soft empty">
        {#if found?.search.trim()}
          No {languageName(languages[found.side])} text in this project’s memories has “{found.search.trim()}”.
          <Keys shortcut={key} /> searches the {languageName(languages[other])}.
        {:else if found}
          See how a word or phrase was translated before. Type it, or select it in the editor first.
        {/if}
      </p>
    {/if}
  </div>
  {#snippet buttons()}
    <span class="soft small grow" role="status">
      {#if hits.length > 0}{hits.length === COUNT ? 'The first ' : ''}{entryCount(hits.length)}. To insert
        only a part, select it.{/if}
    </span>
    <button type="button" class="button" onclick={() => (side = other)}>
      Other language <Keys shortcut={key} />
    </button>
    <button type="button" class="button" onclick={app.close}>Close</button>
    <button class="button primary" disabled={hits.length === 0 || app.screen !== 'editor'}>
      Insert translation
    </button>
  {/snippet}
</Dialog>

<style>
  :global(dialog[open]):has(.concordance) {
    width: min(1100px, 94vw);
  }

  .concordance {
    height: calc(86vh - 140px);
  }

  select {
    width: 220px;
  }

  ul {
    overflow-y: auto;
    border-radius: var(--radius);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 170px;
    gap: 16px;
    padding: 7px 12px;
  }

  [aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  .empty {
    margin: auto;
  }
</style>
