import { targetLanguage } from '../office/language.ts';
import { attributeValues, isElement, type HtmlElement } from './html-tree.ts';
import { translateFlag } from './html-elements.ts';
import type { Finish } from './marked-file.ts';

const LANGUAGE_ATTRIBUTES = ['lang', 'xml:lang'];

const baseOf = (code = ''): string => code.toLowerCase().split(/[-_]/)[0];

function translatedElements(parent: HtmlElement, found: HtmlElement[] = []): HtmlElement[] {
  for (const child of parent.children) {
    if (!isElement(child) || translateFlag(child) === false) continue;
    found.push(child);
    translatedElements(child, found);
  }
  return found;
}

/** Gives the page the target's language and direction. Quotations that are marked as a third language keep it. */
export function pageLanguage(text: string, root: HtmlElement): Finish {
  return (to, replace) => {
    const elements = translatedElements(root);
    const page = elements.find(({ name }) => name === 'html') ?? elements.find(({ name }) => name === 'body');
    const from = baseOf(page?.attributes.lang ?? page?.attributes['xml:lang']);
    const { code, isRightToLeft } = targetLanguage(to);
    const direction = isRightToLeft ? 'rtl' : 'ltr';
    for (const element of elements) {
      const { name, attributes, start, contentStart } = element;
      const changes = new Map<string, string>();
      for (const attribute of LANGUAGE_ATTRIBUTES) {
        const own = attributes[attribute];
        if (own !== undefined && (element === page || (from && baseOf(own) === from)))
          changes.set(attribute, code);
      }
      if (element === page && changes.size === 0) changes.set('lang', code);
      const turns = attributes.dir
        ? /^(?:ltr|rtl)$/i.test(attributes.dir)
        : element === page && direction === 'rtl';
      if (turns && (name === 'html' || name === 'body')) changes.set('dir', direction);
      if (name === 'meta' && attributes['http-equiv']?.toLowerCase() === 'content-language')
        changes.set('content', code);
      if (changes.size === 0) continue;

      const values = attributeValues(text, element);
      let added = '';
      for (const [attribute, value] of changes) {
        const old = values.get(attribute);
        const width = old?.quote.length ?? 0;
        if (!old || old.start - width === old.end + width) added += ` ${attribute}="${value}"`;
        else replace({ start: old.start - width, end: old.end + width }, old.quote + value + old.quote);
      }
      const nameEnd = Math.min(start + 1 + name.length, contentStart);
      if (added) replace({ start, end: nameEnd }, text.slice(start, nameEnd) + added);
    }
  };
}
