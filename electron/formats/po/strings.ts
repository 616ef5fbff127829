import iconv from 'iconv-lite';

const ESCAPES = new Map(
  Object.entries({ n: '\n', t: '\t', r: '\r', a: '\x07', b: '\b', f: '\f', v: '\v', '"': '"', '\\': '\\' }),
);
const LETTERS = new Map(Array.from(ESCAPES, ([letter, character]) => [character, `\\${letter}`]));
/** gettext's own tools fill lines of 79 columns, quotes included. */
const WIDTH = 77;

/** Octal and hexadecimal escapes are bytes in the file's encoding. */
export function unescaped(raw: string, encoding: string): string {
  return raw.replace(
    /((?:\\[0-7]{1,3}|\\x[\da-fA-F]{1,2})+)|\\(.)/g,
    (escape, bytes?: string, letter = '') => {
      if (!bytes) return ESCAPES.get(letter) ?? escape;
      const codes = bytes.split('\\').slice(1);
      const numbers = codes.map((code) =>
        code[0] === 'x' ? parseInt(code.slice(1), 16) : parseInt(code, 8),
      );
      return iconv.decode(Buffer.from(numbers), /^utf/.test(encoding) ? 'utf-8' : encoding);
    },
  );
}

/** A keyword and its text, as lines. The two characters that end a string in a compiled catalogue are left out. */
export function fieldLines(keyword: string, text: string): string[] {
  const lines = text
    .toWellFormed()
    .replaceAll('\0', '')
    .replaceAll('\x04', '')
    .split(/(?<=\n)/)
    .flatMap((line) =>
      wrapped(line.replace(/[\p{Cc}"\\]/gu, (character) => LETTERS.get(character) ?? character)),
    );
  const fits = lines.length === 1 && keyword.length + lines[0].length < WIDTH;
  return fits ? [`${keyword} "${lines[0]}"`] : [`${keyword} ""`, ...lines.map((line) => `"${line}"`)];
}

function wrapped(text: string): string[] {
  const lines = [''];
  for (const word of text.split(/(?<= )/)) {
    const last = lines.length - 1;
    if (lines[last] && lines[last].length + word.length > WIDTH) lines.push(word);
    else lines[last] += word;
  }
  return lines;
}
