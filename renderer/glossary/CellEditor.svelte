<script lang="ts">
  import { untrack } from 'svelte';

  interface Props {
    label: string;
    value: string;
    /** Whether typing replaces `value`. */
    replaces: boolean;
    options?: Readonly<Record<string, string>>;
    /** `step` is to the cell on the right or left. With no value, the edit was given up. */
    onend: (value: string | undefined, step: number) => void;
  }

  const { label, value: initial, replaces, options, onend }: Props = $props();
  let value = $state(untrack(() => initial));
  let gone = false;

  function take(field: HTMLInputElement | HTMLSelectElement): () => void {
    field.focus();
    if (untrack(() => replaces) && field instanceof HTMLInputElement) field.select();
    return () => end(value);
  }

  function end(result: string | undefined, step = 0): void {
    if (gone) return;
    gone = true;
    onend(result, step);
  }

  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.isComposing || !['Enter', 'Tab', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    end(event.key === 'Escape' ? undefined : value, event.key === 'Tab' ? (event.shiftKey ? -1 : 1) : 0);
  }

  /** Going to another program, as to a dictionary, does not end the edit. */
  function onblur(): void {
    if (document.hasFocus()) end(value);
  }
</script>

{#if options}
  <select class="field" aria-label={label} bind:value {onkeydown} {onblur} {@attach take}>
    {#each Object.entries(options) as [option, name] (option)}<option value={option}>{name}</option>{/each}
  </select>
{:else}
  <input
    class="field"
    dir="auto"
    spellcheck="false"
    aria-label={label}
    bind:value
    {onkeydown}
    {onblur}
    {@attach take}
  />
{/if}

<style>
  .field {
    position: absolute;
    height: 100%;
    border-radius: 0;
    color: var(--ink);
    inset: 0;
  }
</style>
