const NAME = String.raw`[\p{L}\p{M}\p{N}_.\\]+`;
const BRACKETED = String.raw`(?:'.|[^[\]'])*`;
/** Each kind of token also matches when it is not closed, so that no text is scanned twice. */
const TOKEN = new RegExp(
  [
    String.raw`"(?<text>(?:[^"]|"")*)"?`,
    String.raw`'(?<quoted>(?:[^']|'')*)'?!?`,
    String.raw`\[\d+\](?:${NAME}(?::${NAME})?)?!`,
    String.raw`(?<table>${NAME})?\[(?<columns>(?:'.|[^[\]']|\[${BRACKETED}\]?)*)\]?`,
    String.raw`(?<sheets>${NAME}(?::${NAME})?)!`,
    String.raw`(?<call>${NAME})?\(`,
    NAME,
    String.raw`\)`,
  ].join('|'),
  'gsu',
);
/** Functions that look for their text arguments among the cells. */
const SEEKING = /(?:IFS?|LOOKUP|MATCH|EXACT|SWITCH|SEARCH|FIND|GETPIVOTDATA)$/;
const CHOOSING = /(?:^|\.)IFS?$/;

/** What formulas depend on, in lower case. */
export interface Mentions {
  /** Texts that they compare cells with. */
  readonly texts: Set<string>;
  readonly sheets: Set<string>;
  /** Whether any makes an address out of text, which could name any sheet. */
  isIndirect: boolean;
}

type Token = Partial<Record<'text' | 'quoted' | 'table' | 'columns' | 'sheets' | 'call', string>>;

/** One, or the two ends of a range of sheets. */
function sheetsIn({ quoted, sheets }: Token): string[] {
  return (quoted?.replaceAll("''", "'") ?? sheets)?.split(':') ?? [];
}

export function addMentions(mentions: Mentions, formula: string): void {
  const calls: string[] = [];
  for (const { 0: whole, index, groups } of formula.matchAll(TOKEN)) {
    const token = groups as Token;
    for (const sheet of sheetsIn(token)) mentions.sheets.add(sheet.toLowerCase());
    if (token.text !== undefined) {
      const call = calls.at(-1) ?? '';
      const text = token.text.replaceAll('""', '"').toLowerCase();
      const end = index + whole.length;
      const isCompared =
        whole === formula ||
        /(?:=|<>) *$/.test(formula.slice(Math.max(0, index - 4), index)) ||
        /^ *(?:=|<>)/.test(formula.slice(end, end + 4));
      if (isCompared || (SEEKING.test(call) && !CHOOSING.test(call))) {
        mentions.texts.add(text).add(text.replace(/^(?:=|<>)?\*?|\*$/g, ''));
      }
      // The choices of a drop-down list.
      if (whole === formula) for (const choice of text.split(',')) mentions.texts.add(choice.trim());
      if (call === 'HYPERLINK' && /^#|!/.test(text)) mentions.isIndirect = true;
    } else if (whole === ')') calls.pop();
    else if (whole.endsWith('(')) {
      calls.push(token.call?.toUpperCase() ?? '');
      if (calls.at(-1) === 'INDIRECT') mentions.isIndirect = true;
    }
  }
}

/** New names, by the old in lower case. */
export interface Renaming {
  readonly sheets: ReadonlyMap<string, string>;
  /** By table. The table '' has the columns that may be named without theirs. */
  readonly columns: (table: string) => ReadonlyMap<string, string> | undefined;
}

/** The formula as Excel would leave it after these sheets and columns were renamed. */
export function renameIn(formula: string, renaming: Renaming): string {
  return formula.replace(TOKEN, (whole: string, ...rest: unknown[]) => {
    const token = rest.at(-1) as Token;
    const sheets = sheetsIn(token);
    if (sheets.some((sheet) => renaming.sheets.has(sheet.toLowerCase()))) {
      const names = sheets.map((sheet) => renaming.sheets.get(sheet.toLowerCase()) ?? sheet);
      return `'${names.join(':').replaceAll("'", "''")}'!`;
    }
    const columns =
      token.columns === undefined ? undefined : renaming.columns(token.table?.toLowerCase() ?? '');
    if (!columns) return whole;
    return whole.replace(new RegExp(String.raw`'.|\[(${BRACKETED})\]`, 'gs'), (bracket, old?: string) => {
      const name = old?.startsWith('#')
        ? undefined
        : columns.get(old?.replace(/'(.)/gs, '$1').toLowerCase() ?? '');
      return name === undefined ? bracket : `[${name.replace(/[[\]#'@]/g, "'$&")}]`;
    });
  });
}
