<script lang="ts">
  import type { JobResult, ReviewFinding } from '../../electron/workbench/api.ts';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { useApp } from '../app/context.ts';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Pager from '../controls/Pager.svelte';
  import type { Session } from '../editor/session.svelte.ts';
  import { counted, messageOf } from '../text/format.ts';
  import ReviewItem from './ReviewItem.svelte';

  interface Props {
    session: Session;
    name: string;
    review: Extract<JobResult, { kind: 'review' }>;
  }

  const PAGE = 50;

  const { session, name, review }: Props = $props();
  const app = useApp();

  const urgency = ({ isConflict, problem }: ReviewFinding): number => (isConflict ? 0 : problem ? 1 : 2);
  const findings = untrack(() => review.findings.toSorted((a, b) => urgency(a) - urgency(b)));
  const changes = findings.filter(({ edit }) => edit?.change);
  const conflicts = findings.filter(({ isConflict }) => isConflict).length;
  const problems = findings.filter(({ problem }) => problem).length;
  const comments = findings.flatMap(({ edit }) => edit?.comments ?? []).length;
  const accepted = new SvelteSet(changes.filter(({ isConflict }) => !isConflict));

  let start = $state(0);
  let taking = $state(false);
  let failure = $state<string>();

  async function take(): Promise<void> {
    const chosen = findings.filter((finding) => accepted.has(finding));
    const edits = findings.flatMap((finding) =>
      finding.edit
        ? { ...finding.edit, change: accepted.has(finding) ? finding.edit.change : undefined }
        : [],
    );
    [taking, failure] = [true, undefined];
    try {
      await session.flush();
      const changed = await app.api.takeReview({ projectId: session.project.id, edits });
      const touched = edits.filter(({ change, comments }) => change ?? comments.length > 0);
      session.showOnly(
        'From the review',
        touched.map(({ segmentId }) => segmentId),
      );
      const missed = chosen.length - changed;
      app.notices.tell(
        `Took ${counted(changed, 'edit')} and ${counted(comments, 'comment')} from ${name}.` +
          (missed > 0
            ? ` ${counted(missed, 'segment')} had changed meanwhile, and stayed as they were.`
            : ''),
      );
      app.close();
    } catch (error) {
      [taking, failure] = [false, messageOf(error)];
    }
  }
</script>

<Dialog title="The review in {name}" wide onclose={app.close} onsubmit={take}>
  <p class="soft">
    {counted(changes.length, 'edit')}, {counted(comments, 'comment')} and {counted(
      review.unchanged,
      'segment',
    )} with nothing new. One undo reverses all the edits.
  </p>
  {#if conflicts > 0}
    <Callout>
      Since the export, you too have changed {counted(conflicts, 'segment')} that the reviewer edited. Your text
      stays unless you tick the edit.
    </Callout>
  {/if}
  {#if problems > 0}<Callout>{counted(problems, 'row')} cannot be taken. The reasons are below.</Callout>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul aria-label="The reviewer’s edits and comments" tabindex="0">
    {#each findings.slice(start, start + PAGE) as finding (finding)}
      <ReviewItem
        {finding}
        languages={session.project}
        bind:accepted={
          () => accepted.has(finding), (ticked) => (ticked ? accepted.add(finding) : accepted.delete(finding))
        }
      />
    {/each}
  </ul>
  {#if failure}<Callout failed>{failure}</Callout>{/if}
  {#snippet buttons()}
    {#if findings.length > PAGE}<Pager bind:start size={PAGE} total={findings.length} />{/if}
    <span class="grow"></span>
    <button type="button" class="button" onclick={app.close}>Cancel</button>
    <button class="button primary" data-first disabled={taking || accepted.size + comments === 0}>
      Take {counted(accepted.size, 'edit')}{comments > 0 ? ` and ${counted(comments, 'comment')}` : ''}
    </button>
  {/snippet}
</Dialog>

<style>
  ul {
    flex: 0 1 auto;
    min-height: 80px;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    list-style: none;
  }
</style>
