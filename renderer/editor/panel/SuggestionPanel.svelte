<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import { useApp } from '../../app/context.ts';
  import CommandButton from '../../commands/CommandButton.svelte';
  import Callout from '../../controls/Callout.svelte';
  import Section from '../../controls/Section.svelte';
  import { DOUBTS } from '../doubts.ts';
  import { undoCorrection } from '../prose/edits.ts';
  import { correctionNote } from '../prose/schema.ts';
  import Runs from '../Runs.svelte';
  import { plainText } from '../runs.ts';
  import type { Session } from '../session.svelte.ts';
  import Learnt from './Learnt.svelte';
  import NoModel from './NoModel.svelte';

  const { session }: { session: Session } = $props();
  const app = useApp();
  const { row, project } = $derived(session);
  const suggestion = $derived(row?.locked ? undefined : row?.suggestion);
</script>

<Section title="Suggestion">
  {#snippet action()}
    {#if suggestion}<CommandButton command="take-suggestion" label="Take" />{/if}
  {/snippet}
  {#if suggestion}
    {const corrections = $derived(suggestion.edits)}
    {const text = $derived(plainText(suggestion.target))}
    <div class="card text">
      <Runs segment={suggestion.target} language={project.to} {corrections} />
    </div>
    {#if suggestion.origin === 'memory'}
      <p class="soft small">From the memory, as it was approved.</p>
    {:else if row && project.learning}
      {#key suggestion}<Learnt segmentId={row.id} language={project.to} />{/key}
    {/if}
    {#each corrections as { replaced, reason, start, end }, index (index)}
      <div class="line">
        <p class="grow small correction-note" title={correctionNote({ reason, replaced })}>
          <span class="soft">{reason === 'forbidden' ? 'Forbidden' : 'Glossary'}:</span>
          <del class="soft" lang={project.to}><bdi>{replaced}</bdi></del> →
          <ins lang={project.to}><bdi>{text.slice(start, end)}</bdi></ins>
        </p>
        <button
          class="button compact"
          aria-label="Undo the correction of {replaced}"
          disabled={session.corrections?.get(index)?.[0].replaced !== replaced}
          onclick={() => session.run(() => session.editor?.apply(undoCorrection(index)))}
        >
          Undo
        </button>
      </div>
    {/each}
    {#each suggestion.doubts as doubt (doubt)}
      <Callout>{DOUBTS[doubt].brief} {DOUBTS[doubt].advice}</Callout>
    {/each}
  {:else if app.engine.state === 'off'}
    <p class="soft">Machine suggestions are off for this project. Matches from the memory still show.</p>
    <div><CommandButton command="project-settings" label="Project settings…" look="" /></div>
  {:else if app.engine.state === 'no-model'}
    <NoModel {project} />
  {:else if !row}
    <p class="soft">The model’s translation of the active segment appears here.</p>
  {:else if row.locked}
    <p class="soft">
      {row.lockedInFile
        ? 'This segment is locked in its file, so it goes back unchanged.'
        : 'This segment is locked.'}
    </p>
  {:else if app.engine.state !== 'failed'}
    <p class="line soft">
      <LoaderCircle class="spin" />
      {app.engine.state === 'loading' ? 'Loading the model. You can type meanwhile.' : 'Translating…'}
    </p>
  {/if}
  {#if app.engine.state === 'failed'}
    <Callout failed>{app.engine.cause}</Callout>
    <div class="line">
      <button class="button" onclick={() => app.api.retryEngine()}>Try again</button>
      <button class="button" onclick={() => (app.screen = 'models')}>Change model or device</button>
    </div>
  {/if}
</Section>

<style>
  .text {
    --text-segment: 13.5px;
    padding: 8px 10px;
    border-radius: var(--radius);
  }

  .correction-note {
    overflow-wrap: anywhere;
  }

  ins {
    color: var(--term);
    font-weight: 550;
    text-decoration: none;
  }
</style>
