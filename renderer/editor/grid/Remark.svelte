<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    icon: Component;
    warning?: boolean;
    children: Snippet;
  }

  const { icon: Icon, warning = false, children }: Props = $props();
</script>

<div class={['remark', warning ? 'warning' : 'soft']}>
  <Icon />
  <div class="grow">{@render children()}</div>
</div>

<style>
  .remark {
    display: flex;
    margin-top: 7px;
    gap: 5px;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
    white-space: pre-line;

    > :global(svg) {
      width: 13px;
      height: 17px;
    }
  }

  .warning {
    color: var(--warn);
    white-space: normal;
  }
</style>
