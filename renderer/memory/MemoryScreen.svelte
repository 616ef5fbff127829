<script lang="ts">
  import { useApp } from '../app/context.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import SideItem from '../controls/SideItem.svelte';
  import { entryCount } from '../text/format.ts';
  import { pairName } from '../text/languages.ts';
  import Effort from './Effort.svelte';
  import Entries from './Entries.svelte';
  import MemoryHeading from './MemoryHeading.svelte';
  import Retrain from './Retrain.svelte';
  import ReviewScreen from './ReviewScreen.svelte';
  import Versions from './Versions.svelte';

  const app = useApp();
  const { memories } = app;
  const { all, shown } = $derived(memories);

  $effect(() => {
    void [memories.version, app.projects];
    void app.api.listMemories().then((found) => (memories.all = found));
  });
</script>

{#if memories.review}
  <ReviewScreen review={memories.review} />
{:else if shown}
  <div class="screen">
    <nav aria-label="Memories">
      <div class="line">
        <span class="label grow">Memories</span>
        <CommandButton command="new-memory" label="New…" />
      </div>
      <ul>
        {#each all as memory (memory.id)}
          <SideItem
            name={memory.name}
            detail="{pairName(memory)} · {entryCount(memory.entries)}"
            current={memory === shown}
            onclick={() => (memories.chosenId = memory.id)}
          />
        {/each}
      </ul>
    </nav>
    {#key shown.id}
      <div class="work">
        <MemoryHeading memory={shown} />
        <Entries memory={shown} />
      </div>
      <aside aria-label="Learning from this memory">
        <Retrain memory={shown} />
        <Versions memory={shown} />
        <Effort memory={shown} />
      </aside>
    {/key}
  </div>
{:else if all}
  <div class="page stack">
    <h1>Memory</h1>
    <p class="soft">
      No memories yet. Each project gets one, which keeps what you confirm and teaches the model your wording.
      If you have one from another tool, drop its TMX, TSV or Trados file here.
    </p>
    <div class="line">
      <CommandButton command="import-memory" label="Import…" look="primary" />
      <CommandButton command="align-documents" label="Align documents…" look="" />
      <CommandButton command="new-memory" look="" />
    </div>
  </div>
{/if}

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(170px, 18vw, 280px) minmax(0, 1fr) var(--panel);
    height: 100%;
  }

  nav,
  aside {
    overflow-y: auto;
  }

  nav div {
    padding: 10px 8px 6px 16px;
  }

  .work {
    display: flex;
    flex-direction: column;
    border-inline: 1px solid var(--line);
    background: var(--paper);
  }
</style>
