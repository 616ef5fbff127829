<script lang="ts">
  import type { RevisionView } from '../../../electron/workbench/api.ts';
  import { useApp } from '../../app/context.ts';
  import Diff from '../../controls/Diff.svelte';
  import { timeAgo } from '../../text/format.ts';
  import { ORIGINS } from '../origins.ts';
  import { sameRuns } from '../runs.ts';
  import type { Session } from '../session.svelte.ts';

  const { session }: { session: Session } = $props();
  const app = useApp();
  const { row } = $derived(session);
  let listed = $state.raw<{ segmentId: number; revisions: readonly RevisionView[] }>();

  $effect(() => {
    const segmentId = row?.stored.id;
    if (segmentId)
      void app.api.listRevisions({ segmentId }).then((revisions) => (listed = { segmentId, revisions }));
  });

  const revisions = $derived(listed?.segmentId === row?.id ? listed?.revisions : undefined);

  function restore(segmentId: number, revisionId: number): void {
    session.run(() => session.change((api) => api.restoreRevision({ segmentId, revisionId })));
  }
</script>

{#if row && revisions?.length}
  <ul class="stack" aria-label="History of segment {session.number}">
    {#each revisions as { id, step, target, status, origin, diff } (id)}
      <li>
        <div class="line small">
          <span class="grow soft">
            <strong>{step?.name ?? 'At first'}</strong>
            {#if origin && status !== 'empty'}· {ORIGINS[origin]}{/if}
            {#if step}· {timeAgo(step.at, Date.now())}{/if}
          </span>
          {#if !row.locked && target.length > 0 && !sameRuns(target, row.target)}
            <button class="button quiet compact" onclick={() => restore(row.id, id)}>Restore</button>
          {/if}
        </div>
        <Diff {diff} language={session.project.to} />
      </li>
    {/each}
  </ul>
{:else if revisions}
  <p class="soft">Nothing has changed in this segment yet. Each version that you write is kept here.</p>
{/if}

<style>
  ul,
  p {
    padding: 10px 14px;
    gap: 6px;
  }

  .line {
    min-height: 24px;
    margin-right: -6px;
  }

  strong {
    color: var(--ink);
    font-weight: 550;
  }
</style>
