<script lang="ts">
  import { useApp } from '../app/context.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import SideItem from '../controls/SideItem.svelte';
  import { counted, entryCount } from '../text/format.ts';
  import { pairName } from '../text/languages.ts';
  import Entries from './Entries.svelte';
  import GlossaryActions from './GlossaryActions.svelte';
  import type { Glossaries } from './glossaries.svelte.ts';
  import Proposals from './Proposals.svelte';

  const app = useApp();
  const { glossaries } = app;
  const project = $derived(app.session?.project);
  const used = $derived(project?.glossaries ?? []);
  const others = $derived(glossaries.all?.filter(({ id }) => !used.some((one) => one.id === id)) ?? []);

  /** What was chosen may since have been deleted, or belong to a project that is closed. */
  const chosen = $derived.by(() => {
    const { chosen } = glossaries;
    const ids = [...used, ...others].map(({ id }) => id);
    const offered: Glossaries['chosen'][] = [
      ...ids,
      used.length > 1 ? 'project' : undefined,
      project && 'proposals',
    ];
    return chosen && offered.includes(chosen) ? chosen : ids.at(0);
  });
  const glossary = $derived([...used, ...others].find(({ id }) => id === chosen));
  const users = $derived(
    app.projects
      .filter(({ glossaries }) => glossaries.some(({ id }) => id === chosen))
      .map(({ name }) => name),
  );

  $effect(() => {
    void app.projects.length;
    void glossaries.refresh();
  });
</script>

{#snippet item(value: Glossaries['chosen'], name: string, detail: string)}
  <SideItem {name} {detail} current={value === chosen} onclick={() => (glossaries.chosen = value)} />
{/snippet}

{#snippet heading(title: string, detail: string)}
  <div class="grow">
    <h1 class="clip">{title}</h1>
    <p class="soft small clip" title={detail}>{detail}</p>
  </div>
{/snippet}

{#if chosen}
  <div class="screen">
    <nav aria-label="Glossaries">
      <div class="line">
        <CommandButton command="new-glossary" label="New…" look="compact" />
        <CommandButton command="import-glossary" label="Import…" look="compact" />
      </div>
      {#if project}
        <h2 class="label">This project, by priority</h2>
        <ul>
          {#each used as { id, name, entries }, at (id)}
            {@render item(id, used.length > 1 ? `${at + 1}. ${name}` : name, entryCount(entries))}
          {/each}
          {#if used.length > 1}
            {@render item('project', 'All together', counted(used.length, 'glossary', 'glossaries'))}
          {/if}
          {@render item('proposals', 'Proposals', 'From the documents')}
        </ul>
      {/if}
      {#if others.length > 0}
        <h2 class="label">{project ? 'Other glossaries' : 'Glossaries'}</h2>
        <ul>
          {#each others as other (other.id)}
            {@render item(other.id, other.name, `${pairName(other)} · ${entryCount(other.entries)}`)}
          {/each}
        </ul>
      {/if}
    </nav>
    {#key chosen}
      <div class="work">
        <div class="line heading">
          {#if glossary}
            {@render heading(
              glossary.name,
              `${pairName(glossary)} · ${users.length > 0 ? `Used by ${users.join(', ')}` : 'No project uses it'}`,
            )}
            <GlossaryActions {glossary} {users} />
          {:else if chosen === 'project'}
            {@render heading(
              'All together',
              'Where two glossaries have the same source, the one higher in the list wins.',
            )}
          {:else}
            {@render heading(
              'Proposals',
              'Names and recurring terms that the glossaries lack. Check each equivalent, tick with Space, then add.',
            )}
          {/if}
        </div>
        {#if glossary}
          <Entries shown={[glossary]} peers={used.includes(glossary) ? used : [glossary]} />
        {:else if chosen === 'project'}
          <Entries shown={used} peers={used} />
        {:else if project}
          <Proposals {project} />
        {/if}
      </div>
    {/key}
  </div>
{:else if glossaries.all}
  <div class="page stack">
    <h1>Glossary</h1>
    <p class="soft">
      No glossaries yet. A glossary lists names and terms with their translations, and suggestions keep to it.
      Drop in a TBX, MultiTerm XML, Excel, CSV, TSV or OmegaT file, or start an empty one.
    </p>
    <div class="line">
      <CommandButton command="import-glossary" label="Import…" look="primary" />
      <CommandButton command="new-glossary" look="" />
      {#if project}<CommandButton
          command="propose-entries"
          label="Propose entries from the documents"
          look=""
        />{/if}
    </div>
  </div>
{/if}

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(170px, 18vw, 280px) minmax(0, 1fr);
    height: 100%;
  }

  nav {
    overflow-y: auto;

    div {
      padding: 14px 8px 2px 16px;
    }

    h2 {
      padding: 14px 8px 6px 16px;
    }
  }

  .work {
    display: flex;
    flex-direction: column;
    border-left: 1px solid var(--line);
    background: var(--paper);
  }

  .heading {
    padding: 12px 8px 10px 14px;
    gap: 4px;

    h1 {
      font-size: var(--text-large);
    }
  }
</style>
