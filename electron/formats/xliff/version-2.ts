import type { OpenedFile } from '../filter.ts';
import { fit } from '../memory/languages.ts';
import type { XmlDocument, XmlElement } from '../xml/document.ts';
import { childNamed, childrenNamed, elementsOf } from '../xml/elements.ts';
import type { InlineRules } from './inline.ts';
import { Output } from './output.ts';
import { readPassage, type Status } from './passage.ts';
import { descendantsOf, uniqueNames, unitsOf, type Placed } from './structure.ts';
import { writeUnit, type Part } from './version-2-write.ts';

const STATES = new Map<string | undefined, Status['state']>([
  ['translated', 'confirmed'],
  ['reviewed', 'reviewed'],
  ['final', 'reviewed'],
]);

const isComment = ({ attributes }: XmlElement): boolean => attributes.type === 'comment';

const RULES: InlineRules = {
  markOf: (element) =>
    element.local === 'mrk' && isComment(element) && !element.attributes.translate ? 'anchor' : undefined,
};

/** XLIFF 2.0 to 2.2. A unit's id is its file's number, its own id and, after `#`, its segment's id or number. */
export function openVersion2(document: XmlDocument, bytes: Uint8Array): OpenedFile {
  const { root } = document;
  const { srcLang: from, trgLang: to } = root.attributes;
  const units = childrenNamed(root, 'file')
    .flatMap((file, index) => unitsOf(file, index + 1))
    .map((placed) => ({ element: placed.element, parts: readParts(placed) }));
  return {
    format: 'XLIFF 2',
    units: units.flatMap(({ parts }) => parts.flatMap(({ passage }) => passage?.unit ?? [])),
    from,
    to,
    async write(targets, language) {
      const output = new Output(document, RULES);
      // A file with targets must name their language, if only as undetermined.
      const trgLang = to && (!language || fit(to, language) > 0) ? to : (language ?? 'und');
      const written = units.filter((unit) => writeUnit(unit, targets, trgLang, output));
      if (written.length > 0) output.setAttributes(root, { trgLang });
      return output.finish() ?? bytes;
    },
  };
}

function readParts({ element, id, locked, notes }: Placed): Part[] {
  const unique = uniqueNames();
  const hasOpenText = translatability(!locked);
  let number = 0;
  return elementsOf(element)
    .filter(
      ({ local, namespace }) => namespace === element.namespace && /^(?:segment|ignorable)$/.test(local),
    )
    .map((part) => {
      const [source, target] = [childNamed(part, 'source'), childNamed(part, 'target')];
      if (!source) throw new Error(`It is damaged: a segment of its unit ${id} has no source.`);
      const isOpen = hasOpenText(source);
      if (part.local === 'ignorable') return { element: part, target };
      const comments = [source, target].flatMap(descendantsOf).filter(isComment);
      const status = {
        state: STATES.get(part.attributes.state) ?? (isDraft(part) ? 'draft' : 'new'),
        locked: !isOpen,
        notes: [...notes, ...comments.flatMap(({ attributes }) => attributes.value || [])],
      };
      const name = unique(part.attributes.id ?? String(number + 1));
      number++;
      return {
        element: part,
        target,
        passage: readPassage(`${id}#${name}`, { source, target }, status, RULES),
      };
    });
}

/** `initial` stands both for a draft and for a copy of the source that nobody has touched. */
function isDraft({ attributes }: XmlElement): boolean {
  return attributes.state === undefined || attributes.subState?.startsWith('tulka:');
}

/** Tells of each source of a unit in turn whether it has text to translate, since annotations may span several. */
function translatability(byDefault: boolean): (source: XmlElement) => boolean {
  const begun: { id: string; isOpen: boolean }[] = [];
  const ended = new Set<string>();
  const now = (): boolean => {
    while (begun.length > 0 && ended.has(begun[begun.length - 1].id)) begun.pop();
    return begun.at(-1)?.isOpen ?? byDefault;
  };
  const scan = (parent: XmlElement): boolean =>
    parent.children
      .map((child) => {
        if (typeof child === 'string') return /\S/.test(child) && now();
        const { id, startRef, translate } = child.attributes;
        if (translate) begun.push({ id, isOpen: translate === 'yes' });
        const found = scan(child);
        if (child.local === 'em' || child.local === 'mrk') ended.add(startRef ?? id);
        return found;
      })
      .includes(true);
  return scan;
}
