<script lang="ts">
  import type { Segment } from '../../electron/workbench/api.ts';
  import Runs from '../editor/Runs.svelte';
  import { plainText } from '../editor/runs.ts';

  /** The phrase is marked or, where it is not whole, each of its words. */
  const { segment, language, search }: { segment: Segment; language: string; search: string } = $props();

  const hits = $derived.by(() => {
    const words = search
      .split(/\s+/)
      .filter(Boolean)
      .map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
    if (words.length === 0) return [];
    const [phrases, apart] = ['\\s+', '|'].map((between) =>
      Array.from(plainText(segment).matchAll(new RegExp(words.join(between), 'giu')), (found) => ({
        start: found.index,
        end: found.index + found[0].length,
      })),
    );
    return phrases.length > 0 ? phrases : apart;
  });
</script>

<div><Runs {segment} {language} {hits} /></div>

<style>
  div {
    --text-segment: 13.5px;

    :global(.hit) {
      border-radius: 3px;
      background: light-dark(#ffe58a, #6b5410);
      text-decoration: none;
    }
  }
</style>
