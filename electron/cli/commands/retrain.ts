import { createHash } from 'node:crypto';
import { copyFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { MERGED_ADAPTER } from '../../../native-engine/model/adapter-file.ts';
import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import { holdOut, MOST_PAIRS, refuseTooFew } from '../../workbench/learning/hold-out.ts';
import { retrain as runRetraining, type Run } from '../../workbench/learning/retrain.ts';
import type { RetrainingReport, RetrainingState } from '../../workbench/learning/views.ts';
import { pairOf } from '../../workbench/memory/look-up.ts';
import type { WordDiff } from '../../workbench/memory/views.ts';
import { withModel } from '../engine.ts';
import { nameOf } from '../files.ts';
import { readMemoryFile } from '../memories.ts';
import { checkModelFolder, deliverModel, workFolder } from '../model-folder.ts';
import type { ModelOptions } from '../options.ts';
import { report, showProgress } from '../output.ts';

interface Options extends ModelOptions, LanguagePair {
  readonly model: string;
  readonly output: string;
  readonly allWeights?: boolean;
}

const EXAMPLES_SHOWN = 3;

/** A terminal shows every state. A log gets a line for each tenth of the training. */
function progressPrinter(): (state: RetrainingState) => void {
  let tenths = -1;
  return ({ phase, fraction, secondsLeft, device, losses }) => {
    if (phase !== 'training') return showProgress('Translating the held-out pairs');
    const parts = [
      `Training on the ${device?.toUpperCase()}: ${Math.floor(fraction * 100)}%`,
      ...losses.slice(-1).map(({ loss }) => `loss ${loss.toFixed(3)}`),
      ...(secondsLeft === null
        ? []
        : [
            secondsLeft < 90
              ? `${Math.ceil(secondsLeft)} s left`
              : `${Math.round(secondsLeft / 60)} min left`,
          ]),
    ];
    if (process.stderr.isTTY) showProgress(parts.join(', '));
    else if (Math.floor(fraction * 10) > tenths) report(parts.join(', '));
    tenths = Math.floor(fraction * 10);
  };
}

function formatDiff(diff: WordDiff): string {
  return diff
    .map(({ kind, text }) => ({ same: text, removed: `[-${text}-]`, added: `{+${text}+}` })[kind])
    .join('');
}

function printReport(
  { pairs, heldOut, before, after, better, examples }: RetrainingReport,
  output: string,
): void {
  const change = (score: 'bleu' | 'ter'): string =>
    `${before[score].toFixed(2)} → ${after[score].toFixed(2)}`;
  for (const { diff } of examples.slice(0, EXAMPLES_SHOWN)) report(`Changed: ${formatDiff(diff)}`);
  report(`Trained on ${pairs} pairs. On ${heldOut} held out: BLEU ${change('bleu')}, TER ${change('ter')}.`);
  report(
    better
      ? `That is better, so ${output} holds the retrained model.`
      : `That is not better, so ${output} holds the base model, unchanged.`,
  );
}

export async function retrain(file: string, options: Options): Promise<void> {
  const { from, to, beam, batch } = options;
  const output = resolve(options.output);
  const entries = await readMemoryFile(file, { from, to });
  refuseTooFew(nameOf(file), entries.length);
  if (entries.length > MOST_PAIRS) report(`Using the last ${MOST_PAIRS} of ${entries.length} pairs.`);
  const pairs = entries.slice(-MOST_PAIRS).map(pairOf);
  const weights = options.allWeights ? 'all' : 'adapter';

  await withModel(options.model, options, async (engine, base) => {
    checkModelFolder(output, base.folder);
    const key = createHash('sha256')
      .update(
        JSON.stringify([
          base.folder,
          statSync(base.folder).mtimeMs,
          base.precision,
          weights,
          from,
          to,
          beam,
          pairs,
        ]),
      )
      .digest('hex');
    const run: Run = {
      folder: await workFolder(output, key.slice(0, 16)),
      base,
      weights,
      options: { from, to, beam, batch },
      plan: async () => ({ ...holdOut(pairs), baseline: 'base', before: base }),
      onState: progressPrinter(),
    };
    const retrained = await runRetraining(engine, run);
    showProgress('Writing the model');
    await deliverModel(output, async (staged) => {
      const model = retrained.report.better ? retrained.model : base;
      await engine.exportModel(model, staged);
      if (model.adapter !== undefined) copyFileSync(model.adapter, join(staged, MERGED_ADAPTER));
      // Windows cannot delete the files that the engine has open.
      engine.stop();
    });
    printReport(retrained.report, options.output);
  });
}
