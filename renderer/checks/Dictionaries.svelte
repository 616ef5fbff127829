<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Dictionaries, JobView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import JobProgress from '../app/JobProgress.svelte';
  import Callout from '../controls/Callout.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import { fileSize, messageOf } from '../text/format.ts';
  import { languageName } from '../text/languages.ts';

  const { language }: { language: string } = $props();
  const app = useApp();

  let known = $state.raw<Dictionaries>();
  let failure = $state<string>();
  const job = $derived(app.jobs.running.find(({ kind }) => kind === 'dictionary'));
  const suits = (other: { language: string }): boolean =>
    other.language.split('-')[0] === language.split('-')[0] && !known?.installed.includes(other.language);

  $effect(() => {
    void app.checks.version;
    void app.api.listDictionaries().then((found) => (known = found));
  });

  async function install(started: Promise<JobView>): Promise<void> {
    failure = undefined;
    await app.jobs.result(started).catch((error) => (failure = messageOf(error)));
  }

  async function addFile(): Promise<void> {
    const [path] = await tulka.chooseToOpen('dictionary');
    if (path) await install(app.api.importDictionary({ path, language }));
  }
</script>

<section class="stack" aria-label="Dictionaries">
  <div class="line">
    <h3 class="grow">Dictionaries</h3>
    <button type="button" class="button compact" disabled={!!job} onclick={addFile}>Add from file…</button>
  </div>
  {#if known}
    <ul class="card">
      {#each known.installed as installed (installed)}
        <li class="line">
          <span class="grow">{languageName(installed)} <span class="badge">Installed</span></span>
          <IconButton
            label="Remove {languageName(installed)}"
            icon={Trash}
            compact
            onclick={() => app.api.removeDictionary({ language: installed })}
          />
        </li>
      {/each}
      {#each known.found.filter(suits) as { language, path } (path)}
        <li class="line">
          <div class="grow">
            {languageName(language)}
            <p class="soft small clip" title={path}>On this computer: {path}</p>
          </div>
          <button
            type="button"
            class="button"
            aria-label="Use {languageName(language)}"
            disabled={!!job}
            onclick={() => install(app.api.importDictionary({ path }))}
          >
            Use
          </button>
        </li>
      {/each}
      {#each known.offers.filter(suits) as { language, licence, bytes, host } (language)}
        <li class="line">
          <div class="grow">
            {languageName(language)}
            <p class="soft small">{fileSize(bytes)} from {host}. Licence: {licence}.</p>
          </div>
          <button
            type="button"
            class="button"
            aria-label="Download {languageName(language)}"
            disabled={!!job}
            onclick={() => install(app.api.downloadDictionary({ language }))}
          >
            Download
          </button>
        </li>
      {/each}
      <li class="soft small">
        Any Hunspell dictionary can be added from a file: LibreOffice’s .oxt, Firefox’s .xpi, a zip, or an
        .aff with its .dic.
      </li>
    </ul>
  {/if}
  {#if job}<JobProgress {job} />{/if}
  {#if failure}<Callout failed>{failure}</Callout>{/if}
</section>

<style>
  li {
    padding: 8px 8px 8px 12px;
  }
</style>
