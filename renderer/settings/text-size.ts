import type { Settings } from '../../electron/workbench/api.ts';

/** In per cent. */
export const TEXT_SIZES = [80, 90, 100, 110, 125, 150, 175, 200];

export function resized({ textSize }: Settings, step: -1 | 1): Pick<Settings, 'textSize'> {
  return { textSize: TEXT_SIZES[TEXT_SIZES.indexOf(textSize) + step] ?? textSize };
}
