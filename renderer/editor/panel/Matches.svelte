<script lang="ts">
  import { useApp } from '../../app/context.ts';
  import CommandButton from '../../commands/CommandButton.svelte';
  import Diff from '../../controls/Diff.svelte';
  import Section from '../../controls/Section.svelte';
  import { replaceAll } from '../prose/edits.ts';
  import Runs from '../Runs.svelte';
  import type { Session } from '../session.svelte.ts';

  const { session }: { session: Session } = $props();
  const app = useApp();
  const { project, matches } = $derived(session);

  $effect(() => {
    void [session.rows.generation, app.memories.version];
    void session.findMatches();
  });
</script>

<Section title="Memory">
  {#snippet action()}
    {#if matches?.length}
      <CommandButton command="take-match" label="Take" />
    {:else if matches}
      <CommandButton command="import-memory" label="Import…" />
    {/if}
  {/snippet}
  {#if matches?.length}
    <ul class="card" aria-label="Memory matches">
      {#each matches as { entry, percent, diff, target }, rank (entry.id)}
        <li class="line">
          <button
            class="badge figures"
            title="Take this match"
            aria-label="Take match {rank + 1}, {percent}%"
            onclick={() => session.run(() => session.editor?.apply(replaceAll(target)))}
          >
            {percent}%
          </button>
          <div class="grow">
            <div class="soft small"><Diff {diff} language={project.from} /></div>
            <Runs segment={target} language={project.to} />
          </div>
        </li>
      {/each}
    </ul>
  {:else if matches}
    <p class="soft">
      Nothing like this segment is in “{project.memory.name}” yet. Each one that you confirm goes there.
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
    align-items: start;
    padding: 7px 8px;
  }

  button {
    width: 44px;
    padding: 4px 0;
    border-radius: var(--radius);
    text-align: center;

    &:hover {
      box-shadow: inset 0 0 0 1px var(--accent);
    }
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
