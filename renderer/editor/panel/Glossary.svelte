<script lang="ts">
  import BookA from '@lucide/svelte/icons/book-a';
  import { useApp } from '../../app/context.ts';
  import CommandButton from '../../commands/CommandButton.svelte';
  import Section from '../../controls/Section.svelte';
  import Hits from '../../glossary/Hits.svelte';
  import { entryCount } from '../../text/format.ts';
  import type { Session } from '../session.svelte.ts';

  const { session }: { session: Session } = $props();
  const app = useApp();
  const { glossaries } = $derived(session.project);

  async function browse(glossaryId: number): Promise<void> {
    app.glossaries.chosen = glossaryId;
    await app.show('glossary');
  }
</script>

<Section title="Glossary">
  {#snippet action()}<CommandButton command="add-entry" label="Add" />{/snippet}
  {#if glossaries.length === 0}
    <p class="soft">
      Select a name or term and add it, or drop in a glossary file. Entries are underlined in the source, and
      suggestions keep to them.
    </p>
    <div class="line commands">
      <CommandButton command="load-glossary" />
      <CommandButton command="propose-entries" label="Propose entries" />
    </div>
  {:else}
    <Hits {session} oninsert={(term) => session.run(term)} />
    {#if session.hits.length > 0}
      <div class="line commands">
        <CommandButton command="insert-term" label="Insert" />
        <CommandButton command="segment-terms" label="Edit" />
      </div>
    {/if}
    <ul aria-label="Glossaries">
      {#each glossaries as { id, name, path, entries } (id)}
        <li class="line soft small">
          <BookA />
          <button class="clip link" title={path} onclick={() => browse(id)}>
            {name} · {entryCount(entries)}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</Section>

<style>
  .commands {
    flex-wrap: wrap;
    margin-left: -8px;
    gap: 0;
  }

  ul {
    margin: auto 0 -6px;
  }

  li button {
    line-height: 24px;
  }
</style>
