<script lang="ts">
  import type { DroppedSegment, LanguagePair } from '../../electron/workbench/api.ts';
  import Table from '../controls/Table.svelte';
  import Runs from '../editor/Runs.svelte';

  const { segments, pair }: { segments: readonly DroppedSegment[]; pair: LanguagePair } = $props();
</script>

<Table label="Dropped work">
  {#snippet head()}
    <th>Old source</th>
    <th>Translation and comments</th>
  {/snippet}
  {#each segments as { source, target, comments }, at (at)}
    <tr>
      <td><Runs segment={source} language={pair.from} /></td>
      <td>
        <Runs segment={target} language={pair.to} />
        {#each comments as text, order (order)}<p class="soft small">{text}</p>{/each}
      </td>
    </tr>
  {/each}
</Table>
