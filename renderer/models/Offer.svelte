<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { ModelOffer } from '../../electron/workbench/api.ts';
  import Download from './Download.svelte';

  const { offer, recommended }: { offer: ModelOffer; recommended: boolean } = $props();
</script>

<li class="card stack">
  <div class="grow">
    <div class="line">
      <h3 class="clip">{offer.title}</h3>
      {#if recommended}<span class="badge">Recommended</span>{/if}
    </div>
    <p class="soft small">{offer.id}</p>
    <p>{offer.note}</p>
  </div>
  {#if offer.installed}
    <p class="line installed"><Check /> Installed</p>
  {:else}
    <Download {offer} primary={recommended} />
  {/if}
</li>

<style>
  li {
    padding: 14px 16px;
  }

  .installed {
    height: var(--control);
    color: var(--good);
    font-weight: 500;
  }
</style>
