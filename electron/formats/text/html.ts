import { isAscii } from 'node:buffer';
import { getEncoding } from 'encoding-sniffer';
import type { OpenedFile } from '../filter.ts';
import { DECLARES_ENTITIES } from '../xml/document.ts';
import { canEncode, readText, type TextFile } from './encoding.ts';
import { HtmlContent } from './html-content.ts';
import { pageLanguage } from './html-language.ts';
import { parseHtml } from './html-tree.ts';
import { MarkedFile } from './marked-file.ts';

/** What the sniffer is told to answer for a page that declares nothing. It never answers so of itself. */
const UNDECLARED = 'x-user-defined';
/** Browsers heed a declaration that comes later than the standard's 1,024 bytes. */
const DECLARATION_BYTES = 8192;
/** In the inner part of an XHTML page's document type. */
const ENTITY_DECLARATION = /<!DOCTYPE[^<>[]*\[[^\]]*<!ENTITY/;

export function readPage(bytes: Uint8Array): TextFile & { readonly declared: string | undefined } {
  const sniffed = getEncoding(bytes, { defaultEncoding: UNDECLARED, maxBytes: DECLARATION_BYTES });
  const declared = sniffed === UNDECLARED ? undefined : sniffed;
  return { ...readText(bytes, declared), declared };
}

export function openHtml(bytes: Uint8Array): OpenedFile {
  const decoded = readPage(bytes);
  if (ENTITY_DECLARATION.test(decoded.text.slice(0, DECLARATION_BYTES))) throw new Error(DECLARES_ENTITIES);
  const { encoding, declared } = decoded;
  // Nothing would tell a browser that a page of plain ASCII has become UTF-8.
  const isAsciiOnly = !declared && encoding === 'utf-8' && isAscii(bytes);
  const held = new Map<string, boolean>();
  const holds = (character: string): boolean => {
    if (encoding.startsWith('utf')) return !isAsciiOnly;
    // A page that declares ISO-8859-1 is read as windows-1252, but only by browsers.
    if (encoding === 'windows-1252') return /[\u00a0-\u00ff]/.test(character);
    if (!held.has(character)) held.set(character, canEncode(character, encoding));
    return held.get(character) === true;
  };

  const file = new MarkedFile(decoded);
  const root = parseHtml(file.text);
  new HtmlContent(file, { holds }).add(root);
  return file.open(pageLanguage(file.text, root));
}
