import type { XmlElement } from '../xml/document.ts';

const OASIS = 'urn:oasis:names:tc:opendocument:xmlns:';

export const NAMESPACES = {
  office: `${OASIS}office:1.0`,
  text: `${OASIS}text:1.0`,
  style: `${OASIS}style:1.0`,
  table: `${OASIS}table:1.0`,
  draw: `${OASIS}drawing:1.0`,
  form: `${OASIS}form:1.0`,
  svg: `${OASIS}svg-compatible:1.0`,
  fo: `${OASIS}xsl-fo-compatible:1.0`,
};
const PREFIXES = new Map<string | undefined, string>(
  Object.entries(NAMESPACES).map(([prefix, uri]) => [uri, prefix]),
);

/** The element's name with the prefix that the specification uses, whatever the file's own. */
export function odfName({ namespace, local }: XmlElement): string {
  return `${PREFIXES.get(namespace) ?? ''}:${local}`;
}
