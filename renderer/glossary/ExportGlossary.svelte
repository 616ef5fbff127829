<script lang="ts">
  import type { GlossaryFormat, GlossaryView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';
  import { fileName, fileStem } from '../text/format.ts';

  const { glossary }: { glossary: GlossaryView } = $props();
  const app = useApp();

  const FORMATS: [GlossaryFormat, extension: string, name: string, use: string][] = [
    ['xlsx', 'xlsx', 'Excel workbook', 'For a client or a reviewer.'],
    ['tbx2', 'tbx', 'TBX 2', 'For other translation tools. Most read this version.'],
    ['tbx3', 'tbx', 'TBX 3', 'The current standard, ISO 30042:2019.'],
    ['csv', 'csv', 'CSV', 'Comma-separated, with a header.'],
    ['tsv', 'tsv', 'TSV', 'Tab-separated, with a header.'],
    ['omegat', 'txt', 'OmegaT glossary', 'OmegaT shows its terms and notes.'],
  ];
  let chosen = $state.raw(FORMATS[0]);

  async function save(): Promise<void> {
    const [format, extension] = chosen;
    const { id, name, from, to } = glossary;
    const path = await tulka.chooseToSave(`${fileStem(name)}.${from}-${to}.${extension}`);
    if (!path) return;
    app.close();
    const result = await app.jobs.result(app.api.exportGlossary({ glossaryId: id, path, format }));
    if (result) app.notices.tell(`Exported ${fileName(path)}.`);
  }
</script>

<Dialog title="Export {glossary.name}" onclose={app.close} onsubmit={save}>
  <fieldset class="stack">
    <legend>Format</legend>
    {#each FORMATS as format (format)}
      <label class="tick">
        <input type="radio" name="format" value={format} bind:group={chosen} />
        <span>{format[2]} <span class="soft small">{format[3]}</span></span>
      </label>
    {/each}
  </fieldset>
  {#snippet buttons()}
    <span class="soft small grow">Each keeps every field.</span>
    <button type="button" class="button" onclick={app.close}>Cancel</button>
    <button class="button primary">Save as…</button>
  {/snippet}
</Dialog>

<style>
  input {
    accent-color: var(--accent);
  }
</style>
