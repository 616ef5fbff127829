<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useApp } from '../app/context.ts';
  import type { Row } from '../editor/row.svelte.ts';
  import { counted } from '../text/format.ts';

  const { row }: { row: Row } = $props();
  const app = useApp();
  const { checks } = app;
  const findings = $derived(checks.open(row));

  $effect(() => {
    // The segment that the cursor has just left may now disagree with this one.
    void [row.shown, row.locked, checks.version, app.session?.row];
    return checks.request(row);
  });

  $effect(() => {
    const shown = row;
    return () => checks.forget(shown);
  });
</script>

{#if findings.length > 0}
  <span
    role="img"
    aria-label={counted(findings.length, 'finding')}
    title={findings.map(({ message }) => message).join('\n')}
  >
    <TriangleAlert />
  </span>
{/if}

<style>
  span {
    display: flex;
    color: var(--warn);
  }
</style>
