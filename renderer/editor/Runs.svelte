<script lang="ts">
  import type { Segment, Span, Suggestion } from '../../electron/workbench/api.ts';
  import { directionOf } from '../text/languages.ts';
  import Spaced from '../typography/Spaced.svelte';
  import { correctionNote, type Correction } from './prose/schema.ts';
  import { isText, piecesOf, tagLabel, tagName } from './runs.ts';

  interface Props {
    segment: Segment;
    language: string;
    hits?: readonly Span[];
    corrections?: readonly Correction[];
    suggested?: Suggestion['origin'];
  }

  const { segment, language, hits, corrections, suggested }: Props = $props();
</script>

<div class="segment" data-suggested={suggested} lang={language} dir={directionOf(language)}>
  {#each piecesOf(segment, corrections ?? hits ?? []) as { run, span }, at (at)}
    {#if !isText(run)}
      <span class="tag" role="img" aria-label={tagName(run)} data-kind={run.kind}>{tagLabel(run)}</span>
    {:else if span === undefined}
      <Spaced text={run} />
    {:else if corrections}
      <mark class="correction" title={correctionNote(corrections[span])}><Spaced text={run} /></mark>
    {:else}
      <span class="hit"><Spaced text={run} /></span>
    {/if}
  {/each}
</div>
