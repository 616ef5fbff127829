<script lang="ts">
  import type { MemoryEntryView, MemoryView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import EditPair from './EditPair.svelte';
  import { byline, originOf } from './provenance.ts';

  const { memory, entry, onclose }: { memory: MemoryView; entry: MemoryEntryView; onclose: () => void } =
    $props();
  const app = useApp();
  const facts = $derived(
    [
      ['Origin', originOf(entry)],
      ['Last changed', byline(entry)],
      ['Segment before', entry.previous],
      ['Segment after', entry.next],
      ...entry.notes.map((note) => ['Note', note]),
      ...entry.properties,
    ].filter(([, value]) => value),
  );
</script>

<EditPair
  title="Edit entry"
  pair={entry}
  languages={memory}
  onsave={(pair) => app.api.editMemoryEntry({ memoryId: memory.id, entryId: entry.id, ...pair })}
  {onclose}
>
  <dl class="small">
    {#each facts as [name, value], at (at)}
      <dt class="soft">{name}</dt>
      <dd dir="auto">{value}</dd>
    {/each}
  </dl>
</EditPair>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(30%) minmax(0, 1fr);
    gap: 3px 16px;
    user-select: text;
  }
</style>
