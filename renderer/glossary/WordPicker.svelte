<script lang="ts">
  import type { Span } from '../../electron/workbench/api.ts';
  import { clamp } from '../controls/list-keys.ts';
  import { directionOf } from '../text/languages.ts';

  interface Props {
    text: string;
    language: string;
    picked: Span | undefined;
    onpick: (span: Span) => void;
    /** Whether it has the keyboard at first. */
    first: boolean;
  }

  const { text, language, picked, onpick, first }: Props = $props();
  const id = $props.id();
  const direction = $derived(directionOf(language));
  const pieces = $derived([...new Intl.Segmenter(language, { granularity: 'word' }).segment(text)]);
  const words = $derived(pieces.filter(({ isWordLike }) => isWordLike));
  let anchor = -1;
  let head = $state(-1);

  function pick(word: number, extend: boolean): void {
    head = clamp(word, words.length);
    if (!extend || anchor < 0) anchor = head;
    const [from, to] = [words[Math.min(anchor, head)], words[Math.max(anchor, head)]];
    if (from) onpick({ start: from.index, end: to.index + to.segment.length });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') return (event.target as Element).closest('form')?.requestSubmit();
    const ahead = direction === 'rtl' ? -1 : 1;
    const word = { ArrowRight: head + ahead, ArrowLeft: head - ahead, Home: 0, End: words.length }[event.key];
    if (word === undefined) return;
    event.preventDefault();
    pick(word, event.shiftKey);
  }
</script>

<div class="labelled">
  <span class="label" id="{id}-label">
    Pick source words with the arrow keys or a click. Shift takes in more.
  </span>
  <div
    class="segment card"
    role="listbox"
    tabindex="0"
    lang={language}
    dir={direction}
    aria-labelledby="{id}-label"
    aria-orientation="horizontal"
    aria-multiselectable="true"
    aria-activedescendant={head >= 0 ? `${id}-${head}` : undefined}
    data-first={first ? '' : undefined}
    {onkeydown}
  >
    {#each pieces as piece (piece.index)}
      {const word = $derived(words.indexOf(piece))}
      {const chosen = $derived(
        !!picked && piece.index < picked.end && picked.start < piece.index + piece.segment.length,
      )}
      {#if word < 0}
        <span class={{ chosen }} aria-hidden="true">{piece.segment}</span>
      {:else}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
        <span
          id="{id}-{word}"
          class={{ chosen }}
          role="option"
          aria-selected={chosen}
          onclick={(event) => pick(word, event.shiftKey)}
        >
          {piece.segment}
        </span>
      {/if}
    {/each}
  </div>
</div>

<style>
  .segment {
    max-height: 130px;
    padding: 6px 9px;
    overflow-y: auto;
    border-radius: var(--radius);
    outline-offset: -1px;
    user-select: none;
  }

  [role='option'] {
    cursor: pointer;
  }

  .chosen {
    background: var(--selection);
  }
</style>
