import type { OpenedFile, Unit } from '../filter.ts';
import { relationshipsOf, type Relationship } from '../relationships.ts';
import type { Segment } from '../segment.ts';
import type { ZipPackage } from '../zip-package.ts';
import { Edition } from './edition.ts';
import type { PartEditor } from './editor.ts';
import type { XmlPart } from './package.ts';

type Place = (editor: PartEditor, target: Segment) => void;

/** A unit, and each place in the package that holds its text. */
interface Passage {
  readonly unit: Unit;
  readonly places: [XmlPart, Place][];
}

/** Passages by their source, in the order that their copies will come. */
export type Originals = Map<string, { passages: Passage[]; copied: number }>;

/** Where text was found. */
export interface Site {
  readonly part: XmlPart;
  /** Given where the same text may be stored more than once, as in a drawing and its copy for older programs. */
  readonly originals?: Originals;
  /** Whether text that is among the originals is translated with them, and is no unit of its own. */
  readonly isCopy?: boolean;
}

const BY_NUMBER = new Intl.Collator('en', { numeric: true });

/** Collects the units of a package, with what it takes to write them back. */
export class Reading {
  readonly zip: ZipPackage;
  /** Those read so far, by name in lower case. */
  readonly parts = new Map<string, XmlPart>();
  /** The types of all relationships seen so far. */
  readonly relationshipTypes = new Set<string>();
  readonly #passages: Passage[] = [];
  readonly #finishers: ((edition: Edition) => void | Promise<void>)[] = [];

  constructor(zip: ZipPackage, main: XmlPart) {
    this.zip = zip;
    this.parts.set(main.name.toLowerCase(), main);
  }

  /** Nothing if the package lacks the part, or if it was read before. */
  async read(name: string | undefined): Promise<XmlPart | undefined> {
    if (name === undefined || !this.zip.has(name) || this.parts.has(name.toLowerCase())) return undefined;
    const part = { name, document: await this.zip.readXml(name) };
    this.parts.set(name.toLowerCase(), part);
    return part;
  }

  /** In the order of the parts' names. */
  async related({ name }: XmlPart): Promise<Relationship[]> {
    const related = await relationshipsOf(this.zip, name);
    for (const { type } of related) this.relationshipTypes.add(type);
    return related.sort((a, b) => BY_NUMBER.compare(a.part, b.part));
  }

  /** The parts of these types that are not yet read, type by type. */
  async readAll(related: readonly Relationship[], ...types: string[]): Promise<XmlPart[]> {
    const parts: XmlPart[] = [];
    for (const wanted of types) {
      for (const { type, part: name } of related) {
        const part = type === wanted && (await this.read(name));
        if (part) parts.push(part);
      }
    }
    return parts;
  }

  /** `id` is unique in the part. Returns the unit, which for a copy is its original's. */
  add(
    { part, originals, isCopy }: Site,
    id: string | number,
    source: Segment,
    place?: Place,
    details?: Pick<Unit, 'locked' | 'note'>,
  ): Unit {
    const key = originals ? JSON.stringify(source) : '';
    const same = originals?.get(key) ?? { passages: [], copied: 0 };
    let passage = isCopy && same.passages.length > 0 && same.passages[same.copied++ % same.passages.length];
    if (!passage) {
      passage = { unit: { id: `${part.name}#${id}`, source, segmented: false, ...details }, places: [] };
      this.#passages.push(passage);
      same.passages.push(passage);
      originals?.set(key, same);
    }
    if (place) passage.places.push([part, place]);
    return passage.unit;
  }

  /** For changes that depend on several units, or on none. */
  onWrite(finish: (edition: Edition) => void | Promise<void>): void {
    this.#finishers.push(finish);
  }

  toFile(): OpenedFile {
    const units = this.#passages.map(({ unit }) => unit);
    return {
      units,
      write: async (targets, to) => {
        const edition = new Edition(units, targets, to);
        for (const { unit, places } of this.#passages) {
          const target = targets.get(unit.id)?.target;
          if (target) for (const [part, write] of places) write(edition.editor(part), target);
        }
        for (const finish of this.#finishers) await finish(edition);
        return this.zip.write(edition.finish());
      },
    };
  }
}
