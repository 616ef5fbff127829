<script lang="ts">
  import { useApp } from '../app/context.ts';
  import Callout from '../controls/Callout.svelte';
  import { counted, figure } from '../text/format.ts';
  import { Report } from './report.svelte.ts';
  import ReportDialog from './ReportDialog.svelte';

  const props: { projectId: number; documentId?: number } = $props();
  const { projectId, documentId } = $derived(props);
  const app = useApp();
  const report = new Report(app);
  $effect(() => report.start(projectId, documentId));

  // The export dialog counts the empty segments itself.
  const open = $derived(
    report.items.filter(({ dismissed, segment }) => !dismissed && segment.target.length > 0),
  );
  const kinds = $derived(
    Array.from(
      Map.groupBy(open, ({ check }) => check),
      ([check, { length }]) => `${report.titleOf(check).toLowerCase()} ${figure(length)}`,
    ),
  );

  function review(): void {
    if (app.session) app.open(ReportDialog, { session: app.session, documentId });
  }
</script>

<div aria-live="polite">
  {#if report.failure}
    <Callout>The translation could not be checked. {report.failure}</Callout>
  {:else if open.length > 0}
    <Callout>
      <strong>{counted(open.length, 'finding')}</strong>: {kinds.join(', ')}.
      <button type="button" class="link" onclick={review}>Open the check report</button>
    </Callout>
  {:else}
    <p class="soft quiet">
      {report.segments === undefined ? 'Checking the translation…' : 'The checks find nothing to correct.'}
    </p>
  {/if}
</div>

<style>
  /* As tall as the callout, so that the buttons below stay where they are. */
  .quiet {
    padding-block: 7px;
  }
</style>
