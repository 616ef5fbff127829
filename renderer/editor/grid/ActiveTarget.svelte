<script lang="ts">
  import { untrack } from 'svelte';
  import { useApp } from '../../app/context.ts';
  import { underlines } from '../../checks/underlines.svelte.ts';
  import { ghostText } from '../../suggestions/ghost.ts';
  import { typography } from '../../typography/plugins.svelte.ts';
  import { TargetEditor } from '../prose/target-editor.ts';
  import type { Row } from '../row.svelte.ts';
  import type { Session } from '../session.svelte.ts';

  const props: { session: Session; row: Row; number: number } = $props();
  // An editor belongs to one segment for life, whatever the props say while it is being taken down.
  const { session, row } = untrack(() => ({ ...props }));
  const app = useApp();

  function edit(element: HTMLElement): () => void {
    const ghost = ghostText({
      known: () => (!app.settings.completion ? undefined : row.suggestion ? [row.suggestion.target] : []),
      // The status bar tells of an engine that has failed.
      complete: (typed, brief) =>
        app.api.completeSegment({ segmentId: row.id, typed, brief }).catch(() => null),
    });
    const editor = new TargetEditor(element, {
      source: row.source,
      language: untrack(() => session.project.to),
      locked: row.locked,
      plugins: [...typography(app), ghost, underlines(app, row)],
      onedit: (target) => session.edit(row, target),
      onselect: () => (row.held = row.waiting),
      oncorrections: (corrections) => (session.corrections = corrections),
      onleave: (direction) => session.run(() => session.goBy(direction)),
      onblur: () => session.saver.save(),
    });
    session.editor = editor;
    $effect(() => editor.offer(row.shown, row.waiting));
    return () => {
      if (session.editor === editor) session.editor = undefined;
      editor.destroy();
    };
  }
</script>

<div class={['frame', { locked: row.locked }]} data-suggested={row.waiting?.origin}>
  <div
    class="segment"
    role="textbox"
    tabindex="0"
    aria-multiline="true"
    aria-readonly={row.locked}
    aria-label="Target of segment {props.number}"
    {@attach edit}
  ></div>
</div>

<style>
  .frame {
    display: grid;
    flex: 1;
    margin: -4px -8px;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--line-strong);

    &:focus-within {
      box-shadow: 0 0 0 1.5px var(--accent);
    }
  }

  .locked {
    background: none;
  }

  .segment {
    min-width: 0;
    padding: 4px 8px;
    outline: none;
    caret-color: var(--ink);
  }

  .frame .segment {
    overflow-wrap: anywhere;
  }
</style>
