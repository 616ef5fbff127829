<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `head` gives the heading cells, and `children` the rows. */
  const { label, head, children }: { label: string; head: Snippet; children: Snippet } = $props();
</script>

<!-- The keyboard must be able to scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-label={label} tabindex="0">
  <table>
    <thead><tr class="label">{@render head()}</tr></thead>
    <tbody>{@render children()}</tbody>
  </table>
</div>

<style>
  div {
    flex: auto;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
  }

  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;

    :global(:is(th, td)) {
      padding: 7px 14px 7px 0;
      border-bottom: 1px solid var(--line);
      font-weight: inherit;
      text-align: start;
      vertical-align: baseline;
      overflow-wrap: anywhere;

      &:first-child {
        padding-left: 14px;
      }
    }
  }

  thead {
    position: sticky;
    top: 0;
    background: var(--paper);
  }

  tbody {
    user-select: text;
  }
</style>
