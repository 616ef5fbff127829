<script lang="ts" module>
  export interface Choice {
    readonly text: string;
    /** Set for a word of the target, as against a command. */
    readonly language?: string;
    run(): unknown;
  }
</script>

<script lang="ts">
  import { flushSync } from 'svelte';
  import { useApp } from '../app/context.ts';

  const WIDTH = 240;
  const TALLEST = 380;

  interface Props {
    title: string;
    /** Where the word begins in the window. */
    place: { left: number; top: number; bottom: number };
    /** Undefined while they are being looked for. */
    choices: readonly Choice[] | undefined;
    remark?: string;
  }

  const { title, place, choices, remark }: Props = $props();
  const app = useApp();
  const isLow = $derived(place.bottom + TALLEST > innerHeight && place.top > innerHeight / 2);
  let chosen = $state(0);

  function close(): void {
    flushSync(app.close);
    app.session?.editor?.focus();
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

<dialog
  aria-label={title}
  closedby="any"
  oncancel={close}
  style:width="{WIDTH}px"
  style:left="{Math.min(place.left, innerWidth - WIDTH - 8)}px"
  style:top={isLow ? 'auto' : `${place.bottom + 6}px`}
  style:bottom={isLow ? `${innerHeight - place.top + 4}px` : 'auto'}
  {@attach (dialog) => dialog.showModal()}
>
  <p class="title soft small clip" aria-hidden="true">{title}</p>
  <div
    class="options"
    role="listbox"
    tabindex="0"
    aria-label={title}
    aria-busy={!choices}
    aria-activedescendant={choices?.length ? `word-${chosen}` : undefined}
    {onkeydown}
  >
    {#each choices ?? [] as { text, language }, at (at)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
      <div
        id="word-{at}"
        class={{ word: language }}
        role="option"
        lang={language}
        aria-selected={at === chosen}
        {@attach (option) => void (at === chosen && option.scrollIntoView({ block: 'nearest' }))}
        onmousemove={() => (chosen = at)}
        onclick={() => pick(at)}
      >
        <bdi class="clip">{text}</bdi>
      </div>
    {/each}
  </div>
  {#if remark}<p class="soft small">{remark}</p>{/if}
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
    max-height: min(380px, 45vh);
    outline: none;
  }

  .word {
    font-weight: 600;
  }

  p {
    padding: 2px 12px 8px;
  }

  .title {
    padding-block: 8px 0;
  }
</style>
