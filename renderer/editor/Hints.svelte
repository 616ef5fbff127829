<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import { useApp } from '../app/context.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import Keys from '../controls/Keys.svelte';
  import { counted } from '../text/format.ts';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();
  const selected = $derived(session.selection.numbers.size);
  const app = useApp();
  const givesWay = $derived(session.row?.waiting !== undefined && !session.row.held);
  // Not whether ghost text shows just now, which would make the bar flicker at every key.
  const completes = $derived(app.settings.completion && app.engine.state === 'ready');
</script>

<div class={{ selected }} role="group" aria-label="Segment commands">
  {#if session.working}
    <strong class="line small" role="status"><LoaderCircle class="spin" /> Changing segments…</strong>
  {:else if selected > 0}
    <strong class="small figures" role="status">{counted(selected, 'segment')}</strong>
    <CommandButton command="confirm" label="Confirm" />
    <CommandButton command="review" label="Review" />
    <CommandButton command="back-to-draft" label="Draft" />
    <CommandButton command="lock" label={session.row?.locked ? 'Unlock' : 'Lock'} />
    <CommandButton command="copy-source" />
    <CommandButton command="clear-target" label="Clear" />
    <button class="button quiet compact" onclick={() => session.selection.clear()}>
      Deselect <Keys shortcut="Esc" />
    </button>
  {:else}
    <CommandButton command="confirm" label="Confirm" />
    {#if givesWay}
      <span class="line soft small">Edit it <Keys shortcut="End" /></span>
      <span class="line soft small">Type to replace it</span>
      <CommandButton command="take-word" label="Take a word" />
    {:else if completes}
      <CommandButton command="take-word" label="Take a word" />
      <CommandButton command="take-completion" label="Take all" />
      <CommandButton command="alternatives" label="Alternatives" />
    {:else}
      <CommandButton command="next" label="Next" />
      <CommandButton command="copy-source" />
      <CommandButton command="find" label="Find" />
    {/if}
    {#if session.corrections?.size}
      <CommandButton command="undo-correction" label="Undo glossary" />
    {:else}
      <CommandButton command="insert-tag" label="Insert tag" />
      <CommandButton command="undo" />
    {/if}
    <CommandButton command="show-shortcuts" label="All keys" />
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    padding: 4px 9px;
    border-top: 1px solid var(--line);
    gap: 0 4px;
  }

  .selected {
    background: var(--accent-wash);
  }

  span {
    padding-inline: 8px;
    font-weight: 500;
    gap: 6px;
  }

  strong {
    line-height: 24px;
    padding-inline: 7px;
    color: var(--accent);
    font-weight: 600;
  }
</style>
