<script lang="ts">
  import CommandButton from '../commands/CommandButton.svelte';
  import Callout from '../controls/Callout.svelte';
  import Grid from './grid/Grid.svelte';
  import KeyCatcher from './KeyCatcher.svelte';
  import Files from './panel/Files.svelte';
  import Glossary from './panel/Glossary.svelte';
  import Matches from './panel/Matches.svelte';
  import SuggestionPanel from './panel/SuggestionPanel.svelte';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();

  $effect(() => {
    void session.rows.generation;
    void session.findHits();
  });

  /** A click on a button leaves the caret in the segment. */
  function keepCaret(event: MouseEvent): void {
    const target = event.target as Element;
    if (target.closest('button') && !target.closest('dialog')) event.preventDefault();
  }
</script>

<svelte:window onmousedown={keepCaret} />

<div class="editor">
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
    {#if session.outline.segments > 0}
      <Grid {session} />
      <div class="hints" role="group" aria-label="Segment commands">
        <CommandButton command="confirm" label="Confirm" />
        <CommandButton command="next" label="Next" />
        <CommandButton command="previous" label="Previous" />
        <CommandButton command="copy-source" />
        <CommandButton command="insert-tag" />
      </div>
    {:else}
      <div class="stack empty">
        <h2>Nothing to translate yet</h2>
        <p class="soft">Drop in a Word, XLIFF or text file, and its sentences appear here.</p>
        <CommandButton command="open-documents" label="Choose files…" look="primary" />
      </div>
    {/if}
  </div>
  <aside aria-label="Help with this segment">
    <SuggestionPanel {session} />
    <Matches {session} />
    <Glossary {session} />
    <Files {session} />
  </aside>
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--panel);
    height: 100%;
  }

  .work {
    display: flex;
    flex-direction: column;
    background: var(--paper);
  }

  .unsaved {
    padding: 8px 8px 0;
  }

  .hints {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    padding: 4px 9px;
    border-top: 1px solid var(--line);
    gap: 0 6px;
  }

  .empty {
    align-items: center;
    margin: auto;
  }

  aside {
    /* Sections keep their places from one segment to the next. */
    --section: 160px;
    overflow-y: auto;
    border-left: 1px solid var(--line);
  }
</style>
