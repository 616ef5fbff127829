<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { useApp } from '../app/context.ts';
  import CommandButton from '../commands/CommandButton.svelte';
  import Callout from '../controls/Callout.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import type { Session } from '../editor/session.svelte.ts';

  const { session }: { session: Session } = $props();
  const { checks } = useApp();
  const { row } = $derived(session);
  const checked = $derived(checks.of(row));
</script>

<div class="stack">
  {#if checks.failure}<Callout>{checks.failure}</Callout>{/if}
  {#if row && checked?.findings.length}
    <ul class="grow" aria-label="Findings in this segment">
      {#each checked.findings as finding (finding.key)}
        {const { message, dismissed } = $derived(finding)}
        <li class={['line', { soft: dismissed }]}>
          <span class="grow">
            {#if dismissed}<s>{message}</s>{:else}{message}{/if}
          </span>
          <IconButton
            label="{dismissed ? 'Restore' : 'Dismiss'}: {message}"
            icon={dismissed ? Undo : X}
            compact
            onclick={() => checks.dismiss(row, finding, !dismissed)}
          />
        </li>
      {/each}
    </ul>
  {:else}
    <p class="soft grow">
      {checked ? 'The checks find nothing in this segment.' : 'The target is checked as you type.'}
    </p>
  {/if}
  <div class="commands">
    <CommandButton command="check-report" label="Report" />
    <CommandButton command="check-spelling" label="Spelling" />
    <CommandButton command="check-settings" label="Choose…" />
  </div>
</div>

<style>
  .stack {
    min-height: 100%;
    padding: 8px 8px 6px 14px;
    gap: 6px;
  }

  li {
    padding-block: 1px;
    overflow-wrap: anywhere;
  }

  .commands {
    margin-left: -7px;
  }
</style>
