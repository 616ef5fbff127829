<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { CommentView } from '../../../electron/workbench/api.ts';
  import { useApp } from '../../app/context.ts';
  import IconButton from '../../controls/IconButton.svelte';
  import { timeAgo } from '../../text/format.ts';
  import type { Session } from '../session.svelte.ts';

  const { session }: { session: Session } = $props();
  const app = useApp();
  const { row } = $derived(session);

  let field = $state<HTMLTextAreaElement>();
  let text = $state('');
  /** What the text is for. It is fixed by the first key, since the cursor may move before the text is saved. */
  let about: { segmentId: number; commentId?: number } | undefined;

  async function save(): Promise<void> {
    const [comment, written] = [about, text];
    about = undefined;
    text = '';
    if (!comment || !written.trim()) return;
    await app.api.saveComment({ ...comment, text: written }).catch((error) => {
      [about, text] = [comment, written];
      throw error;
    });
  }

  async function rewrite(segmentId: number, comment: CommentView): Promise<void> {
    await save();
    about = { segmentId, commentId: comment.id };
    text = comment.text;
    field?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    session.editor?.focus();
  }

  $effect(() => {
    const owner = session;
    owner.saveComment = save;
    return () => {
      owner.saveComment = undefined;
      void save();
    };
  });
</script>

{#if row}
  <div class="stack">
    <textarea
      bind:this={field}
      bind:value={text}
      class="field"
      aria-label="Comment on segment {session.number}"
      placeholder="Write a comment. Enter saves it."
      dir="auto"
      maxlength="10000"
      data-first
      data-own-keys
      {onkeydown}
      oninput={() => (about ??= { segmentId: row.id })}
      onblur={() => document.hasFocus() && save()}></textarea>
    <ul class="stack" aria-label="Comments">
      {#each row.stored.comments.toReversed() as comment (comment.id)}
        <li>
          <div class="line">
            <span class="grow soft small">{timeAgo(comment.writtenAt, Date.now())}</span>
            <IconButton label="Edit comment" icon={Pencil} compact onclick={() => rewrite(row.id, comment)} />
            <IconButton
              label="Delete comment"
              icon={Trash}
              compact
              onclick={() => app.api.deleteComment({ segmentId: row.id, commentId: comment.id })}
            />
          </div>
          <p dir="auto">{comment.text}</p>
        </li>
      {/each}
      {#if row.note}
        <li>
          <span class="soft small">From the file</span>
          <p dir="auto">{row.note}</p>
        </li>
      {/if}
    </ul>
  </div>
{/if}

<style>
  div.stack {
    padding: 10px 14px;
  }

  .stack {
    gap: 6px;
  }

  textarea {
    height: auto;
    padding-block: 5px;
    color: inherit;
    font: inherit;
    field-sizing: content;
    resize: none;
  }

  .line {
    margin-right: -6px;
    gap: 0;
  }

  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
    user-select: text;
  }
</style>
