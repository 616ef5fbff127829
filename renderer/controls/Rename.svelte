<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    thing: string;
    name: string;
    onrename: (name: string) => void;
    onclose: () => void;
  }

  const { thing, name: current, onrename, onclose }: Props = $props();
  let name = $state(untrack(() => current));

  function rename(): void {
    if (!name.trim()) return;
    onrename(name.trim());
    onclose();
  }
</script>

<Dialog title="Rename {thing}" {onclose} onsubmit={rename}>
  <input
    class="field"
    aria-label="Name of the {thing}"
    required
    bind:value={name}
    onfocus={(event) => event.currentTarget.select()}
  />
  {#snippet buttons()}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button class="button primary">Rename</button>
  {/snippet}
</Dialog>
