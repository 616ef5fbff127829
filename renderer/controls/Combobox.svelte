<script lang="ts" generics="T">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    search: (query: string) => readonly T[];
    onpick: (option: T) => void;
    row: Snippet<[T]>;
    /** What the field shows at rest. Without it, the list is always open, below the field. */
    chosen?: string;
  }

  const { label, search, onpick, row, chosen }: Props = $props();
  const id = $props.id();

  let query = $state<string>();
  let dropped = $state(false);
  let index = $state(0);
  const floating = $derived(chosen !== undefined);
  const open = $derived(dropped || !floating);
  const options = $derived(open ? search(query ?? '') : []);

  $effect(() => document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: 'nearest' }));

  function rest(): void {
    if (floating) [query, dropped, index] = [undefined, false, 0];
  }

  function pick(option: T | undefined): void {
    if (option === undefined) return;
    rest();
    onpick(option);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Tab' && query && floating) return pick(options[index]);
    if (event.key === 'ArrowDown' && !open) dropped = true;
    else if (event.key === 'ArrowDown') index = Math.min(index + 1, options.length - 1);
    else if (event.key === 'ArrowUp') index = Math.max(index - 1, 0);
    else if (event.key === 'Enter' && open) pick(options[index]);
    else if (event.key === 'Escape' && dropped && floating) rest();
    else return;
    event.preventDefault();
  }

  function float(list: HTMLElement): void {
    if (floating) list.showPopover();
  }
</script>

<input
  class={['field', { floating }]}
  role="combobox"
  aria-label={label}
  aria-autocomplete="list"
  aria-expanded={options.length > 0}
  aria-controls={id}
  aria-activedescendant={options.length > 0 ? `${id}-${index}` : undefined}
  placeholder="Type to search"
  spellcheck="false"
  style:anchor-name="--{id}"
  bind:value={() => query ?? chosen ?? '', (text) => ([query, dropped, index] = [text, true, 0])}
  onfocus={(event) => event.currentTarget.select()}
  onclick={() => (dropped = true)}
  onblur={rest}
  {onkeydown}
/>
{#if floating}<span class="chevron soft"><ChevronDown /></span>{/if}
{#if open}
  <div popover={floating ? 'manual' : undefined} style:position-anchor="--{id}" {@attach float}>
    {#if options.length === 0}
      <p class="soft" role="status">Nothing matches “{query}”.</p>
    {:else}
      <div
        {id}
        class="options"
        role="listbox"
        aria-label="Matches"
        tabindex="-1"
        onmousedown={(event) => event.preventDefault()}
      >
        {#each options as option, at (at)}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
          <div
            id="{id}-{at}"
            role="option"
            aria-selected={at === index}
            onmousemove={() => (index = at)}
            onclick={() => pick(option)}
          >
            {@render row(option)}
          </div>
        {/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  input:not(.floating) {
    height: 46px;
    padding: 0 12px;
    border-width: 0 0 1px;
    border-radius: 0;
    outline: none;
    background: none;
    font-size: 15px;
  }

  .chevron {
    display: flex;
    align-items: center;
    align-self: end;
    height: var(--control);
    margin: calc(-1 * var(--control)) 8px 0 0;
    pointer-events: none;
  }

  .options {
    max-height: 380px;
  }

  [popover] {
    width: max(anchor-size(width), 270px);
    margin: 4px 0;
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;
    inset: auto;
    position-area: bottom span-right;
    position-try: flip-block;

    .options {
      max-height: 250px;
    }
  }

  p {
    padding: 10px 12px;
  }
</style>
