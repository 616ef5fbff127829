<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Cpu from '@lucide/svelte/icons/cpu';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { runCommand } from '../commands/commands.ts';
  import Meter from '../controls/Meter.svelte';
  import { counted, figure } from '../text/format.ts';
  import { useApp } from './context.ts';
  import JobProgress from './JobProgress.svelte';
  import LearningState from './LearningState.svelte';

  const SAVE_STATES = {
    saved: { text: 'Saved', icon: Check },
    saving: { text: 'Saving', icon: Ellipsis },
    failed: { text: 'Not saved', icon: TriangleAlert },
  };

  const app = useApp();
  const session = $derived(app.screen === 'editor' ? app.session : undefined);

  const engineText = $derived.by(() => {
    const { engine } = app;
    if (engine.state === 'loading') return `Loading ${engine.model}…`;
    if (engine.state === 'failed') return `${engine.model} failed`;
    if (engine.state === 'off') return 'Suggestions off';
    if (engine.state !== 'ready') return 'No model';
    const left = engine.waiting > 0 ? ` · ${figure(engine.waiting)} to suggest` : '';
    return `${engine.model} · ${engine.device.toUpperCase()}${left}`;
  });
</script>

<footer class="line soft small figures" data-region>
  {#if session}
    {const { segments, confirmed, drafts, words, confirmedWords } = $derived(session.project.progress)}
    <span class="line fixed" style:--width="110px">
      <Meter label="Confirmed segments" tone="good" share={confirmed / (segments || 1)} />
      <span>{figure(confirmed)} of {figure(segments)} confirmed</span>
    </span>
    {#if drafts > 0}<span class="fixed extra">{counted(drafts, 'draft')}</span>{/if}
    <span class="fixed extra">{counted(words - confirmedWords, 'word')} left</span>
  {:else}
    <span class="fixed">Your documents stay on this computer.</span>
  {/if}
  <span class="line grow jobs">
    {#each app.jobs.running as job (job.id)}<JobProgress {job} />{/each}
  </span>
  {#if session}
    <LearningState project={session.project} />
    <button
      class="button quiet compact"
      onclick={() => runCommand(app, app.engine.state === 'off' ? 'project-settings' : 'show-models')}
    >
      <Cpu />
      {engineText}
    </button>
    <!-- The state changes several times a second during typing, too often to make an icon anew. -->
    {#each Object.entries(SAVE_STATES) as [state, save] (state)}
      <span class={['line save', { failed: state === 'failed' }]} hidden={state !== session.saveState.state}>
        <save.icon />
        {save.text}
      </span>
    {/each}
  {/if}
</footer>

<style>
  footer {
    height: 30px;
    padding: 0 12px 0 16px;
    border-top: 1px solid var(--line);
    gap: 16px;
  }

  footer > :global(.button) {
    font-weight: 400;
    font-variant-numeric: normal;
  }

  .fixed {
    flex: none;
  }

  .jobs {
    justify-content: end;
    overflow-x: clip;
    font-variant-numeric: normal;
  }

  .save {
    flex: none;
    min-width: 62px;
    gap: 4px;

    &[hidden] {
      display: none;
    }
  }

  .failed {
    color: var(--bad);
    font-weight: 600;
  }
</style>
