import { parseXml, xmlBudget } from '../xml/document.ts';

/** As much of an XML element as a memory needs. */
export interface TmxNode {
  readonly local: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly (TmxNode | string)[];
}

type StartTag = Omit<TmxNode, 'children'>;

const UNUSUAL = /[^\t\n -\ufffd]|&(?!(?:amp|lt|gt|quot|apos);)|\]\]>/;
const START_TAG = /^([a-z]+)(?:[ \n]+[a-z][\w:-]*="[^"<\t\n]*")*[ \n]*\/?$/;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const MAX_DEPTH = 10;
const TAGS_REMEMBERED = 1000;

const unescaped = (text: string): string =>
  text.includes('&') ? text.replace(/&(\w+);/g, (_, name: string) => ENTITIES[name]) : text;

/** Most start tags, such as `<tuv xml:lang="en">`, recur in every unit. */
const knownTags = new Map<string, StartTag>();

function startTag(markup: string): StartTag | undefined {
  const recurs = markup.length < 50;
  const known = recurs ? knownTags.get(markup) : undefined;
  const local = known ? undefined : START_TAG.exec(markup)?.[1];
  if (!local) return known;
  const attributes: Record<string, string> = {};
  for (let at = local.length, equals; (equals = markup.indexOf('=', at)) >= 0;) {
    const name = markup.slice(at, equals).trimStart();
    at = markup.indexOf('"', equals + 2) + 1;
    if (attributes[name] !== undefined) return undefined;
    attributes[name] = unescaped(markup.slice(equals + 2, at - 1));
  }
  const tag = { local, attributes };
  if (knownTags.size === TAGS_REMEMBERED) knownTags.clear();
  if (recurs) knownTags.set(markup, tag);
  return tag;
}

/** Undefined for anything but well-formed elements, quoted attributes, text and the five entities. */
function parsePlain(text: string): TmxNode | undefined {
  if (UNUSUAL.test(text)) return undefined;
  const open: { local: string; children: (TmxNode | string)[] }[] = [];
  for (let at = 0; ;) {
    const start = text.indexOf('<', at);
    const end = text.indexOf('>', start);
    if (start < 0 || end < 0 || open.length > MAX_DEPTH) return undefined;
    const parent = open.at(-1);
    if (start > at) parent?.children.push(unescaped(text.slice(at, start)));
    at = end + 1;
    if (text[start + 1] === '/') {
      if (open.pop()?.local !== text.slice(start + 2, end)) return undefined;
      if (open.length === 0) return at === text.length ? (parent as TmxNode | undefined) : undefined;
      continue;
    }
    const tag = startTag(text.slice(start + 1, end));
    if (!tag) return undefined;
    const node = { local: tag.local, attributes: tag.attributes, children: [] };
    parent?.children.push(node);
    if (text[end - 1] !== '/') open.push(node);
    else if (!parent) return undefined;
  }
}

/**
 * One unit's markup as a tree. Starting the XML parser takes longer than reading a unit, so it gets only what is
 * unusual or damaged, and words the errors.
 */
export function parseUnit(text: string, line: number): TmxNode {
  return parsePlain(text) ?? parseXml(text, xmlBudget(), line);
}

export function nodesNamed(parent: TmxNode, local: string): TmxNode[] {
  return parent.children.filter(
    (child): child is TmxNode => typeof child !== 'string' && child.local === local,
  );
}

export function textOf({ children }: TmxNode): string {
  let text = '';
  for (const child of children) text += typeof child === 'string' ? child : textOf(child);
  return text;
}
