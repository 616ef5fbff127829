<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import type { LanguagePair, ReviewFinding } from '../../electron/workbench/api.ts';
  import Diff from '../controls/Diff.svelte';
  import Runs from '../editor/Runs.svelte';

  interface Props {
    finding: ReviewFinding;
    languages: LanguagePair;
    accepted: boolean;
  }

  const STATUSES = { empty: 'empty', draft: 'a draft', confirmed: 'confirmed', reviewed: 'reviewed' };

  let { finding, languages, accepted = $bindable() }: Props = $props();
  const { edit, where, source, diff, isConflict, problem } = $derived(finding);
</script>

<li>
  <div class="head small">
    {#if edit?.change}
      <label class="tick"><input type="checkbox" bind:checked={accepted} /><strong>{where}</strong></label>
      <span class="soft">becomes {STATUSES[edit.change.status]}</span>
    {:else}
      <strong>{where}</strong>
    {/if}
    {#if isConflict}<span class="warning">You changed it too.</span>{/if}
    {#if problem}<span class="warning">{problem}</span>{/if}
  </div>
  <div class="soft"><Runs segment={source} language={languages.from} /></div>
  <div>
    <div class="segment"><Diff {diff} language={languages.to} /></div>
    {#each edit?.comments ?? [] as comment, at (at)}
      <p class="comment small soft"><MessageSquare /><span dir="auto">{comment}</span></p>
    {/each}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 2px 16px;
    padding: 8px 12px;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: baseline;
    gap: 2px 8px;
  }

  strong {
    font-weight: 600;
  }

  .warning {
    color: var(--warn);
  }

  .comment {
    display: flex;
    gap: 6px;
    margin-top: 4px;
    white-space: pre-wrap;
    user-select: text;
  }
</style>
