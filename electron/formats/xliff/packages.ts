import type { OpenedFile, OpenOptions, UnitTarget } from '../filter.ts';
import { fit, nameOfLanguage } from '../memory/languages.ts';
import { readXml, xmlBudget, type XmlDocument } from '../xml/document.ts';
import { findAll } from '../xml/elements.ts';
import { openPackage, type ZipPackage } from '../zip-package.ts';
import { openXliffDocument } from './open.ts';
import { Output } from './output.ts';

/** An XLIFF file in a package. */
interface Member {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly file: OpenedFile;
}

const folderOf = (name: string): string => name.split(/[\\/]/)[0].toLowerCase();

/** memoQ's MQXLZ: its XLIFF, beside the skeleton that the client's document is rebuilt from. */
export async function openMemoqPackage(bytes: Uint8Array): Promise<OpenedFile> {
  const zip = await openPackage(bytes);
  const names = zip.names.filter((name) => /\.(?:mqxliff|xlf|xliff)$/i.test(name));
  if (names.length === 0) throw new Error('It is not a memoQ package: it holds no MQXLIFF file.');
  return joined(zip, await openMembers(zip, names), new Map());
}

/**
 * A Trados project or return package, which is written as a return package. Its units are those of the
 * files for the language `to`, or else of the files for all of its target languages.
 */
export async function openTradosPackage(bytes: Uint8Array, { to }: OpenOptions = {}): Promise<OpenedFile> {
  const zip = await openPackage(bytes);
  const projectName = zip.names.find((name) => /^[^\\/]+\.sdlproj$/i.test(name));
  if (!projectName) throw new Error('It is not a Trados package: it holds no project file.');
  const project = await zip.readXml(projectName);
  const offers = findAll(project.root, ({ local }) => local === 'LanguageDirection')
    .map(({ attributes }) => ({ to: attributes.TargetLanguageCode ?? '' }))
    .map(({ to }) => ({ to, names: workFiles(zip, project, to) }))
    .filter(({ names }) => names.length > 0);
  if (offers.length === 0) throw new Error('It holds no SDLXLIFF file to translate.');
  const chosen = to === undefined ? undefined : offers.toSorted((a, b) => fit(b.to, to) - fit(a.to, to))[0];
  if (to !== undefined && chosen && fit(chosen.to, to) === 0) {
    const languages = new Intl.ListFormat('en').format(offers.map((offer) => nameOfLanguage(offer.to)));
    throw new Error(`It has files to translate into ${languages}, but none for ${nameOfLanguage(to)}.`);
  }
  const members = await openMembers(zip, [
    ...new Set((chosen ? [chosen] : offers).flatMap(({ names }) => names)),
  ]);

  const output = new Output(project, {});
  output.setAttributes(project.root, { PackageType: 'ReturnPackage' });
  const returned = output.finish();
  return {
    ...joined(zip, members, new Map(returned ? [[projectName, returned]] : [])),
    to: (chosen ?? (offers.length === 1 ? offers[0] : undefined))?.to,
    hasMemories: zip.names.some((name) => /\.sdltm$/i.test(name)),
  };
}

/** Studio keeps each language's files in a folder of its name. Some are there only for reference. */
function workFiles(zip: ZipPackage, { root }: XmlDocument, language: string): string[] {
  const pathOf = (name: string): string => name.replaceAll('\\', '/').toLowerCase();
  const references = new Set(
    findAll(root, ({ local, attributes }) => local === 'ProjectFile' && attributes.Role === 'Reference')
      .flatMap((file) => findAll(file, ({ local }) => local === 'FileVersion'))
      .map(({ attributes }) => pathOf(attributes.PhysicalPath ?? '')),
  );
  return zip.names.filter(
    (name) =>
      /\.sdlxliff$/i.test(name) && folderOf(name) === language.toLowerCase() && !references.has(pathOf(name)),
  );
}

async function openMembers(zip: ZipPackage, names: readonly string[]): Promise<Member[]> {
  const budget = xmlBudget();
  const members: Member[] = [];
  for (const name of names) {
    const bytes = await zip.read(name);
    try {
      members.push({ name, bytes, file: openXliffDocument(readXml(bytes, budget), bytes) });
    } catch (cause) {
      throw new Error(`Its part ${name} cannot be read. ${(cause as Error).message}`, { cause });
    }
  }
  return members;
}

/** The members as one file. A unit's id starts with its member's name. */
function joined(
  zip: ZipPackage,
  members: readonly Member[],
  otherParts: ReadonlyMap<string, Uint8Array>,
): OpenedFile {
  const [{ from, to }] = members.map(({ file }) => file);
  return {
    from,
    to,
    units: members.flatMap(({ name, file }) =>
      file.units.map((unit, index) => ({
        ...unit,
        id: `${name}:${unit.id}`,
        ...(index === 0 && members.length > 1 && { note: `${name} starts here.\n${unit.note ?? ''}`.trim() }),
      })),
    ),
    async write(targets, language) {
      const parts = new Map(otherParts);
      for (const { name, bytes, file } of members) {
        const own = file.units.flatMap(({ id }): [string, UnitTarget][] => {
          const target = targets.get(`${name}:${id}`);
          return target ? [[id, target]] : [];
        });
        const written = await file.write(new Map(own), file.to ?? language);
        if (written !== bytes) parts.set(name, written);
      }
      return zip.write(parts);
    },
  };
}
