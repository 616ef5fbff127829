import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTagged, parseTagged } from '../../electron/formats/notation.ts';
import { openFile } from '../../electron/formats/open.ts';
import { pseudo } from '../../electron/formats/pseudo.ts';
import { plainText, segmentOf } from '../../electron/formats/segment.ts';
import { carelessTargets, isNumberedInOrder, isWellNested } from './segments.ts';

export const sourcesIn = async (name, bytes) =>
  (await openFile(name, bytes)).units.map((unit) => formatTagged(unit.source));

/** The file with `translate(source, index)` as the target of each unit, but for the locked ones of a monolingual file. */
export function translated(file, translate, to = 'de') {
  const targets = file.units.flatMap(({ id, source, locked }, index) =>
    locked && !file.filter.bilingual ? [] : [[id, { target: translate(source, index), state: 'confirmed' }]],
  );
  return file.write(new Map(targets), to);
}

/** The file with these targets, in tag notation, for its units in order. Units with none are left alone. */
export async function withTargets(name, bytes, targets, { to = 'de', state = 'confirmed' } = {}) {
  const file = await openFile(name, bytes);
  const pairs = targets.flatMap((text, index) =>
    text === undefined ? [] : [[file.units[index].id, { target: parseTagged(text), state }]],
  );
  return file.write(new Map(pairs), to);
}

/**
 * What holds for every filter and every file. `fixtures(bytes)` lists what no target may lose or repeat,
 * such as pictures. With `merges`, the format shows texts that are the same as one unit. Units for which `isName`
 * holds are cut and cleaned to fit the format, and so need not come back as they were written.
 */
export function testContract(
  name,
  bytes,
  { fixtures = () => [], runs = 50, merges = false, isName = () => false } = {},
) {
  const open = (content = bytes) => openFile(name, content);
  const same = (content) => Buffer.from(content).equals(bytes);
  const comparable = (segment) =>
    plainText(segment)
      .replace(/[\p{Cc}\p{Cs}\ufffd\s]+/gu, '')
      .trim();

  /** Writes the targets, and finds the text of each again. Moving a picture may reorder units. */
  async function expectRoundTrip(file, translate) {
    const written = await translated(file, translate);
    const { units, filter } = await open(written);
    const expected = file.units.flatMap((unit, index) =>
      unit.locked || isName(unit) ? [] : comparable(translate(unit.source, index)),
    );
    const found = units.flatMap((unit) =>
      unit.locked ? [] : comparable(filter.bilingual ? unit.target : unit.source),
    );
    if (merges) expect(found).toEqual(expect.arrayContaining([...new Set(expected)]));
    else expect(found.sort()).toEqual(expected.sort());
    // A target that parts adjacent tags has them shown apart in its source too, so only the text must be the same.
    const texts = (units) => units.map((unit) => plainText(unit.source));
    if (filter.bilingual) expect(texts(units)).toEqual(texts(file.units));
    return written;
  }

  test(`${name} has units with text, unique and lasting ids, and tidy tags`, async () => {
    const { units } = await open();
    expect(units.length).toBeGreaterThan(0);
    expect((await open()).units).toEqual(units);
    expect(new Set(units.map((unit) => unit.id)).size).toBe(units.length);
    for (const { source } of units) {
      expect(source).toEqual(segmentOf(source));
      expect(plainText(source)).toMatch(/\S/);
      expect(isWellNested(source) && isNumberedInOrder(source)).toBe(true);
    }
  });

  test(`${name} comes back byte for byte with no targets, or with those that it has`, async () => {
    const file = await open();
    expect(same(await file.write(new Map(), 'de'))).toBe(true);
    const own = file.units.flatMap(({ id, target, state }) => (target ? [[id, { target, state }]] : []));
    expect(same(await file.write(new Map(own), file.to))).toBe(true);
  });

  test(`${name} takes a copy of its source`, async () => {
    const file = await open();
    const written = await expectRoundTrip(file, (source) => source);
    if (!file.filter.bilingual) expect(same(written)).toBe(true);
  });

  test(`${name} takes pseudo targets`, async () => {
    const written = await expectRoundTrip(await open(), pseudo);
    expect(fixtures(written).sort()).toEqual(fixtures(bytes).sort());
  });

  test(`${name} loses nothing to careless targets`, async () => {
    const file = await open();
    await fc.assert(
      fc.asyncProperty(fc.array(carelessTargets, { minLength: 1, maxLength: 8 }), async (targets) => {
        const written = await expectRoundTrip(file, (_, index) =>
          segmentOf([...targets[index % targets.length], 'x']),
        );
        expect(fixtures(written).sort()).toEqual(fixtures(bytes).sort());
      }),
      { numRuns: runs },
    );
  });
}
