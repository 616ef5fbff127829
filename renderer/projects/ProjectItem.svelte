<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { ProjectView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Confirm from '../controls/Confirm.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Meter from '../controls/Meter.svelte';
  import { counted, figure, percent, timeAgo } from '../text/format.ts';
  import { pairName } from '../text/languages.ts';

  const { project }: { project: ProjectView } = $props();
  const app = useApp();
  const { segments, confirmed, drafts, words } = $derived(project.progress);

  let newName = $state<string>();
  let deleting = $state(false);

  async function rename(): Promise<void> {
    const name = newName?.trim();
    if (!name) return;
    newName = undefined;
    await app.api.renameProject({ projectId: project.id, name });
  }
</script>

<li class="line">
  <div class="grow">
    <button class="open clip" onclick={() => app.openProject(project.id)}>{project.name}</button>
    <p class="soft small clip">
      {pairName(project)} · {counted(project.documents.length, 'file')} · {counted(words, 'word')}
    </p>
  </div>
  <div class="stack progress soft small figures">
    <p class="line">
      <span class="grow">{figure(confirmed)} of {figure(segments)} confirmed</span>
      {percent(confirmed, segments)}
    </p>
    <Meter label="Progress of {project.name}" tone="good" share={confirmed / (segments || 1)} />
  </div>
  <span class="when soft small">{timeAgo(project.openedAt, Date.now())}</span>
  <span class="actions">
    <IconButton label="Rename {project.name}" icon={Pencil} onclick={() => (newName = project.name)} />
    <IconButton label="Delete {project.name}" icon={Trash} onclick={() => (deleting = true)} />
  </span>

  {#if newName !== undefined}
    <Dialog title="Rename project" onclose={() => (newName = undefined)} onsubmit={rename}>
      <input
        class="field"
        aria-label="Project name"
        required
        bind:value={newName}
        onfocus={(event) => event.currentTarget.select()}
      />
      {#snippet buttons()}
        <button type="button" class="button" onclick={() => (newName = undefined)}>Cancel</button>
        <button class="button primary">Rename</button>
      {/snippet}
    </Dialog>
  {:else if deleting}
    <Confirm
      title="Delete “{project.name}”?"
      action="Delete project"
      onconfirm={() => app.deleteProject(project.id)}
      onclose={() => (deleting = false)}
    >
      Its {counted(confirmed + drafts, 'translated segment')} will be gone for good. Your original files and anything
      that you exported stay where they are.
    </Confirm>
  {/if}
</li>

<style>
  li {
    position: relative;
    padding: 12px 10px 12px 18px;
    gap: 20px;
  }

  .open {
    display: block;
    max-width: 100%;
    font-size: 14px;
    font-weight: 550;

    &::after {
      position: absolute;
      content: '';
      inset: 0;
    }

    &:hover {
      color: var(--accent);
    }
  }

  .progress {
    width: 210px;
    gap: 4px;
  }

  .when {
    width: 92px;
    text-align: end;
  }

  .actions {
    position: relative;
    display: flex;
  }
</style>
