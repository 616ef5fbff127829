<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, action, children }: { title: string; action?: Snippet; children: Snippet } = $props();
</script>

<section class="stack" aria-label={title}>
  <div class="line">
    <h2 class="grow">{title}</h2>
    {@render action?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    padding: 10px 14px 16px;
    gap: 8px;
  }

  section:not(:last-child) {
    min-height: var(--section, 0);
    border-bottom: 1px solid var(--line);
  }

  div {
    height: 24px;
    margin-right: -6px;
  }
</style>
