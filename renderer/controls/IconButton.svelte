<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    label: string;
    icon: Component;
    onclick: () => void;
    compact?: boolean;
    disabled?: boolean;
  }

  const { label, icon: Icon, onclick, compact = false, disabled = false }: Props = $props();
</script>

<button
  type="button"
  class={['button quiet icon', { compact }]}
  aria-label={label}
  title={label}
  {disabled}
  {onclick}
>
  <Icon />
</button>
