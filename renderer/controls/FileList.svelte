<script lang="ts">
  import BookA from '@lucide/svelte/icons/book-a';
  import Database from '@lucide/svelte/icons/database';
  import FileText from '@lucide/svelte/icons/file-text';
  import { fileName } from '../text/format.ts';

  const ICONS = { documents: FileText, glossaries: BookA, memories: Database };
  type Kind = keyof typeof ICONS;

  const files: Partial<Record<Kind, readonly string[]>> = $props();
</script>

<ul class="card" aria-label="Files">
  {#each Object.entries(ICONS) as [kind, Icon] (kind)}
    {#each files[kind as Kind] ?? [] as path (path)}
      <li class="line" title={path}><Icon /> <span class="clip">{fileName(path)}</span></li>
    {/each}
  {/each}
</ul>

<style>
  li {
    padding: 7px 10px;
  }
</style>
