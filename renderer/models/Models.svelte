<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Package from '@lucide/svelte/icons/package';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import type { ModelOffer, ModelView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import { importModels } from '../app/files.ts';
  import { lastPair } from '../app/remembered.ts';
  import Callout from '../controls/Callout.svelte';
  import PairPicker from '../controls/PairPicker.svelte';
  import { pairName } from '../text/languages.ts';
  import DeviceChoice from './DeviceChoice.svelte';
  import InstalledModel from './InstalledModel.svelte';
  import Offer from './Offer.svelte';

  const app = useApp();
  const project = app.session?.project;

  let pair = $state.raw(project ? { from: project.from, to: project.to } : lastPair());
  let offers = $state.raw<ModelOffer[]>();
  let installed = $state.raw<ModelView[]>();
  let suitable = $state.raw<ModelView[]>([]);

  $effect(() => {
    void app.libraryVersion;
    void app.api.listModelOffers(pair).then((found) => (offers = found));
  });

  $effect(() => {
    void app.libraryVersion;
    void app.api.listModels().then((found) => (installed = found));
    if (project)
      void app.api.listModels({ from: project.from, to: project.to }).then((found) => (suitable = found));
  });

  async function add(wanted: 'model-folder' | 'model-zip'): Promise<void> {
    await importModels(app, await tulka.chooseToOpen(wanted));
  }
</script>

<div class="page stack">
  <div class="stack title">
    <h1>Models</h1>
    <p class="line soft">
      <ShieldCheck /> Tulka goes online only to download a model or a dictionary. Your text is never sent anywhere.
    </p>
  </div>

  <section class="stack" aria-labelledby="get">
    <h2 id="get">Get a model</h2>
    <div class="pair"><PairPicker bind:pair /></div>
    {#if offers?.length === 0}
      <p class="soft">
        Tulka knows of no download for {pairName(pair)}. If you have a model for it, add it below.
      </p>
    {:else if offers}
      <ul class="offers" aria-label="Downloads">
        {#each offers as offer, rank (offer.id)}<Offer {offer} recommended={rank === 0} />{/each}
      </ul>
    {/if}
  </section>

  <section class="stack" aria-labelledby="installed">
    <div class="line">
      <h2 id="installed" class="grow">Installed</h2>
      <button class="button" onclick={() => add('model-folder')}><FolderOpen /> Add from folder…</button>
      <button class="button" onclick={() => add('model-zip')}><Package /> Add from zip…</button>
    </div>
    {#if installed?.length === 0}
      <p class="card soft none">
        No models yet. On a computer that is never online, fetch an OPUS-MT or T5 model elsewhere and add its
        folder or zip here.
      </p>
    {:else if installed}
      <ul class="card" aria-labelledby="installed">
        {#each installed as model (model.name)}
          <InstalledModel {model} suitsProject={suitable.some(({ name }) => name === model.name)} />
        {/each}
      </ul>
    {/if}
  </section>

  <DeviceChoice />
  {#if app.engine.state === 'failed'}<Callout failed>{app.engine.cause}</Callout>{/if}
</div>

<style>
  .title {
    gap: 4px;
  }

  .pair {
    max-width: 520px;
  }

  .offers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
    gap: 10px;
  }

  .none {
    padding: 14px 16px;
  }
</style>
