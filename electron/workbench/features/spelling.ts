import { basename } from 'node:path';
import { z } from 'zod';
import { languageName } from '../../../native-engine/text/languages.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import type { JobControl } from '../jobs.ts';
import { id, pair, path } from '../schemas.ts';
import { dictionaryOffers, downloadOffer, offerOf } from '../spelling/catalogue.ts';
import { ownWords, writeOwnWords } from '../spelling/own-words.ts';
import { dictionaryFor, installedLanguages, systemDictionaries, unshelve } from '../spelling/shelf.ts';
import { withSpelling } from '../spelling/spelling.ts';
import { purgeLog } from '../storage/database.ts';
import { getProject } from '../storage/projects.ts';
import type { Dictionaries, JobView } from '../views.ts';

const language = pair.to;
const word = z
  .string()
  .trim()
  .refine((text) => /^\S{1,100}$/.test(text), 'A word has no spaces, and at most 100 characters.');

function addDictionary(
  { jobs, spelling }: Context,
  subject: string,
  install: (control: JobControl) => Promise<string[]>,
): JobView {
  return jobs.start({ kind: 'dictionary', subject }, async (control) => ({
    kind: 'dictionary',
    languages: await install(control).finally(() => spelling.dictionariesChanged()),
  }));
}

/** Needs no network. */
export const listDictionaries = action(z.undefined(), async ({ layout }): Promise<Dictionaries> => ({
  installed: await installedLanguages(layout.dictionaries),
  found: await systemDictionaries(),
  offers: dictionaryOffers(),
}));

/** From an .oxt, .xpi or zip, or from an .aff or .dic with the other beside it. `language` is for one that names none. */
export const importDictionary = action(z.object({ path, language: language.optional() }), (context, input) =>
  addDictionary(context, basename(input.path), ({ signal }) =>
    withSpelling(context.launcher, signal, (service) =>
      service.installFile(context.layout.dictionaries, input.path, input.language),
    ),
  ),
);

export const downloadDictionary = action(z.object({ language }), (context, input) => {
  const offer = offerOf(input.language);
  return addDictionary(context, `${languageName(input.language)} dictionary`, async (control) => {
    const files = await downloadOffer(offer, context.fetch, control);
    return withSpelling(context.launcher, control.signal, (service) =>
      service.install(context.layout.dictionaries, [{ language: input.language, ...files }]),
    );
  });
});

export const removeDictionary = action(z.object({ language }), async ({ layout, spelling }, input) => {
  await unshelve(layout.dictionaries, input.language);
  spelling.dictionariesChanged();
});

/** The likeliest first. */
export const suggestSpellings = action(
  z.object({ projectId: id, word }),
  async ({ db, layout, spelling }, input) => {
    const dictionary = await dictionaryFor(layout.dictionaries, getProject(db, input.projectId).to);
    return dictionary ? spelling.suggest(dictionary.folder, input.projectId, input.word) : [];
  },
);

/** All regions of a language share one list. */
export const listOwnWords = action(z.object({ language }), ({ db }, input) => ownWords(db, input.language));

export const changeOwnWords = action(
  z.object({ language, add: z.array(word).default([]), remove: z.array(z.string()).default([]) }),
  async ({ db, emit }, { language, add, remove }) => {
    writeOwnWords(db, language, add, remove);
    if (remove.length > 0) await purgeLog(db);
    emit({ type: 'ownWords' });
  },
);
