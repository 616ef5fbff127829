<script lang="ts">
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { untrack } from 'svelte';
  import type { Api, MemoryEntryView, MemoryView } from '../../electron/workbench/api.ts';
  import { askAfter } from '../app/calls.ts';
  import { useApp } from '../app/context.ts';
  import Confirm from '../controls/Confirm.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Pager from '../controls/Pager.svelte';
  import Table from '../controls/Table.svelte';
  import { plainText } from '../editor/runs.ts';
  import { entryCount } from '../text/format.ts';
  import { languageName } from '../text/languages.ts';
  import EditEntry from './EditEntry.svelte';
  import Filter from './Filter.svelte';
  import { filterOf, NO_FILTER } from './filter.ts';
  import Found from './Found.svelte';
  import Provenance from './Provenance.svelte';

  const PAGE = 50;
  const SEARCH_AFTER_MS = 120;

  const { memory }: { memory: MemoryView } = $props();
  const app = useApp();

  let search = $state('');
  let fields = $state({ ...NO_FILTER });
  let filtering = $state(false);
  const wanted = $derived({ search, ...filterOf(filtering ? fields : NO_FILTER) });
  /** Goes back to the first page whenever something else is wanted. */
  let start = $derived(wanted && 0);
  let page = $state.raw<Awaited<ReturnType<Api['listMemoryEntries']>> & { start: number; search: string }>();
  let ticked = $state<number[]>([]);
  let deleting = $state(false);
  let edited = $state.raw<MemoryEntryView>();
  const onPage = $derived(page?.entries.map(({ id }) => id) ?? []);
  /** Only what can be seen is ever deleted. */
  const entryIds = $derived(onPage.filter((id) => ticked.includes(id)));
  const isWhole = $derived(!page?.search && !filtering);
  const chosen = $derived(entryCount(entryIds.length));

  $effect(() => {
    const asked = { memoryId: memory.id, ...wanted, start, count: PAGE };
    return askAfter(
      untrack(() => page && page.start === start) ? SEARCH_AFTER_MS : 0,
      () => app.api.listMemoryEntries(asked),
      (found) => {
        if (found.entries.length === 0 && start > 0) start -= PAGE;
        else page = { ...asked, ...found };
      },
    );
  });
</script>

{#if memory.entries === 0}
  <div class="stack empty">
    <h2>This memory is empty</h2>
    <p class="soft">
      Each segment that its projects confirm is kept here. To add past work, drop in a TMX, TSV or Trados
      memory or a bilingual file, or align a document with its translation.
    </p>
  </div>
{:else if page}
  <div class="line tools">
    <input
      class="field grow"
      type="search"
      aria-label="Search entries"
      placeholder="Search sources and targets"
      maxlength="1000"
      bind:value={search}
    />
    <button class="button" aria-expanded={filtering} onclick={() => (filtering = !filtering)}>
      <ListFilter /> Filter
    </button>
    {#if entryIds.length > 0}
      <button class="button" onclick={() => (deleting = true)}>Delete {chosen}…</button>
    {/if}
    {#if onPage.length > 0}
      <Pager
        bind:start
        size={PAGE}
        total={isWhole ? memory.entries : page.start + onPage.length}
        more={page.more && !isWhole}
      />
    {/if}
  </div>
  {#if filtering}<div class="tools"><Filter bind:fields /></div>{/if}
  {#if onPage.length === 0}
    <p class="soft empty" role="status">
      No entry {filtering ? 'passes the filter' : ''}{filtering && page.search ? ' and ' : ''}{page.search &&
        `has “${page.search}”`}.
    </p>
  {:else}
    {#key `${page.start}:${page.search}`}
      <Table label="Entries">
        {#snippet head()}
          <th class="tick-box">
            <span class="unseen">Selected</span>
            <input
              type="checkbox"
              aria-label="Select all on this page"
              bind:checked={() => entryIds.length === onPage.length, (all) => (ticked = all ? onPage : [])}
            />
          </th>
          <th>{languageName(memory.from)}</th>
          <th>{languageName(memory.to)}</th>
          <th class="origin">Origin</th>
          <th class="tick-box"><span class="unseen">Edit</span></th>
        {/snippet}
        <!-- By place, so that the focus survives an edit, which gives the entry a new id. -->
        {#each page.entries as entry, at (at)}
          <tr>
            <td>
              <input
                type="checkbox"
                aria-label="Select “{plainText(entry.source)}”"
                bind:checked={
                  () => ticked.includes(entry.id),
                  (on) => (ticked = on ? [...ticked, entry.id] : ticked.filter((id) => id !== entry.id))
                }
              />
            </td>
            <td><Found segment={entry.source} language={memory.from} search={page.search} /></td>
            <td><Found segment={entry.target} language={memory.to} search={page.search} /></td>
            <td><Provenance {entry} /></td>
            <td class="edit">
              <IconButton
                label="Edit “{plainText(entry.source)}”"
                icon={Pencil}
                compact
                onclick={() => (edited = entry)}
              />
            </td>
          </tr>
        {/each}
      </Table>
    {/key}
  {/if}
{/if}

{#if edited}<EditEntry {memory} entry={edited} onclose={() => (edited = undefined)} />{/if}

{#if deleting}
  <Confirm
    title="Delete {chosen}?"
    action="Delete for good"
    onconfirm={() => app.api.deleteMemoryEntries({ memoryId: memory.id, entryIds })}
    onclose={() => (deleting = false)}
  >
    Versions that learnt from what you delete go too, and Tulka relearns the rest in the background. Your
    projects keep their translations.
  </Confirm>
{/if}

<style>
  .tools {
    padding: 0 8px 4px 14px;
  }

  .empty {
    align-items: center;
    max-width: 380px;
    margin: auto;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .tick-box {
    width: 41px;
  }

  [type='checkbox'] {
    vertical-align: -2px;
  }

  .origin {
    width: clamp(150px, 20%, 260px);
  }

  tr td.edit {
    vertical-align: top;
  }

  tr:has(:checked) {
    background: var(--accent-wash);
  }
</style>
