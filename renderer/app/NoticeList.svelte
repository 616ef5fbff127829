<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../controls/IconButton.svelte';
  import { useApp } from './context.ts';
  import type { Notice } from './notices.svelte.ts';

  const app = useApp();

  function dismiss(notice: Notice): void {
    app.notices.dismiss(notice);
    if (app.screen === 'editor') app.session?.editor?.focus();
  }
</script>

<section aria-label="Messages" aria-live="polite" class="stack" data-region>
  {#each app.notices.shown as notice (notice)}
    <div class={['line', { failed: notice.failed }]} role={notice.failed ? 'alert' : 'status'}>
      <p class="grow">{notice.text}</p>
      <IconButton label="Dismiss" icon={X} compact onclick={() => dismiss(notice)} />
    </div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    right: 12px;
    bottom: 72px;
    width: calc(var(--panel) - 24px);
    max-height: 70vh;
    overflow-y: auto;
    gap: 6px;
  }

  div {
    align-items: start;
    padding: 6px 6px 6px 12px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .failed {
    border-color: var(--bad);
    background: var(--bad-wash);
  }

  p {
    padding-block: 3px;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
