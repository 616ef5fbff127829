import { newDocx, newRun } from '../docx/new.ts';
import { byDirection, targetLanguage, type TargetLanguage } from '../office/language.ts';
import { formatTagged } from '../notation.ts';
import type { Segment } from '../segment.ts';
import { newXml as xml } from '../xml/markup.ts';
import { disguised, sealOf, TARGET_HEADING, type RowTexts } from './row.ts';

export interface ReviewRow extends RowTexts {
  /** Finds the segment again. It is shown, so keep it short; it has no white space or square brackets. */
  readonly key: string;
  readonly number: number;
  /** In the reviewer's words, such as "Confirmed". */
  readonly status: string;
  /** Greys the row. */
  readonly locked?: boolean;
  /** Shown under the status, such as the translator's comments. */
  readonly note?: string;
}

export interface Review {
  /** Anything that no other project has, and that this one keeps. Only its fingerprint is written. */
  readonly project: string;
  readonly title: string;
  readonly from: string;
  readonly to: string;
  readonly documents: readonly { readonly name: string; readonly rows: readonly ReviewRow[] }[];
}

/** In twentieths of a point, across an A4 page on its side. */
const WIDTHS = [1300, 6150, 6150, 1790];
const PAGE =
  '<w:sectPr><w:pgSz w:w="16838" w:h="11906" w:orient="landscape"/>' +
  '<w:pgMar w:top="720" w:right="720" w:bottom="720" w:left="720" w:header="0" w:footer="0" w:gutter="0"/></w:sectPr>';
const ADVICE =
  'Edit the Target column only, with or without tracked changes, and add comments where you like. ' +
  'Keep the red tags: they stand for formatting, and may be moved. Leave the first column as it is, and save as DOCX.';

const style = (type: string, name: string, properties: string): string =>
  `<w:style w:type="${type}" w:styleId="${name}"><w:name w:val="${name}"/>${properties}</w:style>`;
const size = (halfPoints: number): string => `<w:sz w:val="${halfPoints}"/><w:szCs w:val="${halfPoints}"/>`;
const STYLES = [
  `<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" w:cs="Arial"/>${size(21)}<w:lang w:val="en"/></w:rPr></w:rPrDefault>`,
  '<w:pPrDefault><w:pPr><w:spacing w:before="40" w:after="40"/></w:pPr></w:pPrDefault></w:docDefaults>',
  style('paragraph', 'Title', `<w:rPr><w:b/>${size(32)}</w:rPr>`),
  style(
    'paragraph',
    'File',
    `<w:pPr><w:keepNext/><w:spacing w:before="280" w:after="80"/><w:outlineLvl w:val="0"/></w:pPr><w:rPr><w:b/>${size(24)}</w:rPr>`,
  ),
  style('paragraph', 'Column', '<w:rPr><w:b/></w:rPr>'),
  style('paragraph', 'Remark', `<w:rPr><w:color w:val="555555"/>${size(18)}</w:rPr>`),
  style('paragraph', 'Code', `<w:rPr><w:noProof/><w:color w:val="999999"/>${size(8)}</w:rPr>`),
  style('character', 'Tag', '<w:rPr><w:noProof/><w:color w:val="B3261E"/></w:rPr>'),
].join('');
const TABLE_HEAD =
  `<w:tblPr><w:tblW w:w="${WIDTHS.reduce((a, b) => a + b)}" w:type="dxa"/><w:tblBorders>` +
  ['top', 'left', 'bottom', 'right', 'insideH', 'insideV']
    .map((side) => `<w:${side} w:val="single" w:sz="4" w:color="BFBFBF"/>`)
    .join('') +
  '</w:tblBorders><w:tblLayout w:type="fixed"/>' +
  '<w:tblCellMar><w:left w:w="90" w:type="dxa"/><w:right w:w="90" w:type="dxa"/></w:tblCellMar></w:tblPr>' +
  `<w:tblGrid>${WIDTHS.map((width) => `<w:gridCol w:w="${width}"/>`).join('')}</w:tblGrid>`;

/** A DOCX with source and target side by side, one table for each document. */
export function writeReview({ project, title, from, to, documents }: Review): Uint8Array {
  const [source, target] = [from, to].map(targetLanguage);
  const headings = ['No.', `Source (${from})`, `${TARGET_HEADING} (${to})`, 'Status'];
  const header = tableRow(
    headings.map((heading) => line(heading, 'Column')),
    () => true,
    '<w:trPr><w:tblHeader/></w:trPr>',
  );
  const rowOf = (row: ReviewRow): string =>
    tableRow(
      [
        line(String(row.number), 'Remark') + line(`[${row.key}~${sealOf(project, row)}]`, 'Code'),
        segmentParagraph(row.source, source),
        segmentParagraph(row.target, target),
        line(row.status, 'Remark') + (row.note ? line(row.note, 'Remark') : ''),
      ],
      (column) => row.locked === true || column !== 2,
    );
  const tables = documents.map(
    ({ name, rows }) =>
      `${line(name, 'File')}<w:tbl>${TABLE_HEAD}${header}${rows.map(rowOf).join('')}</w:tbl>`,
  );
  return newDocx(`${line(title, 'Title')}${line(ADVICE, 'Remark')}${tables.join('')}<w:p/>${PAGE}`, {
    styles: STYLES,
    settings:
      '<w:trackRevisions/><w:compat><w:compatSetting w:name="compatibilityMode" ' +
      'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>',
  });
}

function line(text: string, style: string): string {
  return `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${newRun(text)}</w:p>`;
}

function segmentParagraph(segment: Segment, { code, slot, isRightToLeft }: TargetLanguage): string {
  const language = `<w:lang${xml.attributes({ 'w:val': code, [`w:${slot}`]: code })}/>`;
  // Without the marks, </1> would show as <1/> among right-to-left words.
  const mark = isRightToLeft ? '\u200e' : '';
  const runs = segment.flatMap((piece) =>
    typeof piece === 'string'
      ? byDirection(disguised(piece), isRightToLeft).map((stretch) =>
          newRun(stretch.text, (stretch.isRightToLeft ? '<w:rtl/>' : '') + language),
        )
      : newRun(mark + formatTagged([piece]) + mark, `<w:rStyle w:val="Tag"/>${language}`),
  );
  return `<w:p><w:pPr>${isRightToLeft ? '<w:bidi/>' : ''}<w:rPr>${language}</w:rPr></w:pPr>${runs.join('')}</w:p>`;
}

function tableRow(cells: readonly string[], isShaded: (column: number) => boolean, properties = ''): string {
  const written = cells.map((content, column) => {
    const shade = isShaded(column) ? '<w:shd w:val="clear" w:color="auto" w:fill="F3F3F3"/>' : '';
    return `<w:tc><w:tcPr><w:tcW w:w="${WIDTHS[column]}" w:type="dxa"/>${shade}</w:tcPr>${content}</w:tc>`;
  });
  return `<w:tr>${properties}${written.join('')}</w:tr>`;
}
