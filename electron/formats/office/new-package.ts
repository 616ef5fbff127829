import { strToU8, zipSync } from 'fflate';

const OOXML = 'http://schemas.openxmlformats.org';
export const RELATIONSHIPS = `${OOXML}/officeDocument/2006/relationships`;
const KINDS = { word: 'wordprocessingml', xl: 'spreadsheetml' };

/** The name has neither folder nor extension. `type` ends its content type, and is the id of its relationship. */
export type NewPart = readonly [name: string, type: string, root: string];

function relationships(targets: readonly (readonly [name: string, type: string, ...unknown[]])[]): string {
  const list = targets.map(
    ([name, type]) => `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${name}.xml"/>`,
  );
  return `<Relationships xmlns="${OOXML}/package/2006/relationships">${list.join('')}</Relationships>`;
}

/** A Word or Excel file made from nothing. The first part is the main one, and refers to the others. */
export function newPackage(folder: keyof typeof KINDS, parts: readonly NewPart[]): Uint8Array {
  const [[main], ...others] = parts;
  const types = parts.map(
    ([name, type]) =>
      `<Override PartName="/${folder}/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.${KINDS[folder]}.${type}+xml"/>`,
  );
  const files = [
    [
      '[Content_Types].xml',
      `<Types xmlns="${OOXML}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${types.join('')}</Types>`,
    ],
    ['_rels/.rels', relationships([[`${folder}/${main}`, 'officeDocument']])],
    [`${folder}/_rels/${main}.xml.rels`, relationships(others)],
    ...parts.map(([name, , root]) => [`${folder}/${name}.xml`, root]),
  ];
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(Object.fromEntries(files.map(([name, root]) => [name, strToU8(declaration + root)])));
}
