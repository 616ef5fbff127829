<script lang="ts">
  import { useApp } from '../app/context.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import { runCommand } from '../commands/commands.ts';
  import { shortcutOf } from '../commands/keys.ts';
  import Callout from '../controls/Callout.svelte';
  import Preview from '../preview/Preview.svelte';
  import { preview } from '../preview/state.svelte.ts';
  import FindBar from './FindBar.svelte';
  import Grid from './grid/Grid.svelte';
  import Hints from './Hints.svelte';
  import KeyCatcher from './KeyCatcher.svelte';
  import Dock from './panel/Dock.svelte';
  import Glossary from './panel/Glossary.svelte';
  import Matches from './panel/Matches.svelte';
  import SuggestionPanel from './panel/SuggestionPanel.svelte';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();
  const app = useApp();

  $effect(() => {
    void session.rows.generation;
    void session.findHits();
  });

  /** A click on a button leaves the caret in the segment. */
  function keepCaret(event: MouseEvent): void {
    const target = event.target as Element;
    if (target.closest('button') && !target.closest('dialog')) event.preventDefault();
  }

  function foldDock(): void {
    session.editor?.focus();
    session.dock = undefined;
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.isComposing || target.closest('dialog, #find')) return;
    const shortcut = shortcutOf(event);
    if (shortcut === 'Escape' && target.closest('#dock, [role=tablist]')) foldDock();
    else if (shortcut === 'Escape' && session.selection.numbers.size > 0) session.selection.clear();
    else if (shortcut === 'Mod+Shift+Z' && !target.closest('[data-own-keys]')) runCommand(app, 'redo');
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window onmousedown={keepCaret} />

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div class={['editor', { previewed: preview.shown }]} {onkeydowncapture}>
  <div class="work">
    <KeyCatcher {session} />
    {#if session.saveState.state === 'failed'}
      <div class="unsaved">
        <Callout failed>
          <strong>Your latest typing is not saved.</strong>
          {session.saveState.cause} The text is kept in this window, and Tulka keeps trying.
        </Callout>
      </div>
    {/if}
    {#if session.finder.mode}<FindBar {session} />{/if}
    {#if session.outline.shown.length > 0}
      <Grid {session} />
      <Hints {session} />
    {:else if session.outline.segments > 0}
      <div class="stack empty">
        <h2>No segment passes the filter</h2>
        <button class="button" onclick={() => session.finder.close()}>Show all segments</button>
      </div>
    {:else}
      <div class="stack empty">
        <h2>Nothing to translate yet</h2>
        <p class="soft">Drop in a Word, XLIFF or text file, and its sentences appear here.</p>
        <CommandButton command="open-documents" label="Choose files…" look="primary" />
      </div>
    {/if}
  </div>
  {#if preview.shown}<Preview {session} />{/if}
  <aside aria-label="Help with this segment">
    <div class="sections">
      <SuggestionPanel {session} />
      <Matches {session} />
      <Glossary {session} />
    </div>
    <Dock {session} />
  </aside>
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--panel);
    height: 100%;
  }

  .previewed {
    grid-template-rows: minmax(0, 3fr) minmax(0, 2fr);

    aside {
      grid-area: 1 / -2 / -1 / -1;
    }

    @media (min-width: 1700px) {
      grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr) var(--panel);
    }
  }

  .work {
    display: flex;
    flex-direction: column;
    background: var(--paper);
  }

  .unsaved {
    padding: 8px 8px 0;
  }

  .empty {
    align-items: center;
    margin: auto;
  }

  aside {
    display: flex;
    flex-direction: column;
    border-left: 1px solid var(--line);
  }

  .sections {
    /* Sections keep their places from one segment to the next. */
    --section: 19vh;
    flex: 1;
    overflow-y: auto;
  }
</style>
