<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import type { ProjectView } from '../../electron/workbench/api.ts';
  import { runCommand } from '../commands/commands.ts';
  import { counted, figure } from '../text/format.ts';
  import { useApp } from './context.ts';

  const { project }: { project: ProjectView } = $props();
  const app = useApp();
  const { learning } = $derived(app);

  /** Each confirm tries again, and the same failure is not worth a second message. */
  let told: string | undefined;

  $effect(() => {
    if (learning.state !== 'failed' || learning.cause === told) return;
    told = learning.cause;
    untrack(() => app.notices.fail(`Learning failed, but your confirms are saved. ${told}`));
  });
</script>

{#if learning.state === 'failed'}
  <button class="button quiet compact failed" title={learning.cause} onclick={() => app.api.retryEngine()}>
    <TriangleAlert /> Learning failed <u>Try again</u>
  </button>
{:else if learning.state !== 'off'}
  <button
    class="button quiet compact"
    title="From the memory “{project.memory.name}”"
    onclick={() => runCommand(app, 'show-memory')}
  >
    <GraduationCap />
    {#if learning.state === 'idle'}
      {learning.learnt > 0 ? `${counted(learning.learnt, 'segment')} learnt` : 'Nothing learnt yet'}
    {:else}
      {learning.state === 'learning' ? 'Learning' : 'Relearning'}
      {#if learning.waiting > 0}· {figure(learning.waiting)} to go{/if}
    {/if}
  </button>
{:else if project.suggestions && !project.learning}
  <button class="button quiet compact" onclick={() => runCommand(app, 'project-settings')}>
    <GraduationCap /> Learning off
  </button>
{/if}

<style>
  .button.failed {
    color: var(--bad);
  }
</style>
