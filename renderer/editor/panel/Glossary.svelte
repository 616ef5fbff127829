<script lang="ts">
  import BookA from '@lucide/svelte/icons/book-a';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import X from '@lucide/svelte/icons/x';
  import type { GlossaryView } from '../../../electron/workbench/api.ts';
  import { useApp } from '../../app/context.ts';
  import CommandButton from '../../commands/CommandButton.svelte';
  import IconButton from '../../controls/IconButton.svelte';
  import Section from '../../controls/Section.svelte';
  import { counted } from '../../text/format.ts';
  import type { Session } from '../session.svelte.ts';
  import GlossaryEntries from './GlossaryEntries.svelte';

  const { session }: { session: Session } = $props();
  const app = useApp();
  const { project } = $derived(session);
  let browsed = $state.raw<GlossaryView>();
  const entries = $derived(
    session.hits.filter((hit, at, hits) => hits.findIndex(({ source }) => source === hit.source) === at),
  );

  async function reload(glossaryId: number): Promise<void> {
    const { name, entries } = await app.api.reloadGlossary({ glossaryId });
    app.notices.tell(`${name} now has ${counted(entries, 'entry', 'entries')}.`);
  }
</script>

<Section title="Glossary">
  {#snippet action()}<CommandButton command="load-glossary" />{/snippet}
  {#if project.glossaries.length === 0}
    <p class="soft">
      Drop in a CSV or TSV file with a column for each language. Its names and terms are then underlined in
      the source and corrected in suggestions.
    </p>
  {:else}
    {#if entries.length > 0}
      <ul class="stack hits" aria-label="Glossary hits">
        {#each entries as { source, equivalents, note } (source)}
          <li>
            <bdi class="hit" lang={project.from}>{source}</bdi>
            {#each equivalents as equivalent, at (at)}
              <button
                class="equivalent"
                title="Insert at the caret"
                aria-label="Insert {equivalent}"
                onclick={() => session.run(equivalent)}
              >
                <bdi lang={project.to}>{equivalent}</bdi>
              </button>
            {/each}
            {#if note}<p class="soft small">{note}</p>{/if}
          </li>
        {/each}
      </ul>
    {:else}
      <p class="soft">No entries occur in this segment.</p>
    {/if}
    <ul class="loaded" aria-label="Glossaries">
      {#each project.glossaries as glossary (glossary.id)}
        {const { id, name, path, entries } = $derived(glossary)}
        <li class="line soft small">
          <BookA />
          <button class="clip grow link" title={path} onclick={() => (browsed = glossary)}>
            {name} · {counted(entries, 'entry', 'entries')}
          </button>
          <span class="actions">
            <IconButton label="Reload {name}" icon={RefreshCw} compact onclick={() => reload(id)} />
            <IconButton
              label="Remove {name}"
              icon={X}
              compact
              onclick={() => app.api.removeGlossary({ projectId: project.id, glossaryId: id })}
            />
          </span>
        </li>
      {/each}
    </ul>
  {/if}
</Section>

{#if browsed}<GlossaryEntries glossary={browsed} pair={project} onclose={() => (browsed = undefined)} />{/if}

<style>
  .hits {
    gap: 6px;

    li {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: end;
      gap: 4px;
      overflow-wrap: anywhere;
    }
  }

  li p {
    width: 100%;
  }

  .hit {
    margin-right: auto;
    padding-right: 8px;
  }

  .equivalent {
    padding: 3px 8px;
    border-radius: var(--radius);
    background: var(--term-wash);
    color: var(--term);
    font-weight: 550;

    &:hover {
      box-shadow: inset 0 0 0 1px var(--term);
    }
  }

  .loaded {
    margin: auto -6px -6px 0;
  }

  .actions {
    display: flex;
  }
</style>
