<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { useApp } from '../app/context.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import ProjectItem from './ProjectItem.svelte';

  const app = useApp();
</script>

<div class="page stack">
  <h1>Projects</h1>
  <section class="line" aria-label="New project">
    <span class="icon"><FileUp /></span>
    <div class="grow">
      <h2>Drop documents or a folder anywhere to start a project</h2>
      <p class="soft">
        Office files, XLIFF, Trados and memoQ packages, HTML, Markdown, PO, subtitles and more. A glossary and
        a TMX memory can come with them.
      </p>
    </div>
    <CommandButton command="open-documents" label="Choose files…" look="primary" />
  </section>
  <div class="stack">
    <h2 id="recent">Recent projects</h2>
    {#if app.projects.length > 0}
      <ul class="card" aria-labelledby="recent">
        {#each app.projects as project (project.id)}<ProjectItem {project} />{/each}
      </ul>
    {:else}
      <p class="soft">No projects yet. Each one that you start is listed here with its progress.</p>
    {/if}
  </div>
</div>

<style>
  section {
    padding: 26px 24px;
    border: 1.5px dashed var(--line-strong);
    border-radius: var(--radius-large);
    gap: 16px;
  }

  .icon {
    display: flex;
    padding: 11px;
    border-radius: var(--radius-large);
    background: var(--selection);
    color: var(--accent);

    :global(svg) {
      width: 20px;
      height: 20px;
    }
  }
</style>
