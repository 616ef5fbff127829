<script lang="ts">
  import type { DocumentView, DroppedSegment, LanguagePair } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';
  import Pager from '../controls/Pager.svelte';
  import DroppedTable from './DroppedTable.svelte';

  const PAGE = 100;

  const { file, pair, total }: { file: DocumentView; pair: LanguagePair; total: number } = $props();
  const app = useApp();
  let start = $state(0);
  let segments = $state.raw<readonly DroppedSegment[]>([]);

  $effect(() => {
    void app.api.listDropped({ documentId: file.id, start, count: PAGE }).then((found) => (segments = found));
  });
</script>

<Dialog title="Dropped by new versions of {file.name}" wide onclose={app.close} onsubmit={app.close}>
  <DroppedTable {segments} {pair} />
  {#snippet buttons()}
    {#if total > PAGE}<Pager bind:start size={PAGE} {total} />{/if}
    <button class="button primary" data-first>Close</button>
  {/snippet}
</Dialog>
