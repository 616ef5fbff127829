<script lang="ts">
  import { flushSync } from 'svelte';
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';
  import { figure } from '../text/format.ts';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();
  const app = useApp();
  let number = $state<number>();

  function go(): void {
    const [owner, wanted] = [session, number];
    flushSync(app.close);
    owner.run(() => owner.goToNumber(wanted));
  }
</script>

<Dialog title="Go to segment" onclose={app.close} onsubmit={go}>
  <label class="labelled">
    <span class="label">Number, from 1 to {figure(session.outline.segments)}</span>
    <input
      class="field"
      type="number"
      min="1"
      max={session.outline.segments}
      required
      data-first
      bind:value={number}
    />
  </label>
  {#snippet buttons()}
    <button type="button" class="button" onclick={app.close}>Cancel</button>
    <button class="button primary">Go</button>
  {/snippet}
</Dialog>
