<script lang="ts">
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';
  import SpellingSettings from './SpellingSettings.svelte';

  const app = useApp();

  function close(): void {
    app.dialog = undefined;
  }
</script>

<Dialog title="Spelling" onclose={close} onsubmit={close}>
  <SpellingSettings />
  {#snippet buttons()}<button class="button primary">Done</button>{/snippet}
</Dialog>
