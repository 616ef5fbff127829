import { formatTagged, parseTagged } from '../../electron/formats/notation.ts';
import { openFile } from '../../electron/formats/open.ts';

/** The units, with their texts in tag notation. */
export async function unitsIn(name, content, options?) {
  const { units } = await openFile(name, Buffer.from(content), options);
  return units.map((unit) => ({
    ...unit,
    source: formatTagged(unit.source),
    target: unit.target && formatTagged(unit.target),
  }));
}

/** The file after these edits to its units in order: a confirmed target in tag notation, or what is to change. */
export async function edited(name, content, edits, to?) {
  const file = await openFile(name, Buffer.from(content), { to });
  const targets = edits.flatMap((edit, index) => {
    if (edit === undefined) return [];
    const { id, target = [], state = 'draft' } = file.units[index];
    const { text, ...rest } = typeof edit === 'string' ? { text: edit, state: 'confirmed' } : edit;
    return [[id, { target: text === undefined ? target : parseTagged(text), state, ...rest }]];
  });
  return Buffer.from(await file.write(new Map(targets), to));
}

export const editedText = async (name, content, edits, to?) =>
  (await edited(name, content, edits, to)).toString();

export const seg = (mid, text) => `<mrk mtype="seg" mid="${mid}">${text}</mrk>`;

export const SDL = 'http://sdl.com/FileTypes/SdlXliff/1.0';

export const sdlxliff = (body, { info = '', to = 'de-DE' } = {}) =>
  `<xliff xmlns:sdl="${SDL}" xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2" sdl:version="1.0">${info}` +
  `<file original="a" datatype="x-sdlfilterframework2" source-language="en-US" target-language="${to}"><body>${body}</body></file></xliff>`;

/** A Trados paragraph of one segment. */
export const paragraph = (source, target = '', definition = '', mid = '1') =>
  `<trans-unit id="p${mid}"><source>${source}</source><seg-source>${seg(mid, source)}</seg-source>` +
  `<target>${seg(mid, target)}</target><sdl:seg-defs><sdl:seg id="${mid.replace('_x0020_', ' ')}"${definition}/></sdl:seg-defs></trans-unit>`;

export const sdlproj = (...languages) =>
  `<PackageProject PackageGuid="1" PackageType="ProjectPackage"><LanguageDirections>${languages
    .map((to) => `<LanguageDirection SourceLanguageCode="en-US" TargetLanguageCode="${to}"/>`)
    .join('')}</LanguageDirections></PackageProject>`;
