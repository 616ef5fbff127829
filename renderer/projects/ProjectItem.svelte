<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { ProjectView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Confirm from '../controls/Confirm.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Meter from '../controls/Meter.svelte';
  import Rename from '../controls/Rename.svelte';
  import { counted, figure, percent, timeAgo } from '../text/format.ts';
  import { pairName } from '../text/languages.ts';

  const { project }: { project: ProjectView } = $props();
  const app = useApp();
  const { segments, confirmed, drafts, words } = $derived(project.progress);

  let renaming = $state(false);
  let deleting = $state(false);
  let keepMemory = $state(false);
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
    <IconButton label="Rename {project.name}" icon={Pencil} onclick={() => (renaming = true)} />
    <IconButton label="Delete {project.name}" icon={Trash} onclick={() => (deleting = true)} />
  </span>

  {#if renaming}
    <Rename
      thing="project"
      name={project.name}
      onrename={(name) => app.api.renameProject({ projectId: project.id, name })}
      onclose={() => (renaming = false)}
    />
  {:else if deleting}
    <Confirm
      title="Delete “{project.name}”?"
      action="Delete project"
      onconfirm={() => app.deleteProject(project.id, keepMemory || !project.memory.own)}
      onclose={() => (deleting = false)}
    >
      Its {counted(confirmed + drafts, 'translated segment')} will be gone for good. Your original files and anything
      that you exported stay where they are.
      {#if project.memory.own}
        <label class="tick">
          <input type="checkbox" bind:checked={keepMemory} />
          <span>
            Keep its memory <span class="soft small">
              Otherwise that goes too, with all that was learnt from it.
            </span>
          </span>
        </label>
      {:else}
        What it confirmed stays in the memory “{project.memory.name}”.
      {/if}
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

  .tick {
    margin-top: 14px;
  }

  .actions {
    position: relative;
    display: flex;
  }
</style>
