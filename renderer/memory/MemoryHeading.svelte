<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { MemoryView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import Confirm from '../controls/Confirm.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Rename from '../controls/Rename.svelte';
  import { entryCount } from '../text/format.ts';

  const { memory }: { memory: MemoryView } = $props();
  const app = useApp();
  const { id: memoryId, name, entries, projects, readers } = $derived(memory);
  const users = $derived([...projects, ...readers]);

  let renaming = $state(false);
  let deleting = $state(false);
</script>

<div class="line heading">
  <div class="grow">
    <h1 class="clip">{name}</h1>
    <p class="soft small">
      {users.length > 0
        ? 'Used by'
        : 'No project uses it. Choose it in a project’s settings, or for a new project.'}
      {#each users as project, at (project.id)}
        {at > 0 ? ', ' : ''}<button class="link" onclick={() => app.openProject(project.id)}>
          {project.name}
        </button>
      {/each}
    </p>
  </div>
  <CommandButton command="import-memory" label="Import…" look="" />
  <CommandButton command="align-documents" label="Align…" look="" />
  <CommandButton command="export-memory" label="Export…" look="" />
  <IconButton label="Rename {name}" icon={Pencil} onclick={() => (renaming = true)} />
  <IconButton label="Delete {name}" icon={Trash} onclick={() => (deleting = true)} />
</div>

{#if renaming}
  <Rename
    thing="memory"
    {name}
    onrename={(name) => app.api.renameMemory({ memoryId, name })}
    onclose={() => (renaming = false)}
  />
{:else if deleting}
  <Confirm
    title="Delete “{name}”?"
    action="Delete memory"
    onconfirm={() => app.api.deleteMemory({ memoryId })}
    onclose={() => (deleting = false)}
  >
    Its {entryCount(entries)} and all that was learnt from it will be gone for good.
    {#if projects.length > 0}Its projects keep their translations, and each gets a new, empty memory.{/if}
  </Confirm>
{/if}

<style>
  .heading {
    padding: 12px 8px 10px 14px;
    gap: 4px;
  }

  h1 {
    font-size: var(--text-large);
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
