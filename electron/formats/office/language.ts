export interface TargetLanguage {
  readonly code: string;
  readonly isRightToLeft: boolean;
  /** The attribute of `w:lang` that Word consults for the language's script. */
  readonly slot: 'val' | 'eastAsia' | 'bidi';
}

const RIGHT_TO_LEFT = /^(?:Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg)$/;
const EAST_ASIAN = /^(?:Han[st]|Jpan|Kore)$/;
const COMPLEX = /^(?:Thai|Laoo|Khmr|Mymr|Deva|Beng|Guru|Gujr|Orya|Taml|Telu|Knda|Mlym|Sinh|Tibt)$/;

const RTL_LETTER = String.raw`[\p{L}&&[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thaana}\p{sc=Syriac}\p{sc=Nko}\p{sc=Adlam}]]`;
const LTR_LETTER = String.raw`[\p{L}--${RTL_LETTER}--\u0640]`;
const stretchOf = (letter: string, other: string): RegExp =>
  new RegExp(String.raw`(${letter}(?:[^${other}]*${letter})?(?:[ .,]?[\p{M}\d])*)`, 'v');
const RTL_STRETCH = stretchOf(RTL_LETTER, LTR_LETTER);
const LTR_STRETCH = stretchOf(LTR_LETTER, RTL_LETTER);

export function targetLanguage(to: string): TargetLanguage {
  const code = to.replaceAll('_', '-');
  const script = scriptOf(code);
  const isRightToLeft = RIGHT_TO_LEFT.test(script);
  const slot = isRightToLeft || COMPLEX.test(script) ? 'bidi' : EAST_ASIAN.test(script) ? 'eastAsia' : 'val';
  return { code, isRightToLeft, slot };
}

function scriptOf(code: string): string {
  try {
    return new Intl.Locale(code).maximize().script ?? '';
  } catch (cause) {
    throw new Error(`“${code}” is not a language code, such as de or pt-BR.`, { cause });
  }
}

export function hasRightToLeft(text: string): boolean {
  return RTL_STRETCH.test(text);
}

/** Word takes direction from the run, so words that go against the paragraph's need runs of their own. */
export function byDirection(
  text: string,
  isRightToLeft: boolean,
): { text: string; isRightToLeft: boolean }[] {
  return text
    .split(isRightToLeft ? LTR_STRETCH : RTL_STRETCH)
    .map((text, index) => ({ text, isRightToLeft: isRightToLeft === (index % 2 === 0) }))
    .filter(({ text }) => text !== '');
}
