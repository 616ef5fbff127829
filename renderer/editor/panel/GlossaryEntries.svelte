<script lang="ts">
  import type { GlossaryEntryView, GlossaryView, LanguagePair } from '../../../electron/workbench/api.ts';
  import { useApp } from '../../app/context.ts';
  import Dialog from '../../controls/Dialog.svelte';
  import Pager from '../../controls/Pager.svelte';
  import Table from '../../controls/Table.svelte';
  import { languageName } from '../../text/languages.ts';

  const PAGE = 100;

  const { glossary, pair, onclose }: { glossary: GlossaryView; pair: LanguagePair; onclose: () => void } =
    $props();
  const app = useApp();
  let start = $state(0);
  let entries = $state.raw<readonly GlossaryEntryView[]>([]);

  $effect(() => {
    void app.api
      .listGlossaryEntries({ glossaryId: glossary.id, start, count: PAGE })
      .then((found) => (entries = found));
  });
</script>

<Dialog title={glossary.name} wide {onclose} onsubmit={onclose}>
  {#key start}
    <Table label="Glossary entries">
      {#snippet head()}
        <th>{languageName(pair.from)}</th>
        <th>{languageName(pair.to)}</th>
        <th>Note</th>
      {/snippet}
      {#each entries as { source, equivalents, note }, at (at)}
        <tr>
          <td><bdi lang={pair.from}>{source}</bdi></td>
          <td><bdi lang={pair.to}>{equivalents.join(' · ')}</bdi></td>
          <td class="soft">{note}</td>
        </tr>
      {/each}
    </Table>
  {/key}
  {#snippet buttons()}
    <span class="soft small grow">To change an entry, edit the file and reload it.</span>
    <Pager bind:start size={PAGE} total={glossary.entries} />
    <button class="button primary" data-first>Done</button>
  {/snippet}
</Dialog>
