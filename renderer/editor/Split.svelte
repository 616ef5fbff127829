<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';
  import { directionOf } from '../text/languages.ts';
  import type { Row } from './row.svelte.ts';
  import { plainText } from './runs.ts';
  import type { Session } from './session.svelte.ts';

  const props: { session: Session; row: Row } = $props();
  const { session, row } = untrack(() => ({ ...props }));
  const app = useApp();
  const language = session.project.from;
  const text = plainText(row.source);

  /** After the first mark that is likeliest to end a sentence. */
  const likeliest = [/[.!?…]\s+|[。！？]/u, /[;:]\s+|[；：]/u, /,\s+|[，、]/u, /\s+/u]
    .map((mark) => mark.exec(text.trimEnd()))
    .map((found) => (found ? found.index + found[0].length : text.length))
    .find((end) => end < text.trimEnd().length);

  let offset = $state(likeliest ?? 0);
  const halves = $derived([text.slice(0, offset).trim(), text.slice(offset).trim()]);
  const isPossible = $derived(!halves.includes(''));

  function split(): void {
    if (!isPossible) return;
    const place = { segmentId: row.id, offset };
    flushSync(app.close);
    session.run(() => session.change((api) => api.splitSegment(place)));
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    offset = event.currentTarget.selectionStart;
    split();
  }
</script>

<Dialog title="Split segment {session.number}" onclose={app.close} onsubmit={split}>
  <label class="labelled">
    <span class="label">Put the caret where the second segment should begin</span>
    <!-- A field that is read-only would have no caret. -->
    <textarea
      class="field segment"
      lang={language}
      dir={directionOf(language)}
      spellcheck="false"
      data-first
      {onkeydown}
      onbeforeinput={(event) => event.preventDefault()}
      oninput={(event) => (event.currentTarget.value = text)}
      onselectionchange={(event) => (offset = event.currentTarget.selectionStart)}
      {@attach (field) => {
        field.value = text;
        field.setSelectionRange(likeliest ?? 0, likeliest ?? 0);
      }}></textarea>
  </label>
  <ul class="card" aria-label="The two segments" lang={language} dir={directionOf(language)}>
    {#each halves as half, order (order)}<li>{half}</li>{/each}
  </ul>
  {#if row.target.length > 0}<p class="soft">The translation stays with the first, as a draft.</p>{/if}
  {#snippet buttons()}
    <button type="button" class="button" onclick={app.close}>Cancel</button>
    <button class="button primary" disabled={!isPossible}>Split</button>
  {/snippet}
</Dialog>

<style>
  textarea {
    height: auto;
    max-height: 30vh;
    padding: 6px 9px;
    color: inherit;
    font-family: inherit;
    field-sizing: content;
    resize: none;
  }

  li {
    min-height: 34px;
    padding: 7px 10px;
  }
</style>
