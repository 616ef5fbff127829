<script lang="ts">
  import CaseSensitive from '@lucide/svelte/icons/case-sensitive';
  import Regex from '@lucide/svelte/icons/regex';
  import Replace from '@lucide/svelte/icons/replace';
  import WholeWord from '@lucide/svelte/icons/whole-word';
  import X from '@lucide/svelte/icons/x';
  import { useApp } from '../app/context.ts';
  import { keyFor } from '../commands/commands.ts';
  import { shortcutOf } from '../commands/keys.ts';
  import Callout from '../controls/Callout.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Keys from '../controls/Keys.svelte';
  import { figure } from '../text/format.ts';
  import { replaceFound } from './changes.ts';
  import type { Session } from './session.svelte.ts';

  const PAUSE_MS = 200;

  const SWITCHES = [
    { name: 'matchCase', label: 'Match case', icon: CaseSensitive },
    { name: 'wholeWords', label: 'Whole words', icon: WholeWord },
    { name: 'regex', label: 'Regular expression', icon: Regex },
  ] as const;

  const CHOICES = [
    { name: 'side', label: 'Search in', any: 'Both sides', options: { source: 'Source', target: 'Target' } },
    {
      name: 'state',
      label: 'Status',
      any: 'Any status',
      options: {
        unconfirmed: 'Unconfirmed',
        empty: 'No target',
        draft: 'Draft',
        confirmed: 'Confirmed',
        reviewed: 'Reviewed',
        locked: 'Locked',
        unlocked: 'Not locked',
      },
    },
    {
      name: 'origin',
      label: 'Origin',
      any: 'Any origin',
      options: { typed: 'Typed', memory: 'Memory', machine: 'Machine', imported: 'Imported' },
    },
    {
      name: 'trait',
      label: 'Kind',
      any: 'Any kind',
      options: {
        repeated: 'Repeats',
        unrepeated: 'Each text once',
        commented: 'Commented',
        revised: 'Changed in review',
      },
    },
  ] as const;

  const { session }: { session: Session } = $props();
  const app = useApp();
  const { finder, outline } = $derived(session);
  const isReplacing = $derived(finder.mode === 'replace');

  let findField: HTMLInputElement;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Makes the grid follow now, if it has yet to. */
  function catchUp(): void {
    clearTimeout(timer);
    const isBehind = (): boolean => JSON.stringify(finder.filter) !== JSON.stringify(finder.applied);
    if (!isBehind()) finder.fault = undefined;
    else session.run(() => (isBehind() ? finder.apply() : undefined));
  }

  $effect(() => {
    void finder.filter;
    timer = setTimeout(catchUp, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  function replace(reach: 'all' | 'here'): void {
    catchUp();
    session.run(() => (finder.fault ? undefined : replaceFound(session, app, reach)));
  }

  function onkeydown(event: KeyboardEvent): void {
    const field = event.target as HTMLElement;
    const shortcut = event.isComposing ? '' : shortcutOf(event);
    if (shortcut === 'Escape') {
      field.blur();
      finder.close();
    } else if (shortcut === keyFor(app, 'find')) {
      finder.mode = 'find';
      findField.select();
    } else if (shortcut === keyFor(app, 'replace')) {
      finder.mode = 'replace';
    } else if (shortcut === 'Mod+Enter' && isReplacing) {
      replace('all');
    } else if (shortcut === 'Enter' && field.id === 'replacement') {
      replace('here');
    } else if (shortcut === 'Enter' && !(field instanceof HTMLButtonElement)) {
      field.blur();
      catchUp();
      session.run(() => (session.row && !finder.fault ? undefined : field.focus()));
    } else return;
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div id="find" class="stack small" role="search" data-own-keys data-region {onkeydown}>
  <div class="fields">
    <input
      bind:this={findField}
      class="field"
      aria-label="Find"
      placeholder={isReplacing ? 'Find in targets' : 'Find'}
      dir="auto"
      spellcheck="false"
      data-first
      bind:value={finder.search.text}
    />
    {#if isReplacing}
      <input
        id="replacement"
        class="field"
        aria-label="Replace with"
        placeholder={finder.search.regex ? 'Replace with; $1 is the first group' : 'Replace with'}
        dir="auto"
        spellcheck="false"
        bind:value={finder.replacement}
      />
    {/if}
    <div class="line options-line">
      <span class="switches">
        {#each SWITCHES as { name, label, icon: Icon } (name)}
          <button
            class="button quiet compact icon"
            aria-label={label}
            title={label}
            aria-pressed={finder.search[name]}
            onclick={() => (finder.search[name] = !finder.search[name])}
          >
            <Icon />
          </button>
        {/each}
      </span>
      {#each CHOICES as { name, label, any, options } (name)}
        {#if name !== 'side' || !isReplacing}
          <select
            class={['field', { chosen: finder.choices[name] }]}
            aria-label={label}
            bind:value={finder.choices[name]}
          >
            <option value={undefined}>{any}</option>
            {#each Object.entries(options) as [value, text] (value)}<option {value}>{text}</option>{/each}
          </select>
        {/if}
      {/each}
      {#if finder.listed}
        <button
          class="badge line"
          title="Show the other segments too"
          onclick={() => (finder.listed = undefined)}
        >
          {finder.listed.label}
          <X />
        </button>
      {/if}
      <span class="count soft figures" role="status">
        {#if finder.applied}{figure(outline.shown.length)} of {figure(outline.segments)}{/if}
      </span>
      <span class="switches">
        {#if !isReplacing}
          <IconButton label="Replace" icon={Replace} compact onclick={() => (finder.mode = 'replace')} />
        {/if}
        <IconButton label="Close and show all segments" icon={X} compact onclick={() => finder.close()} />
      </span>
    </div>
    {#if isReplacing}
      <div class="line">
        <button class="button compact" disabled={!finder.search.text} onclick={() => replace('here')}>
          Replace in this segment <Keys shortcut="Enter" />
        </button>
        <button class="button compact" disabled={!finder.search.text} onclick={() => replace('all')}>
          Replace all <Keys shortcut="Mod+Enter" />
        </button>
      </div>
    {/if}
  </div>
  {#if finder.fault}<Callout failed>{finder.fault}</Callout>{/if}
</div>

<style>
  #find {
    --control: 26px;
    flex: none;
    padding: 7px 8px 7px 12px;
    border-bottom: 1px solid var(--line);
    background: var(--canvas);
    gap: 6px;
  }

  .fields {
    display: grid;
    grid-template-columns: minmax(140px, 26%) minmax(0, 1fr);
    gap: 6px;
  }

  input {
    grid-column: 1;
    font-size: var(--text);
  }

  .options-line {
    flex-wrap: wrap;
    grid-area: 1 / 2;
    gap: 6px;
  }

  .switches {
    display: flex;
    gap: 2px;
  }

  select.field {
    width: auto;
    padding-right: 24px;
    background-position-x: right 5px;
    field-sizing: content;
  }

  .chosen,
  .button[aria-pressed='true'] {
    border-color: var(--accent);
    background-color: var(--accent-wash);
    color: var(--accent);
  }

  .badge {
    height: 24px;
    gap: 4px;
  }

  .count {
    flex: 1;
    text-align: end;
    white-space: nowrap;
  }
</style>
