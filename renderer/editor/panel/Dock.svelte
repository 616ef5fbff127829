<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Component } from 'svelte';
  import { useApp } from '../../app/context.ts';
  import ChecksPanel from '../../checks/ChecksPanel.svelte';
  import IconButton from '../../controls/IconButton.svelte';
  import type { DockTab, Session } from '../session.svelte.ts';
  import Comments from './Comments.svelte';
  import Files from './Files.svelte';
  import History from './History.svelte';

  const TABS: Record<DockTab, { title: string; panel: Component<{ session: Session }> }> = {
    checks: { title: 'Checks', panel: ChecksPanel },
    comments: { title: 'Comments', panel: Comments },
    history: { title: 'History', panel: History },
    files: { title: 'Files', panel: Files },
  };
  const NAMES = Object.keys(TABS) as DockTab[];

  const { session }: { session: Session } = $props();
  const app = useApp();
  const counts: Partial<Record<DockTab, number>> = $derived({
    checks: app.checks.open(session.row).length,
    comments: session.row?.stored.comments.length,
    files: session.project.documents.length,
  });

  function onkeydown(event: KeyboardEvent, order: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    session.dock = NAMES.at((order + step) % NAMES.length);
    document.getElementById(`tab-${session.dock}`)?.focus();
  }
</script>

<div class="line strip">
  <div class="grow" role="tablist" aria-label="More on this segment">
    {#each NAMES as name, order (name)}
      <button
        id="tab-{name}"
        class="small"
        role="tab"
        aria-selected={session.dock === name}
        tabindex={name === (session.dock ?? NAMES[0]) ? 0 : -1}
        onclick={() => (session.dock = session.dock === name ? undefined : name)}
        onkeydown={(event) => onkeydown(event, order)}
      >
        {TABS[name].title}
        {#if counts[name]}<span class="soft figures">{counts[name]}</span>{/if}
      </button>
    {/each}
  </div>
  {#if session.dock}
    <IconButton label="Fold away" icon={ChevronDown} compact onclick={() => (session.dock = undefined)} />
  {/if}
</div>
{#if session.dock}
  {const Panel = $derived(TABS[session.dock].panel)}
  <div id="dock" role="tabpanel" tabindex="0" aria-labelledby="tab-{session.dock}"><Panel {session} /></div>
{/if}

<style>
  .strip {
    flex: none;
    height: 33px;
    padding-inline: 6px 4px;
    border-top: 1px solid var(--line);
    gap: 0;
  }

  [role='tablist'] {
    display: flex;
    height: 100%;
  }

  [role='tab'] {
    padding-inline: 7px;
    color: var(--ink-soft);
    font-weight: 550;
    outline-offset: -2px;
    white-space: nowrap;

    &:hover,
    &[aria-selected='true'] {
      color: var(--ink);
    }

    &[aria-selected='true'] {
      box-shadow: inset 0 -2px var(--accent);
    }
  }

  #dock {
    flex: none;
    height: 28vh;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    outline-offset: -2px;
  }
</style>
