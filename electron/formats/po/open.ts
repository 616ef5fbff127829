import iconv from 'iconv-lite';
import { changeOf, isTouched } from '../change.ts';
import type { OpenedFile, OpenOptions, Unit } from '../filter.ts';
import { Splicer } from '../xml/splicer.ts';
import { isFuzzy, readCatalogue, type Entry, type Field } from './catalogue.ts';
import { decodeCatalogue, headerValues, languageOf, withValues } from './header.ts';
import { declaredRule, examplesOf, pluralNote, ruleFor } from './plurals.ts';
import { unescaped } from './strings.ts';
import { withoutEdgeBreaks, writeEntry, type Form } from './write.ts';

const UTF_8 = 'text/plain; charset=UTF-8';

/** A gettext PO file or template. A unit's id is its entry's number, with that of a plural form in brackets. */
export function openPo(bytes: Uint8Array, options: OpenOptions = {}): OpenedFile {
  const { text, encoding, bom } = decodeCatalogue(bytes);
  const read = (field: Field | undefined): string => unescaped(field?.raw ?? '', encoding);
  const all = readCatalogue(text);
  const header = all.find(({ id, context }) => id.raw === '' && !context)?.forms[0];
  const entries = all.filter(({ forms }) => forms[0] !== header);
  const values = headerValues(read(header));
  const to = languageOf(values.get('language'));

  // A template's rule is that of the source language, if it has one.
  const isTemplate = !to && entries.every(({ forms }) => forms.every(({ raw }) => raw === ''));
  const declared = isTemplate && options.to ? undefined : declaredRule(values.get('plural-forms'));
  const rule = declared ?? ruleFor(to ?? options.to);
  const examples = examplesOf(rule);
  const singular =
    rule.count > 1
      ? Math.max(
          0,
          examples.findIndex((numbers) => numbers.includes(1)),
        )
      : -1;
  const messages = entries.map((entry, index) => ({ entry, forms: formsOf(entry, index + 1) }));

  function formsOf(entry: Entry, number: number): (Form & { unit: Unit })[] {
    const id = read(entry.id);
    if (!/\S/.test(id)) return [];
    const [lead, trail] = [/^\n*/, /(?<!\n)\n*$/].map((edge) => id.match(edge)?.[0] ?? '');
    const translated = entry.forms.findLastIndex(({ raw }) => raw !== '') + 1;
    const count = entry.plural ? Math.max(rule.count, translated) : 1;
    const [notes, state] = [
      notesOf(entry, read(entry.context)),
      isFuzzy(entry) ? 'draft' : 'confirmed',
    ] as const;
    const plural = read(entry.plural);
    return Array.from({ length: count }, (_, index) => {
      const field = entry.forms.at(index);
      const target = withoutEdgeBreaks(read(field));
      const note = [...(entry.plural ? [pluralNote(index, count, examples[index])] : []), ...notes].join(
        '\n',
      );
      const unit: Unit = {
        id: entry.plural ? `${number}[${index}]` : String(number),
        source: [withoutEdgeBreaks(index === singular || !/\S/.test(plural) ? id : plural)],
        segmented: true,
        ...(target && { target: [target], state }),
        ...(note && { note }),
      };
      return { field, lead, trail, unit };
    });
  }

  return {
    units: messages.flatMap(({ forms }) => forms.map(({ unit }) => unit)),
    from: languageOf(values.get('x-source-language')),
    to,
    async write(targets, language) {
      const file = new Splicer(text);
      const lineEnd = text.match(/\r\n?|\n/)?.[0] ?? '\n';
      for (const { entry, forms } of messages) {
        const changed = forms.map((form) => ({ ...form, change: changeOf(form.unit, targets) }));
        if (changed.some(({ change }) => isTouched(change)))
          writeEntry(entry, changed, { text, lineEnd, file });
      }
      if (!file.isEdited) return bytes;

      const body = file.render();
      const charset = values.get('content-type')?.match(/charset=([\w-]+)/i)?.[1] ?? '';
      const isKept =
        /^utf-?(?:16|32)/.test(encoding) ||
        (iconv.encodingExists(charset) && iconv.decode(iconv.encode(body, encoding), charset) === body);
      const hasPlurals = entries.some(({ plural }) => plural);
      const news = new Map<string, string>();
      if (!to && language) news.set('Language', language.replace('-', '_'));
      if (!isKept) news.set('Content-Type', UTF_8);
      if (!declared && (hasPlurals || values.has('plural-forms')))
        news.set('Plural-Forms', `nplurals=${rule.count}; plural=${rule.formula};`);

      if (header) file.replace(header, () => withValues(text.slice(header.start, header.end), news, lineEnd));
      const added = ['msgid ""', withValues('msgstr ""', news, lineEnd), '', ''].join(lineEnd);
      return iconv.encode((header ? '' : added) + file.render(), isKept ? encoding : 'utf-8', {
        addBOM: bom,
      });
    },
  };
}

function notesOf({ comments }: Entry, context: string): string[] {
  const ofKind = (...kinds: string[]): string[] =>
    comments.flatMap(({ kind, text }) => (kinds.includes(kind) && text ? text : []));
  const earlier = ofKind('|').join(' ');
  return [context && `Context: ${context}`, ...ofKind('.', ''), earlier && `Earlier: ${earlier}`].filter(
    Boolean,
  );
}
