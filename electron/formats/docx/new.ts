import { newPackage, type NewPart } from '../office/new-package.ts';
import { newXml } from '../xml/markup.ts';
import { runContent, TRANSITIONAL } from './word.ts';

export function newRun(text: string, properties = ''): string {
  return `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}${runContent(text, 'w:', newXml)}</w:r>`;
}

/** `others` has the content of each further part's root element, by the name that both share. */
export function newDocx(body: string, others: { styles: string; settings?: string }): Uint8Array {
  const part = (name: string, content: string, type = name): NewPart => [
    name,
    type,
    `<w:${name} xmlns:w="${TRANSITIONAL}">${content}</w:${name}>`,
  ];
  return newPackage('word', [
    part('document', `<w:body>${body}</w:body>`, 'document.main'),
    ...Object.entries(others).map(([name, content]) => part(name, content)),
  ]);
}
