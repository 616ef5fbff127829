import { segmentOf, type Run } from '../segment.ts';
import { tidyTags, type TidyUnit } from '../tidy-tags.ts';
import { isDeclaration, type XmlElement } from '../xml/document.ts';
import { elementsOf } from '../xml/elements.ts';
import { hasText, propertiesOf, readContent, type Container, type Content, type Markup } from './content.ts';

/** What a raw tag stands for. A pair's `run` is one whose formatting the text inside it takes. */
export interface Meaning {
  readonly run?: XmlElement;
  readonly container?: Container;
  readonly markup?: Markup;
}

export interface Paragraph {
  readonly element: XmlElement;
  /** The paragraphs before it that become part of it, because their ends are tracked deletions. */
  readonly joined: readonly XmlElement[];
  readonly tags: TidyUnit;
  /** By raw tag number. The first is for the paragraph itself. */
  readonly meanings: readonly Meaning[];
  readonly strays: Markup;
  readonly declarations: Record<string, string>;
}

/** Run properties that do not set one run's look apart from its neighbour's. */
const UNSEEN = new Set(['lang', 'noProof', 'rPrChange', 'rtl', 'cs', 'ins', 'webHidden']);

/** Nothing if the paragraph has no text to translate. */
export function readParagraph(element: XmlElement, joined: readonly XmlElement[]): Paragraph | undefined {
  const { content, strays, declarations } = readContent([...joined, element]);
  if (!hasText(content)) return undefined;
  const meanings: Meaning[] = [];
  const markers = new Set<number>();
  const runs: Run[] = [];

  const add = (nodes: readonly Content[], container?: Container): void => {
    const looks = looksOf(nodes);
    const base = baseLook(looks);
    const id = meanings.push({ run: base?.run, container }) - 1;
    if (container) runs.push({ kind: 'open', id });
    let stretch: { look: Look; id: number; end: number } | undefined;
    const endStretch = (): void => {
      if (stretch) runs.splice(stretch.end, 0, { kind: 'close', id: stretch.id });
      stretch = undefined;
    };
    for (const [index, node] of nodes.entries()) {
      if (node.kind === 'container') {
        endStretch();
        add(node.children, node);
      } else if (node.kind === 'text') {
        const look = looks[index] as Look;
        if (look !== stretch?.look) endStretch();
        if (look !== base && !stretch) {
          stretch = { look, id: meanings.push({ run: node.run }) - 1, end: 0 };
          runs.push({ kind: 'open', id: stretch.id });
        }
        runs.push(node.text);
        if (stretch) stretch.end = runs.length;
      } else {
        const id = meanings.push({ markup: node.markup }) - 1;
        if (node.kind === 'marker') markers.add(id);
        runs.push({ kind: 'standalone', id });
      }
    }
    endStretch();
    if (container) runs.push({ kind: 'close', id });
  };
  add(content);

  const tags = tidyTags(segmentOf(runs), { invisible: markers, ordered: markers });
  return { element, joined, tags, meanings, strays, declarations };
}

/** One formatting, a run that has it, and how many visible characters do. */
interface Look {
  readonly properties: readonly string[];
  readonly run: XmlElement;
  length: number;
}

/** The look of each text node. Nodes that look alike share one. */
function looksOf(nodes: readonly Content[]): (Look | undefined)[] {
  const looks = new Map<string, Look>();
  return nodes.map((node) => {
    if (node.kind !== 'text') return undefined;
    const runProperties = propertiesOf(node.run);
    const properties = (runProperties ? elementsOf(runProperties) : [])
      .filter(({ local }) => !UNSEEN.has(local))
      .map(describe)
      .filter((property) => property !== 'rFonts()')
      .sort();
    const key = properties.join();
    const look = looks.get(key) ?? { properties, run: node.run, length: 0 };
    looks.set(key, look);
    look.length += node.text.trim().length;
    return look;
  });
}

function describe(property: XmlElement): string {
  const attributes = Object.entries(property.attributes)
    .filter(
      ([name, value]) =>
        !isDeclaration(name) && !name.endsWith(':hint') && !(name.endsWith(':val') && value === 'true'),
    )
    .map(([name, value]) => `${name}=${value}`);
  return `${property.local}(${[...attributes.sort(), ...elementsOf(property).map(describe)].join()})`;
}

/** The look that needs no tag: the commonest, or a plainer one that the commonest only adds to. */
function baseLook(looks: readonly (Look | undefined)[]): Look | undefined {
  const byLength = [...new Set(looks)]
    .filter((look) => look !== undefined)
    .sort((a, b) => b.length - a.length);
  const [commonest] = byLength;
  const plainer = byLength.filter(
    ({ length, properties }) =>
      length > 0 && properties.every((property) => commonest.properties.includes(property)),
  );
  return plainer.sort((a, b) => a.properties.length - b.properties.length)[0] ?? commonest;
}
