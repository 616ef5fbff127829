<script lang="ts">
  import { closeHistory } from 'prosemirror-history';
  import { TextSelection } from 'prosemirror-state';
  import type { EditorView } from 'prosemirror-view';
  import { flushSync, untrack } from 'svelte';
  import type { Finding } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import type { Row } from '../editor/row.svelte.ts';
  import type { Session } from '../editor/session.svelte.ts';

  const WIDTH = 240;
  const TALLEST = 300;

  const props: { row: Row; view: EditorView; from: number; to: number; finding: Finding } = $props();
  const { row, view, from, to, finding } = untrack(() => ({ ...props }));
  const app = useApp();
  const { project } = app.session as Session;
  const { doc } = view.state;
  const word = doc.textBetween(from, to);
  const place = view.coordsAtPos(from);
  const isLow = place.bottom + TALLEST > innerHeight;

  let suggestions = $state.raw<readonly string[]>();
  let chosen = $state(0);
  void app.api
    .suggestSpellings({ projectId: project.id, word })
    .then((found) => (suggestions = found))
    .finally(() => (suggestions ??= []));

  const choices = $derived(
    suggestions && [
      ...suggestions.map((text) => ({ text, run: () => replace(text) })),
      { text: 'Add to my words', run: () => app.api.changeOwnWords({ language: project.to, add: [word] }) },
      { text: 'Dismiss here', run: () => app.checks.dismiss(row, finding) },
    ],
  );

  function replace(text: string): void {
    // A newer suggestion may have taken the text's place meanwhile.
    if (view.isDestroyed || !view.state.doc.eq(doc)) return;
    const tr = view.state.tr.insertText(text, from, to);
    // Tags that stood inside the word go after it.
    const end = from + text.length;
    doc.slice(from, to).content.forEach((node) => void (node.isText || tr.insert(tr.mapping.map(to), node)));
    view.dispatch(closeHistory(tr.setSelection(TextSelection.create(tr.doc, end))));
  }

  function close(): void {
    flushSync(() => (app.dialog = undefined));
    if (!view.isDestroyed) view.focus();
  }

  function pick(at: number): void {
    const choice = choices?.[at];
    if (!choice) return;
    close();
    void choice.run();
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step && choices) chosen = (chosen + step + choices.length) % choices.length;
    else if (event.key === 'Enter') pick(chosen);
    else return;
    event.preventDefault();
  }
</script>

<!-- Not closedby="any": that would take the end of the click that opened it for a click outside. -->
<dialog
  aria-label="Spelling of {word}"
  oncancel={close}
  onpointerdown={({ target, currentTarget }) => target === currentTarget && close()}
  style:width="{WIDTH}px"
  style:left="{Math.min(place.left, innerWidth - WIDTH - 8)}px"
  style:top={isLow ? 'auto' : `${place.bottom + 6}px`}
  style:bottom={isLow ? `${innerHeight - place.top + 4}px` : 'auto'}
  {@attach (dialog) => dialog.showModal()}
>
  <div
    class="options"
    role="listbox"
    tabindex="0"
    aria-label="Corrections"
    aria-busy={!choices}
    aria-activedescendant={choices && `spelling-${chosen}`}
    {onkeydown}
  >
    {#each choices ?? [] as { text }, at (at)}
      {const isWord = $derived(at < (suggestions?.length ?? 0))}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
      <div
        id="spelling-{at}"
        class={{ word: isWord }}
        role="option"
        lang={isWord ? project.to : undefined}
        aria-selected={at === chosen}
        onmousemove={() => (chosen = at)}
        onclick={() => pick(at)}
      >
        <bdi class="clip">{text}</bdi>
      </div>
    {/each}
  </div>
  {#if !suggestions?.length}
    <p class="soft small">{suggestions ? 'The dictionary has nothing close.' : 'Looking for corrections…'}</p>
  {/if}
</dialog>

<style>
  dialog {
    right: auto;
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;

    &::backdrop {
      background: none;
    }
  }

  .options {
    outline: none;
  }

  .word {
    font-weight: 600;
  }

  p {
    padding: 2px 12px 8px;
  }
</style>
