import type { XmlElement } from '../xml/document.ts';
import { childrenNamed, elementsOf, findAll, textIn } from '../xml/elements.ts';
import type { Dialect } from './dialect.ts';
import type { Mark } from './inline.ts';
import type { Status } from './passage.ts';
import { descendantsOf, notesIn, prefixFor } from './structure.ts';
import { isLockUnit, SDL, sdlChild, segmentDefinitions, segmentId, TradosRecorder } from './trados-write.ts';

const STATES = new Map<string | undefined, Status['state']>([
  [undefined, 'new'],
  ['Unspecified', 'new'],
  ['Translated', 'confirmed'],
  ['ApprovedTranslation', 'reviewed'],
  ['ApprovedSignOff', 'reviewed'],
]);

const MARKS = new Map<string, Mark>([
  ['x-sdl-deleted', 'deleted'],
  ['x-sdl-feedback-deleted', 'deleted'],
  ['x-sdl-added', 'added'],
  ['x-sdl-feedback-added', 'added'],
  ['x-sdl-comment', 'anchor'],
  ['x-sdl-feedback-comment', 'anchor'],
  ['x-sdl-location', 'anchor'],
]);

/** Trados Studio's SDLXLIFF, if this is its root. A `trans-unit` is a paragraph, with a state for each segment. */
export function trados(root: XmlElement): Dialect | undefined {
  const sdl = prefixFor(root, SDL);
  const hasSegments = (): boolean => findAll(root, ({ name }) => name === `${sdl}seg-defs`).length > 0;
  if (!sdl || !(root.attributes[`${sdl}version`] || hasSegments())) return undefined;
  const definitions = sdlChild(sdlChild(root, 'doc-info'), 'cmt-defs');
  const comments = new Map(
    (definitions ? childrenNamed(definitions, 'cmt-def') : []).map((definition) => [
      definition.attributes.id,
      notesIn(findAll(definition, ({ local }) => local === 'Comment')),
    ]),
  );
  const lockUnits = new Map(findAll(root, isLockUnit).map((unit) => [unit.attributes.id, unit]));

  return {
    name: 'Trados SDLXLIFF',
    keepsSpace: true,
    markOf: ({ attributes }) => MARKS.get(attributes.mtype),

    // Locked content has one id in the source and another in the target.
    identityOf({ attributes }) {
      const unit = lockUnits.get(attributes.xid);
      return unit && `locked ${textIn(elementsOf(unit)[0] ?? unit)}`;
    },

    isStructure: (transUnit) => transUnit.attributes.translate === 'no' && !sdlChild(transUnit, 'seg-defs'),

    read(transUnit, plain) {
      const segments = segmentDefinitions(transUnit);
      const ofParagraph = sdlChild(transUnit, 'cmt')?.attributes.id;
      return ({ source, target }) => {
        const ids = [source, target].flatMap(descendantsOf).map(({ attributes }) => attributes[`${sdl}cid`]);
        const notes = [
          ...plain.notes,
          ...[ofParagraph, ...ids].flatMap((id) => comments.get(id ?? '') ?? []),
        ];
        const definition = segments.get(segmentId(source));
        if (!definition) return { ...plain, notes };
        const { conf, origin, locked } = definition.attributes;
        const state = STATES.get(conf) ?? (origin === 'source' ? 'new' : 'draft');
        return { state, locked: plain.locked || locked === 'true', notes };
      };
    },

    recorder: (output) => new TradosRecorder(output, root, sdl, lockUnits),
  };
}
