<script lang="ts">
  import type { Api, MemoryEntryView, MemoryView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Confirm from '../controls/Confirm.svelte';
  import Pager from '../controls/Pager.svelte';
  import Table from '../controls/Table.svelte';
  import Runs from '../editor/Runs.svelte';
  import { plainText } from '../editor/runs.ts';
  import { counted, timeAgo } from '../text/format.ts';
  import { languageName } from '../text/languages.ts';

  const PAGE = 50;
  /** A search reads the whole memory, so it waits for a pause in the typing. */
  const SEARCH_AFTER_MS = 200;

  const { memory }: { memory: MemoryView } = $props();
  const app = useApp();

  let typed = $state('');
  let search = $state('');
  let start = $state(0);
  let page = $state.raw<Awaited<ReturnType<Api['listMemoryEntries']>>>();
  let ticked = $state<number[]>([]);
  let deleting = $state(false);
  const onPage = $derived(page?.entries.map(({ id }) => id) ?? []);
  /** Only what can be seen is ever deleted. */
  const entryIds = $derived(onPage.filter((id) => ticked.includes(id)));
  const chosen = $derived(counted(entryIds.length, 'entry', 'entries'));

  $effect(() => {
    const wanted = typed;
    const timer = setTimeout(() => wanted !== search && ([search, start] = [wanted, 0]), SEARCH_AFTER_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    void app.api.listMemoryEntries({ memoryId: memory.id, search, start, count: PAGE }).then((found) => {
      if (found.entries.length === 0 && start > 0) start -= PAGE;
      else page = found;
    });
  });

  function provenance({ origin, author, approvedAt }: MemoryEntryView): string {
    const parts = [
      origin === 'imported' ? 'Imported' : 'Confirmed',
      author,
      approvedAt && timeAgo(approvedAt, Date.now()),
    ];
    return parts.filter(Boolean).join(' · ');
  }
</script>

{#if memory.entries === 0}
  <div class="stack empty">
    <h2>This memory is empty</h2>
    <p class="soft">
      Each segment that its projects confirm is kept here. To add past work, drop in a TMX or TSV file.
    </p>
  </div>
{:else if page}
  <div class="line tools">
    <input
      class="field grow"
      type="search"
      aria-label="Search entries"
      placeholder="Search sources and targets"
      bind:value={typed}
    />
    {#if entryIds.length > 0}
      <button class="button" onclick={() => (deleting = true)}>Delete {chosen}…</button>
    {/if}
  </div>
  {#if page.entries.length === 0}
    <p class="soft empty" role="status">No entry has “{search}”.</p>
  {:else}
    {#key `${start}:${search}`}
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
        {/snippet}
        {#each page.entries as entry (entry.id)}
          <tr title={provenance(entry)}>
            <td>
              <input
                type="checkbox"
                aria-label="Select “{plainText(entry.source)}”"
                value={entry.id}
                bind:group={ticked}
              />
            </td>
            <td><Runs segment={entry.source} language={memory.from} /></td>
            <td><Runs segment={entry.target} language={memory.to} /></td>
          </tr>
        {/each}
      </Table>
    {/key}
  {/if}
{/if}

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

  tr {
    --text-segment: 13.5px;

    &:has(:checked) {
      background: var(--accent-wash);
    }
  }
</style>
