<script lang="ts">
  import { keyLabel } from '../commands/keys.ts';

  const { shortcut }: { shortcut: string } = $props();
</script>

<kbd aria-hidden="true">{keyLabel(shortcut)}</kbd>

<style>
  kbd {
    flex: none;
    padding: 0 5px;
    border: 1px solid color-mix(in srgb, currentColor 28%, transparent);
    border-radius: 4px;
    font: 450 11px / 16px var(--font);
    white-space: nowrap;
  }
</style>
