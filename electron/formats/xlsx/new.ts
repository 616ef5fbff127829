import { newPackage, RELATIONSHIPS } from '../office/new-package.ts';
import { newXml as xml } from '../xml/markup.ts';
import { escapeText } from './text.ts';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const MOST_ROWS = 2 ** 20;

export type Table = readonly (readonly (string | number)[])[];

/** Styles 1 and 2, for entries and the header, have the format Text (49), so that no edit makes a formula. */
const STYLES = `<styleSheet ${MAIN}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="3"><xf xfId="0"/><xf xfId="0" numFmtId="49" applyNumberFormat="1"/><xf xfId="0" numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

function rowOf(cells: Table[number], index: number): string {
  const written = cells.map((text, column) => {
    const address = String.fromCharCode(65 + column) + (index + 1);
    if (typeof text === 'number') return `<c r="${address}" s="0"><v>${text}</v></c>`;
    const string = `<is><t>${xml.text(escapeText(text))}</t></is>`;
    return text && `<c r="${address}" s="${index === 0 ? 2 : 1}" t="inlineStr">${string}</c>`;
  });
  return `<row r="${index + 1}">${written.join('')}</row>`;
}

/** A workbook of one sheet, of at most 26 columns. The first row is a header, and stays in view. */
export function writeXlsx(sheet: 'Glossary' | 'Analysis', rows: Table): Uint8Array {
  if (rows.length > MOST_ROWS)
    throw new Error('It has more rows than a sheet can hold. Write it as CSV or TBX.');
  const workbook = `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><sheets><sheet name="${sheet}" sheetId="1" r:id="worksheet"/></sheets></workbook>`;
  const worksheet = `<worksheet ${MAIN}>
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>
<cols><col min="1" max="${rows[0].length}" width="28" style="1" customWidth="1"/></cols>
<sheetData>${rows.map(rowOf).join('')}</sheetData></worksheet>`;
  return newPackage('xl', [
    ['workbook', 'sheet.main', workbook],
    ['worksheets/sheet1', 'worksheet', worksheet],
    ['styles', 'styles', STYLES],
  ]);
}
