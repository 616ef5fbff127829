<script lang="ts">
  import { untrack } from 'svelte';
  import type { ColumnMapping, GlossaryPreview, LanguagePair } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import PairPicker from '../controls/PairPicker.svelte';
  import { fileName, messageOf } from '../text/format.ts';
  import ColumnMap from './ColumnMap.svelte';
  import { loadedNews } from './news.ts';

  interface Props {
    /** They are shown one after the other. */
    paths: readonly string[];
    pair: LanguagePair;
    projectId?: number;
    /** Whether the file is that of a glossary, whose languages are settled. */
    reloading?: boolean;
  }

  const { paths, pair: given, projectId, reloading = false }: Props = $props();
  const app = useApp();
  let pair = $state.raw(untrack(() => ({ from: given.from, to: given.to })));
  let done = $state(0);
  let preview = $state.raw<GlossaryPreview>();
  let mappings = $state.raw<readonly ColumnMapping[]>([]);
  let sheet = $state(0);
  let problem = $state<string>();
  let importing = $state(false);

  const path = $derived(paths[done]);
  const isRead = ({ roles }: ColumnMapping): boolean => roles.includes('source');
  const ready = $derived(preview && !importing && mappings.some(isRead));

  $effect(() => {
    let current = true;
    preview = problem = undefined;
    app.api.previewGlossary({ path, ...pair }).then(
      (found) => {
        if (!current) return;
        preview = found;
        mappings = found.corrected?.length === found.sheets.length ? found.corrected : found.mappings;
        problem = found.corrected
          ? undefined
          : found.problem && `${found.problem} Or choose the columns here.`;
        sheet = Math.max(0, mappings.findIndex(isRead));
      },
      (error) => current && (problem = messageOf(error)),
    );
    return () => (current = false);
  });

  async function onsubmit(): Promise<void> {
    if (!ready) return;
    const [opened, isLast] = [app.dialog, done === paths.length - 1];
    importing = true;
    try {
      const corrected = mappings === preview?.mappings ? undefined : mappings;
      const started = app.api.importGlossary({ path, ...pair, projectId, mappings: corrected });
      const result = await app.jobs.result<'glossary-import'>(started);
      if (!result) return;
      app.notices.tell(loadedNews(result.glossary));
      app.glossaries.chosen = result.glossary.id;
      if (!isLast) done++;
      else if (app.dialog === opened) app.close();
    } catch (error) {
      if (app.dialog !== opened) throw error;
      problem = messageOf(error);
    } finally {
      importing = false;
    }
  }
</script>

<Dialog title="{reloading ? 'Reload' : 'Import'} {fileName(path)}" wide onclose={app.close} {onsubmit}>
  {#if projectId === undefined && !reloading}<PairPicker bind:pair />{/if}
  {#if problem}<Callout failed>{problem}</Callout>{/if}
  {#if preview}
    {#if preview.sheets.length > 1}
      <label class="labelled">
        <span class="label">Sheet</span>
        <select class="field" bind:value={sheet}>
          {#each preview.sheets as { name }, at (at)}
            <option value={at}>{name}{isRead(mappings[at]) ? '' : ' (left out)'}</option>
          {/each}
        </select>
      </label>
    {/if}
    <ColumnMap
      sheet={preview.sheets[sheet]}
      mapping={mappings[sheet]}
      {pair}
      onchange={(mapping) => {
        mappings = mappings.with(sheet, mapping);
        problem = undefined;
      }}
    />
  {:else if !problem}
    <p class="soft" role="status">Reading the file…</p>
  {/if}
  {#snippet buttons()}
    <span class="soft small grow">
      {#if reloading}Entries that you added, changed or deleted in Tulka stay as they are.{/if}
    </span>
    <button type="button" class="button" onclick={app.close}>{importing ? 'Close' : 'Cancel'}</button>
    <button class="button primary" aria-disabled={!ready} data-first>
      {importing ? 'Importing…' : reloading ? 'Reload' : 'Import'}
    </button>
  {/snippet}
</Dialog>

<style>
  /* Not disabled outright, so that it can have the keyboard while the file is being read. */
  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
</style>
