<script lang="ts">
  import type { MemoryEntryView } from '../../electron/workbench/api.ts';
  import { byline, originOf } from './provenance.ts';

  const { entry, memory }: { entry: MemoryEntryView; memory?: string } = $props();
  const lines = $derived([memory, byline(entry), originOf(entry)].filter(Boolean));
</script>

<div class="soft small" title={lines.join('\n')}>
  {#each lines as line, at (at)}<p class="clip">{line}</p>{/each}
</div>
