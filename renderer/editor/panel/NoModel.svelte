<script lang="ts">
  import type { ModelOffer, ProjectView } from '../../../electron/workbench/api.ts';
  import { useApp } from '../../app/context.ts';
  import Download from '../../models/Download.svelte';
  import { pairName } from '../../text/languages.ts';

  const { project }: { project: ProjectView } = $props();
  const app = useApp();
  const { from, to } = $derived(project);
  let offers = $state.raw<ModelOffer[]>([]);
  /** The best, and after each one that failed, the next best. */
  const shown = $derived(
    offers.slice(0, offers.findIndex(({ id }) => !app.downloads.stopped.get(id)?.cause) + 1 || undefined),
  );

  $effect(() => {
    void app.api.listModelOffers({ from, to }).then((found) => (offers = found));
  });
</script>

<p>There is no model for {pairName(project)} yet.</p>
<p class="soft">
  You can translate without one. With one, a suggestion waits in every segment, made on this computer.
</p>
{#each shown as offer (offer.id)}<Download {offer} primary={offer === shown.at(-1)} />{/each}
<button class="link" onclick={() => (app.screen = 'models')}>
  {offers.length > 0 ? 'See other models, or add one from a file' : 'Add a model from a file'}
</button>
