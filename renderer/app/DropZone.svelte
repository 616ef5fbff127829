<script lang="ts">
  import { useApp } from './context.ts';
  import { takeFiles } from './files.ts';

  const HINTS = {
    projects: 'Drop to start a project',
    editor: 'Drop to add a document, a glossary or a memory to this project',
    models: 'Drop a model’s folder or zip to install it',
    memory: 'Drop a TMX or TSV file to import it',
    glossary: 'Drop a glossary to import it',
    settings: 'Drop to start a project',
  };

  const app = useApp();
  /** The elements that the drag is inside. The next is entered before the last is left. */
  let depth = $state(0);

  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

  async function ondrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    depth = 0;
    const files = [...(event.dataTransfer?.files ?? [])];
    for (const { name } of files.filter((file) => !tulka.pathOf(file))) {
      app.notices.fail(`${name} is not a file on this computer. Save it first, then drop it in.`);
    }
    await takeFiles(app, files.map((file) => tulka.pathOf(file)).filter(Boolean));
  }
</script>

<svelte:window
  ondragenter={(event) => hasFiles(event) && depth++}
  ondragleave={(event) => hasFiles(event) && depth > 0 && depth--}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  {ondrop}
/>

{#if depth > 0}<div role="status">{HINTS[app.screen]}</div>{/if}

<style>
  div {
    position: fixed;
    display: grid;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--accent-wash) 92%, transparent);
    color: var(--accent);
    font-size: var(--text-title);
    font-weight: 600;
    inset: 10px;
    place-items: center;
    pointer-events: none;
  }
</style>
