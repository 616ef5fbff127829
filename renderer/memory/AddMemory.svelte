<script lang="ts">
  import { useApp } from '../app/context.ts';
  import FileList from '../controls/FileList.svelte';
  import MemoryDialog from './MemoryDialog.svelte';

  const { paths }: { paths: readonly string[] } = $props();
  const app = useApp();
</script>

{#if paths.length > 0}
  <MemoryDialog
    title="Import memory"
    action="Import"
    like={paths[0]}
    hint="Its projects get the new matches at once. The model learns them when you retrain."
    onchosen={({ id }) => app.memories.import(id, paths)}
  >
    <FileList memories={paths} />
  </MemoryDialog>
{:else}
  <MemoryDialog title="New memory" action="Create memory" />
{/if}
