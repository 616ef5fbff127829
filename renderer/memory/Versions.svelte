<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { MemoryView, RetrainingReport, VersionView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Confirm from '../controls/Confirm.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Section from '../controls/Section.svelte';
  import { timeAgo } from '../text/format.ts';
  import Report from './Report.svelte';
  import { bleuChange } from './report.ts';

  const TITLES = { adapter: 'Retrained', all: 'Retrained, all weights', none: 'Learnt as you went' };

  const { memory }: { memory: MemoryView } = $props();
  const app = useApp();
  let versions = $state.raw<VersionView[]>();
  let reading = $state.raw<RetrainingReport>();
  let deleting = $state<number>();

  $effect(() => {
    void app.api.listVersions({ memoryId: memory.id }).then((found) => (versions = found));
  });
</script>

<Section title="Versions">
  {#if versions?.length === 0}
    <p class="soft">None yet. Each retraining adds one, and you can always go back to an earlier one.</p>
  {:else if versions}
    <ul class="card" aria-label="Versions">
      {#each versions as { id, model, weights, active, createdAt, report }, at (id)}
        {const superseded = $derived(
          versions.slice(0, at).some((later) => later.active && later.model === model),
        )}
        <li class="line">
          <div class="grow">
            <h3 class="clip">{TITLES[weights ?? 'none']}</h3>
            <p class="soft small clip">{timeAgo(createdAt, Date.now())} · {model}</p>
            {#if report}
              <button class="link small" onclick={() => (reading = report)}>
                Report: {bleuChange(report)}
              </button>
            {/if}
          </div>
          {#if active}
            <span class="badge">Active</span>
          {:else}
            <button class="button compact" onclick={() => app.api.activateVersion({ versionId: id })}>
              {superseded ? 'Roll back' : 'Activate'}
            </button>
            <IconButton label="Delete this version" icon={Trash} compact onclick={() => (deleting = id)} />
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</Section>

{#if reading}
  <Report report={reading} pair={memory} onclose={() => (reading = undefined)} />
{:else if deleting}
  {const versionId = $derived(deleting)}
  <Confirm
    title="Delete this version?"
    action="Delete version"
    onconfirm={() => app.api.deleteVersion({ versionId })}
    onclose={() => (deleting = undefined)}
  >
    You will not be able to go back to it. The memory keeps its entries.
  </Confirm>
{/if}

<style>
  ul {
    max-height: 32vh;
    overflow-y: auto;
    border-radius: var(--radius);
  }

  li {
    padding: 7px 8px 7px 10px;
    gap: 4px;
  }

  h3 {
    font-weight: 500;
  }
</style>
