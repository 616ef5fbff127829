<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { GlossaryEntryView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import IconButton from '../controls/IconButton.svelte';
  import type { Session } from '../editor/session.svelte.ts';
  import EditEntry from './EditEntry.svelte';
  import { verdictOn, wantedFor } from './verdicts.ts';

  const { session, oninsert }: { session: Session; oninsert: (term: string) => void } = $props();
  const app = useApp();
  const { project, row } = $derived(session);
  const entries = $derived(
    session.hits.filter((hit, at, hits) => hits.findIndex(({ id }) => id === hit.id) === at),
  );
  const suggestion = $derived(
    row?.status === 'empty' || row?.touched ? (row.held ?? row.suggestion) : undefined,
  );

  const edit = (entry: GlossaryEntryView): void => app.open(EditEntry, { entry, pair: project });
</script>

{#if entries.length > 0}
  <ul class="stack" aria-label="Glossary hits">
    {#each entries as entry (entry.id)}
      {const verdict = $derived(verdictOn(entry, suggestion))}
      <li>
        <div class="terms">
          <bdi class="hit" lang={project.from}>{entry.source}</bdi>
          {#each wantedFor(entry) as term (term)}
            <button
              type="button"
              class="equivalent"
              title="Insert at the caret"
              aria-label="Insert {term}"
              onclick={() => oninsert(term)}
            >
              <bdi lang={project.to}>{term}</bdi>
            </button>
          {/each}
          <IconButton
            label="Edit the entry for {entry.source}"
            icon={Pencil}
            compact
            onclick={() => edit(entry)}
          />
        </div>
        {#if entry.kind === 'do-not-translate'}<p class="soft">Do not translate.</p>{/if}
        {#if entry.forbidden}
          <p class="forbidden">
            <Ban /> <span>Never <bdi lang={project.to}>{entry.forbidden.join(', ')}</bdi></span>
          </p>
        {/if}
        {#if entry.note}<p class="soft" dir="auto">{entry.note}</p>{/if}
        {#if verdict}
          <p class={verdict.flagged ? 'flagged' : 'soft'}>
            {#if verdict.flagged}<TriangleAlert />{:else}<Check />{/if}
            {verdict.text}
          </p>
        {/if}
      </li>
    {/each}
  </ul>
{:else}
  <p class="soft">No entries occur in this segment.</p>
{/if}

<style>
  ul {
    gap: 8px;
    overflow-wrap: anywhere;
  }

  .terms {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    margin-right: -6px;
    gap: 4px;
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

  li p {
    display: flex;
    gap: 5px;
    font-size: var(--text-small);

    :global(svg) {
      width: 12px;
      height: 17px;
    }
  }

  .forbidden {
    color: var(--bad);
  }

  .flagged {
    color: var(--warn);
  }
</style>
