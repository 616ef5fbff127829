<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings-2';
  import TextSearch from '@lucide/svelte/icons/text-search';
  import type { MemoryMatch } from '../../../electron/workbench/api.ts';
  import { useApp } from '../../app/context.ts';
  import CommandButton from '../../commands/CommandButton.svelte';
  import { runCommand } from '../../commands/commands.ts';
  import Diff from '../../controls/Diff.svelte';
  import IconButton from '../../controls/IconButton.svelte';
  import Section from '../../controls/Section.svelte';
  import { matchLabel, matchName } from '../../memory/matches.svelte.ts';
  import { byline, originOf } from '../../memory/provenance.ts';
  import { replaceAll } from '../prose/edits.ts';
  import Runs from '../Runs.svelte';
  import type { Session } from '../session.svelte.ts';

  const { session }: { session: Session } = $props();
  const app = useApp();
  const { project } = $derived(session);
  const matches = $derived(app.memories.matches.of(session));

  function about({ renumbered, penalty, memory, entry }: MemoryMatch): string {
    const parts = [
      renumbered && 'Numbers adapted',
      penalty > 0 && `Penalty ${penalty}`,
      memory,
      byline(entry),
      originOf(entry),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  $effect(() => {
    void [session.rows.generation, app.memories.version];
    void app.memories.matches.find(session);
  });
</script>

<Section title="Memory">
  {#snippet action()}
    {#if matches?.length}
      <CommandButton command="take-match" label="Take" />
    {:else if matches}
      <CommandButton command="import-memory" label="Import…" />
    {/if}
    <span class="line icons">
      <IconButton
        label="Concordance"
        icon={TextSearch}
        compact
        onclick={() => runCommand(app, 'concordance')}
      />
      <IconButton
        label="Memories of this project"
        icon={Settings}
        compact
        onclick={() => runCommand(app, 'project-memories')}
      />
    </span>
  {/snippet}
  {#if matches?.length}
    <ul class="card" aria-label="Memory matches">
      {#each matches as match, rank (match.entry.id)}
        {const { percent, diff, target } = $derived(match)}
        <li>
          <div class="line">
            <button
              class="badge figures"
              title="Take this {matchName(percent)}"
              aria-label="Take match {rank + 1}, {matchLabel(percent)}"
              onclick={() => session.run(() => session.editor?.apply(replaceAll(target)))}
            >
              {matchLabel(percent)}
            </button>
            <p class="soft clip about" title={about(match)}>{about(match)}</p>
          </div>
          <div class="soft small"><Diff {diff} language={project.from} /></div>
          <Runs segment={target} language={project.to} />
        </li>
      {/each}
    </ul>
  {:else if matches}
    <p class="soft">
      No match yet. Each segment that you confirm goes into “{project.memory.name}”.
    </p>
  {/if}
</Section>

<style>
  ul {
    --text-segment: 13.5px;
    max-height: 26vh;
    overflow-y: auto;
    border-radius: var(--radius);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 7px 8px;
    gap: 3px;
  }

  button {
    width: 44px;
    height: 24px;
    padding: 0;
    border-radius: var(--radius);
    text-align: center;

    &:hover {
      box-shadow: inset 0 0 0 1px var(--accent);
    }
  }

  .icons {
    margin-left: -8px;
    gap: 0;
  }

  .about {
    font-size: 11px;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
