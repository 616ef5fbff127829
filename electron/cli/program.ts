import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { fromOption, glossaryOption, memoryOption, modelOptions, srxOption, toOption } from './options.ts';
import { report } from './output.ts';

/** Declares the commands. Each loads its module only when it runs, so that the others start quickly. */
export function createProgram(): Command {
  const program = new Command('tulka')
    .description(manifest.description)
    .version(manifest.version)
    .configureOutput({ outputError: (message) => report(message.replace(/^error:/, 'tulka:')) });
  const command = (usage: string, description: string, ...options: Option[]): Command =>
    options.reduce(
      (added, option) => added.addOption(option),
      program.command(usage).description(description),
    );

  command(
    'translate <file>',
    'translate a document into the same format',
    fromOption(),
    toOption(),
    new Option('-o, --output <file>', 'where to write the translation'),
    new Option('--lines', 'one segment a line in, one line out; tags are written <1>…</1> and <2/>'),
    new Option('--pseudo', 'use no model: wrap each target in ⟦…⟧ and accent it').conflicts([
      'model',
      'copySource',
    ]),
    new Option('--copy-source', 'use no model: copy each source').conflicts('model'),
    srxOption().conflicts('lines'),
    glossaryOption(),
    memoryOption().conflicts(['pseudo', 'copySource']),
    ...modelOptions(),
  ).action(async (file, options) => (await import('./commands/translate.ts')).translate(file, options));

  command(
    'segments <file>',
    'print a document’s segments as JSON lines',
    fromOption(),
    toOption(),
    srxOption(),
  ).action(async (file, options) => (await import('./commands/segments.ts')).segments(file, options));

  command(
    'convert <in> <out>',
    'convert a memory or bilingual file to TMX or TSV, or a glossary to TBX, CSV, TSV or XLSX',
    fromOption(),
    toOption(),
  ).action(async (input, output, options) =>
    (await import('./commands/convert.ts')).convert(input, output, options),
  );

  command(
    'check <file>',
    'check a bilingual file’s translations, and print the findings as JSON lines',
    fromOption(),
    toOption(),
    glossaryOption(),
  ).action(async (file, options) => (await import('./commands/check.ts')).check(file, options));

  command(
    'postedit <source> <translation>',
    'repair glossary names in any system’s output, line by line',
    fromOption().makeOptionMandatory(),
    toOption().makeOptionMandatory(),
    glossaryOption().makeOptionMandatory(),
    ...modelOptions(),
  ).action(async (source, translation, options) =>
    (await import('./commands/postedit.ts')).postedit(source, translation, options),
  );

  command(
    'replay <source> <reference>',
    'play a translator: print the suggestion for each line, then confirm its reference',
    fromOption().makeOptionMandatory(),
    toOption().makeOptionMandatory(),
    new Option('--no-learning', 'use neither an adapter nor a memory'),
    glossaryOption(),
    ...modelOptions('required'),
  ).action(async (source, reference, options) =>
    (await import('./commands/replay.ts')).replay(source, reference, options),
  );

  command(
    'retrain <memory>',
    'train a model on a memory',
    fromOption().makeOptionMandatory(),
    toOption().makeOptionMandatory(),
    new Option('-o, --output <folder>', 'where to write the model').makeOptionMandatory(),
    new Option('--all-weights', 'train the whole model instead of an adapter'),
    ...modelOptions('required'),
  ).action(async (memory, options) => (await import('./commands/retrain.ts')).retrain(memory, options));

  command(
    'score <hypothesis> <reference...>',
    'score a translation against one or more references',
    new Option('--metric <name>', 'what to compute').choices(['bleu', 'chrf', 'ter']).default('bleu'),
    toOption(),
  ).action(async (hypothesis, references, options) =>
    (await import('./commands/score.ts')).score(hypothesis, references, options),
  );

  const model = program.command('model').description('manage the library of models');
  const models = (): Promise<typeof import('./commands/model.ts')> => import('./commands/model.ts');
  model
    .command('add <source>')
    .description('install a model from a Hugging Face id, a folder or a zip')
    .action(async (source) => (await models()).addModel(source));
  model
    .command('list')
    .description('print the installed models')
    .action(async () => (await models()).listModels());
  model
    .command('remove <name>')
    .description('delete an installed model')
    .action(async (name) => (await models()).removeModel(name));
  model
    .command('export <model> <folder>')
    .description('write a model in the Hugging Face layout, into a new or empty folder')
    .option('--memory <name>', 'merge in what the model has learnt from this memory of the app')
    .action(async (name, folder, options) => (await models()).exportModel(name, folder, options));

  return program;
}
