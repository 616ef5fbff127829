<script lang="ts">
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';
  import type { Session } from '../editor/session.svelte.ts';
  import { closeDialog } from './close.ts';
  import Hits from './Hits.svelte';

  const { session }: { session: Session } = $props();
  const app = useApp();
  const STEPS: Record<string, number | undefined> = {
    ArrowUp: -1,
    ArrowLeft: -1,
    ArrowDown: 1,
    ArrowRight: 1,
  };

  const onclose = (): void => closeDialog(app);

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
    buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
  }
</script>

<Dialog title="Terms in this segment" {onclose} onsubmit={onclose}>
  <div role="presentation" {onkeydown}><Hits {session} oninsert={(term) => closeDialog(app, term)} /></div>
  {#snippet buttons()}
    <span class="soft small grow">The arrow keys choose. Enter inserts or edits.</span>
    <button class="button">Close</button>
  {/snippet}
</Dialog>

<style>
  div {
    padding-right: 6px;
  }
</style>
