<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    action: string;
    onconfirm: () => void;
    onclose: () => void;
    children: Snippet;
  }

  const { title, action, onconfirm, onclose, children }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose} onsubmit={confirm}>
  <p>{@render children()}</p>
  {#snippet buttons()}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button class="button danger">{action}</button>
  {/snippet}
</Dialog>
