<script lang="ts">
  import type { Segment, Span } from '../../electron/workbench/api.ts';
  import { directionOf } from '../text/languages.ts';
  import { correctionNote, type Correction } from './prose/schema.ts';
  import { isText, piecesOf, tagLabel, tagName } from './runs.ts';

  interface Props {
    segment: Segment;
    language: string;
    /** Glossary hits in a source, or corrections in a suggestion. */
    spans?: readonly (Span | Correction)[];
    suggested?: boolean;
  }

  const { segment, language, spans = [], suggested = false }: Props = $props();
</script>

<!-- White space shows in a segment, so there must be none between these elements. -->
<!-- prettier-ignore -->
<div class="segment" class:suggested lang={language} dir={directionOf(language)}
  >{#each piecesOf(segment, spans) as { run, span }, at (at)}{@const mark = span === undefined ? undefined : spans[span]}{#if !isText(run)
    }<span class="tag" role="img" aria-label={tagName(run)} data-kind={run.kind}>{tagLabel(run)}</span
    >{:else if mark && 'replaced' in mark}<mark class="correction" title={correctionNote(mark.replaced)}>{run}</mark
    >{:else if mark}<span class="hit">{run}</span
    >{:else}{run}{/if}{/each}</div>
