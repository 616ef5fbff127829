<script lang="ts">
  import { untrack } from 'svelte';
  import type { DocumentView, UpdateSummary } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Diff from '../controls/Diff.svelte';
  import type { Session } from '../editor/session.svelte.ts';
  import { counted, figure, fileName } from '../text/format.ts';
  import DroppedTable from './DroppedTable.svelte';
  import { Task } from './task.svelte.ts';
  import TaskState from './TaskState.svelte';

  const FATES = [
    ['unchanged', 'Unchanged', 'keep their translation, status, comments and history'],
    ['changed', 'Changed', 'get their old translation as a draft, and show the change'],
    ['added', 'New', 'are to be translated'],
    ['removed', 'Removed', 'leave the project'],
  ] as const;

  const props: { session: Session; file: DocumentView; path: string } = $props();
  const { session, file, path } = untrack(() => ({ ...props }));
  const app = useApp();
  const task = new Task(app);
  const version = { documentId: file.id, path };
  let summary = $state.raw<UpdateSummary>();

  async function compare(): Promise<void> {
    summary = (await task.run<'comparison'>(() => app.api.compareVersion(version)))?.summary;
  }

  async function takeIn({ seal }: UpdateSummary): Promise<void> {
    summary = undefined;
    const result = await task.run<'update'>(() => app.api.updateDocument({ ...version, seal }));
    if (!result) return;
    if (app.session === session) {
      await session.idle();
      app.session = undefined;
      await app.openProject(session.project.id);
    }
    task.close();
    const { changed, added } = result.summary;
    app.notices.tell(
      `Took in ${fileName(path)}: ${counted(changed, 'segment')} changed, ${figure(added)} new.`,
    );
  }

  void compare();
</script>

<Dialog
  title="New version of {file.name}"
  wide
  onclose={task.close}
  onsubmit={() => (summary ? takeIn(summary) : compare())}
>
  <p>Compared with <strong>{fileName(path)}</strong></p>
  {#if summary}
    {const { unchanged, changed, dropped, firstChanges, firstDropped } = $derived(summary)}
    <table class="figures">
      <tbody>
        {#each FATES as [kind, title, fate] (kind)}
          <tr>
            <th scope="row">{title}</th>
            <td class="count">{figure(summary[kind])}</td>
            <td class="soft">{summary[kind] > 0 ? fate : ''}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if unchanged + changed === 0}
      <Callout>The two have no sentence in common. Is it the right file?</Callout>
    {/if}
    {#if changed > 0}
      <details>
        <summary>
          What has changed{changed > firstChanges.length ? `: the first ${firstChanges.length}` : ''}
        </summary>
        {#each firstChanges as diff, at (at)}<div class="change">
            <Diff {diff} language={session.project.from} />
          </div>{/each}
      </details>
    {/if}
    {#if dropped > 0}
      <details open>
        <summary>
          The work on {counted(dropped, 'segment')} has no place any more. It will be kept under Files.
        </summary>
        <DroppedTable segments={firstDropped} pair={session.project} />
      </details>
    {/if}
    <p class="soft small">This cannot be undone, and Undo will not reach what you did before it.</p>
  {/if}
  <TaskState {task} />
  {#snippet buttons()}
    <button type="button" class="button" data-first onclick={task.close}>Cancel</button>
    <button class="button primary" disabled={task.busy}>
      {summary || task.busy ? 'Take it in' : 'Compare again'}
    </button>
  {/snippet}
</Dialog>

<style>
  table {
    border-collapse: collapse;
  }

  th,
  td,
  .change {
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
  }

  th {
    width: 100px;
    font-weight: 500;
    text-align: start;
  }

  .count {
    width: 90px;
    padding-right: 24px;
    font-weight: 600;
    text-align: end;
  }

  summary {
    margin-bottom: 4px;
    font-weight: 550;
    cursor: pointer;
  }
</style>
