<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useApp } from '../app/context.ts';
  import { keyFor } from '../commands/commands.ts';
  import { keyLabel } from '../commands/keys.ts';
  import Remark from '../editor/grid/Remark.svelte';
  import type { Row } from '../editor/row.svelte.ts';
  import { plainText } from '../editor/runs.ts';

  const MOST = 3;

  const { row, active }: { row: Row; active: boolean } = $props();
  const app = useApp();
  const { checks } = app;

  const findings = $derived.by(() => {
    // What is missing from half a sentence is no news.
    const isWhole =
      !row.touched || /\p{STerm}[\p{Pe}\p{Pi}\p{Pf}"']*$/u.test(plainText(checks.of(row)?.target ?? []));
    return checks
      .open(row)
      .filter(
        ({ check, spans }) =>
          check === 'tags' || (active && check !== 'spelling' && (isWhole || spans.length > 0)),
      );
  });
</script>

{#each findings.slice(0, MOST) as { key, check, message } (key)}
  <Remark icon={TriangleAlert} warning>
    {message}
    {#if active && check === 'tags' && message.includes('missing')}
      {keyLabel(keyFor(app, 'insert-tag') ?? '')} inserts the next.
    {/if}
  </Remark>
{/each}
