<script lang="ts">
  import type { WordDiff } from '../../electron/workbench/api.ts';
  import { directionOf } from '../text/languages.ts';

  const ELEMENTS = { same: 'span', removed: 'del', added: 'ins' };

  const { diff, language }: { diff: WordDiff; language: string } = $props();
</script>

<p class="diff" lang={language} dir={directionOf(language)}>
  {#each diff as { kind, text }, at (at)}
    <svelte:element this={ELEMENTS[kind]} class={kind}>{text}</svelte:element>
  {/each}
</p>

<style>
  p {
    overflow-wrap: anywhere;
    user-select: text;
  }

  .removed,
  .added {
    padding-inline: 1px;
    border-radius: 3px;
  }

  .removed {
    background: var(--bad-wash);
    color: var(--bad);
  }

  .added {
    background: var(--good-wash);
    color: var(--good);
    text-underline-offset: 3px;
  }

  .removed + .added {
    margin-inline-start: 3px;
  }
</style>
