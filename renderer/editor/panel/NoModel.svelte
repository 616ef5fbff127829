<script lang="ts">
  import type { ModelOffer, ProjectView } from '../../../electron/workbench/api.ts';
  import { useApp } from '../../app/context.ts';
  import Download from '../../models/Download.svelte';
  import { pairName } from '../../text/languages.ts';

  const { project }: { project: ProjectView } = $props();
  const app = useApp();
  const { from, to } = $derived(project);
  let offer = $state.raw<ModelOffer>();

  $effect(() => {
    void app.api.listModelOffers({ from, to }).then((offers) => (offer = offers.at(0)));
  });
</script>

<p>There is no model for {pairName(project)} yet.</p>
<p class="soft">
  You can translate without one. With one, a suggestion waits in every segment, made on this computer.
</p>
{#if offer}<Download {offer} primary />{/if}
<button class="link" onclick={() => (app.screen = 'models')}>
  {offer ? 'See other models, or add one from a file' : 'Add a model from a file'}
</button>

<style>
  .link {
    color: var(--accent);

    &:hover {
      text-decoration: underline;
    }
  }
</style>
