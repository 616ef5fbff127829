import { strToU8, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const WORD = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"`;
const WORD_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml';

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/word/document.xml" ContentType="${WORD_TYPE}.document.main+xml"/>
<Override PartName="/word/styles.xml" ContentType="${WORD_TYPE}.styles+xml"/>
</Types>`;

const relationship = (
  type: string,
  target: string,
): string => `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
<Relationship Id="rId1" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${target}"/>
</Relationships>`;

const headingStyle = (
  level: number,
  halfPoints: number,
): string => `<w:style w:type="paragraph" w:styleId="Heading${level}">
<w:name w:val="heading ${level}"/>
<w:pPr><w:keepNext/><w:spacing w:before="280"/><w:outlineLvl w:val="${level - 1}"/></w:pPr>
<w:rPr><w:b/><w:color w:val="1F4E5F"/><w:sz w:val="${halfPoints}"/></w:rPr>
</w:style>`;

const STYLES = `<w:styles ${WORD}><w:docDefaults>
<w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:sz w:val="22"/><w:lang w:val="en-GB"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:after="140"/></w:pPr></w:pPrDefault>
</w:docDefaults>${headingStyle(1, 40)}${headingStyle(2, 28)}</w:styles>`;

function run(marked: string): string {
  const format = marked.startsWith('**') ? '<w:b/>' : marked.startsWith('_') ? '<w:i/>' : '';
  const text = marked
    .replace(/\*\*|_/g, '')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;');
  return `<w:r>${format && `<w:rPr>${format}</w:rPr>`}<w:t xml:space="preserve">${text}</w:t></w:r>`;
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
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': relationship('officeDocument', 'word/document.xml'),
    'word/_rels/document.xml.rels': relationship('styles', 'styles.xml'),
    'word/document.xml': `<w:document ${WORD}><w:body>${body}</w:body></w:document>`,
    'word/styles.xml': STYLES,
  };
  const declared = (xml: string): Uint8Array =>
    strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`);
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, declared(xml)])));
}
