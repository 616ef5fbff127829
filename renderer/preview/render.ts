import type { Layout } from '../../electron/workbench/api.ts';
import PAGE_CSS from './page.css?inline';

export interface Rendered {
  readonly page: Element;
  readonly styles: CSSStyleSheet[];
}

interface Policies {
  defaultPolicy: unknown;
  createPolicy(
    name: string,
    rules: { createHTML(text: string, type: string, sink: string): string | null },
  ): void;
}

/** All that runs, loads, navigates or takes the keyboard, beyond what DOMPurify removes anyway. */
const INERT = {
  FORBID_TAGS: [
    'style',
    'form',
    'input',
    'select',
    'textarea',
    'audio',
    'video',
    'source',
    'track',
    'dialog',
    'marquee',
  ],
  FORBID_ATTR: [
    'href',
    'xlink:href',
    'srcset',
    'background',
    'title',
    'tabindex',
    'popover',
    'usemap',
    'aria-label',
  ],
};

/** The content policy would refuse these addresses, but there is no need to ask. */
const offline = (css: string): string =>
  css
    .replace(/@import[^;]*;|@font-face\s*\{[^}]*\}/gi, '')
    .replace(/url\((?!\s*['"]?data:)[^)]*\)/gi, 'none');

function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

async function renderWord(bytes: Uint8Array): Promise<[Element, string]> {
  const { parseAsync, renderDocument } = await import('docx-preview');
  // The library reads XML with DOMParser, whose documents are inert. Every other sink stays refused.
  const { trustedTypes } = globalThis as unknown as { trustedTypes: Policies };
  if (!trustedTypes.defaultPolicy)
    trustedTypes.createPolicy('default', {
      createHTML: (text, _, sink) => (sink === 'DOMParser parseFromString' ? text : null),
    });
  const options = {
    ignoreWidth: true,
    ignoreHeight: true,
    ignoreFonts: true,
    useBase64URL: true,
    renderAltChunks: false,
  };
  const nodes = await renderDocument(await parseAsync(bytes, options), options);
  const page = document.createElement('div');
  page.append(...nodes.filter(({ nodeName }) => nodeName !== 'STYLE'));
  for (const link of page.querySelectorAll('a')) link.removeAttribute('href');
  const css = nodes.flatMap((node) => (node.nodeName === 'STYLE' ? node.textContent : [])).join('\n');
  // Word's bullets are private characters of the fonts Symbol and Wingdings.
  return [page, css.replaceAll('\uf0b7', '•').replaceAll('\uf0a7', '▪')];
}

async function renderMarkup(html: string): Promise<Element> {
  const { default: purify } = await import('dompurify');
  const page = purify.sanitize(html, {
    ...INERT,
    WHOLE_DOCUMENT: true,
    RETURN_DOM: true,
    USE_PROFILES: { html: true },
  }) as Element;
  page.querySelector('head')?.remove();
  for (const styled of page.querySelectorAll('[style]'))
    styled.setAttribute('style', offline(styled.getAttribute('style') ?? ''));
  // A picture from another file is not there to show, so its description stands in for it.
  for (const image of page.querySelectorAll('img')) {
    const stand = Object.assign(document.createElement('span'), { className: 'tulka-picture' });
    stand.textContent = image.alt;
    image.alt = '';
    if (!image.getAttribute('src')?.startsWith('data:image/')) image.replaceWith(stand);
  }
  for (const button of page.querySelectorAll('button')) button.tabIndex = -1;
  return page;
}

/** A layout as elements that can do nothing but be looked at, and the styles for the shadow root that they go in. */
export async function render(layout: Layout): Promise<Rendered> {
  const [page, css] =
    layout.kind === 'docx' ? await renderWord(layout.bytes) : [await renderMarkup(layout.html), layout.css];
  return { page, styles: [sheetOf(PAGE_CSS), sheetOf(offline(css).replaceAll(':root', 'html'))] };
}
