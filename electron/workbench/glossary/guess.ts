import type { Link } from '../../../native-engine/decode/translation.ts';
import { capitalisesNouns, counterpartOf } from '../../../native-engine/entities/mining/counterpart.ts';
import { languageOf, opensSentence, phraseOf, type Phrase } from '../../../native-engine/entities/phrase.ts';
import { fold } from '../../../native-engine/text/case.ts';
import { textOf, type Span } from '../../../native-engine/text/span.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Context } from '../context.ts';
import { getProject, type Project } from '../storage/projects.ts';
import { occursInProject } from '../storage/proposals.ts';
import type { StoredSegment } from '../storage/segments.ts';
import { readTranslation } from '../storage/translations.ts';
import { flatten } from '../suggestions/flatten.ts';
import { projectModel } from '../suggestions/project-model.ts';

/** Spans of the two plain texts. */
export interface Selected {
  readonly source?: Span;
  readonly target?: Span;
}

/** None where there is no model, or it fails: the translator can still type the other side. */
async function linksOf(
  context: Context,
  project: Project,
  textId: number,
  source: string,
  target: string,
): Promise<readonly Link[]> {
  const model = projectModel(context, project);
  if (!model || !target) return [];
  const stored = readTranslation(context.db, textId, model.key);
  if (stored?.text === target) return stored.links;
  const { from, to } = project;
  const [links] = await context.engine
    .align(model.choice, [{ source, target }], { from, to })
    .catch(() => [[]]);
  return links;
}

/** The selected words, and for a side that has none, those that the alignment gives. */
export async function guessFromSelection(
  context: Context,
  segment: StoredSegment,
  typed: Segment,
  selected: Selected,
): Promise<{ source: string; equivalent: string }> {
  const project = getProject(context.db, segment.projectId);
  const [from, to] = [project.from, project.to].map(languageOf);
  const [sourceFlat, targetFlat] = [segment.source, typed].map(flatten);
  const [source, target] = [phraseOf(sourceFlat.text, from), phraseOf(targetFlat.text, to)];
  let sourceSpan = selected.source && flatSpan(sourceFlat, selected.source);
  let targetSpan = selected.target && flatSpan(targetFlat, selected.target);
  if (!sourceSpan !== !targetSpan) {
    const links = await linksOf(context, project, segment.textId, source.text, target.text);
    const reversed = links.map((link) => ({ source: link.target, target: link.source }));
    if (sourceSpan) targetSpan = counterpartOf(source, sourceSpan, target, links);
    else if (targetSpan) sourceSpan = counterpartOf(target, targetSpan, source, reversed);
  }
  // A capital in an entry must be in the text, so one that only opens the sentence has to go.
  const [written, lowered] = spellings(source, sourceSpan, from.code);
  const term =
    lowered !== written && occursInProject(context.db, project.id, ` ${lowered}`) ? lowered : written;
  const isCommon = /^\p{Ll}/u.test(term) && !capitalisesNouns(to.code);
  return { source: term, equivalent: spellings(target, targetSpan, to.code)[Number(isCommon)] };
}

/** Without white space at its ends. Undefined if nothing else is in it. */
function flatSpan({ text, toPlain }: ReturnType<typeof flatten>, plain: Span): Span | undefined {
  const isInside = (at: number): boolean => {
    const { start } = toPlain({ start: at, end: at + 1 });
    return /\S/.test(text[at]) && plain.start <= start && start < plain.end;
  };
  const inside = Array.from({ length: text.length }, (_, at) => at).filter(isInside);
  return inside.length > 0 ? { start: inside[0], end: inside[inside.length - 1] + 1 } : undefined;
}

/** As it is written, and as it would be in mid-sentence if it is no name. */
function spellings(phrase: Phrase, span: Span | undefined, language: string): [string, string] {
  if (!span) return ['', ''];
  const text = textOf(phrase.text, span);
  const first = phrase.words.findIndex(({ start }) => start === span.start);
  const opens = first >= 0 && opensSentence(phrase, first);
  return [text, opens ? text.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => fold(letter, language)) : text];
}
