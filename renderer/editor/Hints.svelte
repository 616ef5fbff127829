<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import CommandButton from '../commands/CommandButton.svelte';
  import Keys from '../controls/Keys.svelte';
  import { counted } from '../text/format.ts';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();
  const selected = $derived(session.selection.numbers.size);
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
    <CommandButton command="next" label="Next" />
    <CommandButton command="copy-source" />
    <CommandButton command="insert-tag" label="Insert tag" />
    <CommandButton command="undo" />
    <CommandButton command="find" label="Find" />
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

  strong {
    line-height: 24px;
    padding-inline: 7px;
    color: var(--accent);
    font-weight: 600;
  }
</style>
