<script lang="ts">
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';
  import SpellingSettings from './SpellingSettings.svelte';

  const app = useApp();
</script>

<Dialog title="Spelling" onclose={app.close} onsubmit={app.close}>
  <SpellingSettings />
  {#snippet buttons()}<button class="button primary">Done</button>{/snippet}
</Dialog>
