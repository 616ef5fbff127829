import type { Unit } from '../filter.ts';
import { plainText, sameSegment, segmentOf, type Run, type Segment } from '../segment.ts';
import { tidyTags } from '../tidy-tags.ts';
import type { XmlElement } from '../xml/document.ts';
import { attributeName, textIn } from '../xml/elements.ts';
import type { Reading, Site } from './reading.ts';

/** Office gives a picture the name of its file as a description. */
const PICTURE_FILE = /^(?:[a-z]:\\.*|\S+)\.(?:png|jpe?g|gif|bmp|tiff?|[ew]mf|svg)$/i;

/** Text that readers see or hear but that is kept in an attribute. `fit` may refuse or change a target. */
export function addAttribute(
  reading: Reading,
  site: Site,
  element: XmlElement,
  local: string,
  fit = (text: string): string => text,
): void {
  const name = attributeName(element, local);
  const text = name ? element.attributes[name] : '';
  if (!name || !/\S/.test(text) || PICTURE_FILE.test(text)) return;
  reading.add(site, `${element.index}@${local}`, [text], (editor, target) => {
    if (plainText(target) !== text) editor.amend(element, { attributes: { [name]: fit(plainText(target)) } });
  });
}

/** An element that holds text and no formatting. */
export function addText(reading: Reading, site: Site, element: XmlElement): Unit | undefined {
  const text = textIn(element);
  if (!/\S/.test(text) || PICTURE_FILE.test(text)) return undefined;
  return reading.add(site, element.index, [text], (editor, target) => {
    if (!sameSegment(target, [text])) editor.setText(element, plainText(target));
  });
}

/** Text with codes in it, such as `Page &P`, as a source in which the codes are tags. */
interface CodedText {
  readonly source: Segment;
  /** A target as text and codes in turn, starting with text. */
  expand(target: Segment): string[];
}

/** `pieces` are text and codes in turn. Codes that match `formatting` show nothing, and keep their order. */
export function codedText(pieces: readonly string[], formatting?: RegExp): CodedText {
  const raw = pieces.map((piece, id): Run => (id % 2 === 0 ? piece : { kind: 'standalone', id }));
  const invisible = new Set(pieces.flatMap((piece, id) => (id % 2 && formatting?.test(piece) ? id : [])));
  const tags = tidyTags(segmentOf(raw), { invisible, ordered: invisible });
  return {
    source: tags.source,
    expand(target) {
      const expanded = [''];
      for (const run of tags.expand(target)) {
        if (typeof run === 'string') expanded[expanded.length - 1] += run;
        else expanded.push(pieces[run.id], '');
      }
      return expanded;
    },
  };
}
