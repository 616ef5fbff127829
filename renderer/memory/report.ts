import type { RetrainingReport } from '../../electron/workbench/api.ts';

export function verdict({ better }: RetrainingReport): string {
  return better
    ? 'The new version was better, so it was activated.'
    : 'The new version was no better, so it was not activated.';
}

export function bleuChange({ before, after }: RetrainingReport): string {
  return `BLEU ${before.bleu.toFixed(1)} → ${after.bleu.toFixed(1)}`;
}
