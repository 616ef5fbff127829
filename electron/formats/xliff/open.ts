import type { OpenedFile, OpenOptions } from '../filter.ts';
import { readXml, xmlBudget, type XmlDocument } from '../xml/document.ts';
import { openVersion1 } from './version-1.ts';
import { openVersion2 } from './version-2.ts';

export function openXliff(bytes: Uint8Array, options?: OpenOptions): OpenedFile {
  return openXliffDocument(readXml(bytes, xmlBudget()), bytes, options);
}

/** The content tells the version and the dialect. `write` gives `bytes` itself when nothing changes. */
export function openXliffDocument(
  document: XmlDocument,
  bytes: Uint8Array,
  options?: OpenOptions,
): OpenedFile {
  const { name, local, namespace, attributes } = document.root;
  if (local !== 'xliff') throw new Error(`It is not XLIFF: its XML starts with <${name}>.`);
  const isVersion2 = /^[2-9]/.test(attributes.version ?? '') || namespace?.includes(':document:2');
  return isVersion2 ? openVersion2(document, bytes) : openVersion1(document, bytes, options?.format);
}
