import { newDocx, newRun } from '../../formats/docx/new.ts';

const headingStyle = (
  level: number,
  halfPoints: number,
): string => `<w:style w:type="paragraph" w:styleId="Heading${level}">
<w:name w:val="heading ${level}"/>
<w:pPr><w:keepNext/><w:spacing w:before="280"/><w:outlineLvl w:val="${level - 1}"/></w:pPr>
<w:rPr><w:b/><w:color w:val="1F4E5F"/><w:sz w:val="${halfPoints}"/></w:rPr>
</w:style>`;

const STYLES = `<w:docDefaults>
<w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:sz w:val="22"/><w:lang w:val="en-GB"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:after="140"/></w:pPr></w:pPrDefault>
</w:docDefaults>${headingStyle(1, 40)}${headingStyle(2, 28)}`;

function run(marked: string): string {
  const format = marked.startsWith('**') ? '<w:b/>' : marked.startsWith('_') ? '<w:i/>' : '';
  return newRun(marked.replace(/\*\*|_/g, ''), format);
}

function paragraph(line: string): string {
  const level = line.search(/[^#]/);
  const style = level > 0 ? `<w:pPr><w:pStyle w:val="Heading${level}"/></w:pPr>` : '';
  const runs = line
    .slice(level)
    .trim()
    .split(/(\*\*.+?\*\*|_.+?_)/)
    .filter(Boolean);
  return `<w:p>${style}${runs.map(run).join('')}</w:p>`;
}

/** A Word document from a paragraph a line, with `#` and `##` headings, `**bold**` and `_italic_`. */
export function buildDocx(markdown: string): Uint8Array {
  const body = markdown.split(/\r?\n/).filter(Boolean).map(paragraph).join('');
  return newDocx(body, { styles: STYLES });
}
