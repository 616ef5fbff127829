import { InvalidArgumentError, Option } from 'commander';
import type { Device, Precision } from '../../native-engine/service/protocol.ts';
import { canonicalLanguage, isSingleLanguage } from '../../native-engine/text/languages.ts';

export interface ModelOptions {
  readonly model?: string;
  readonly device?: Device;
  readonly precision?: Precision;
  readonly threads?: number;
  readonly beam?: number;
  readonly batch?: number;
}

export function fromOption(): Option {
  return new Option('--from <language>', 'the source language, as a code such as en').argParser(language);
}

export function toOption(): Option {
  return new Option('--to <language>', 'the target language, as a code such as de or pt-BR').argParser(
    language,
  );
}

export function glossaryOption(): Option {
  return new Option(
    '--glossary <file>',
    'a TBX, CSV, TSV or XLSX glossary; may repeat, and the first has priority',
  ).argParser(repeated);
}

export function memoryOption(): Option {
  return new Option(
    '--memory <file>',
    'a TMX, TSV or SDLTM memory; may repeat, and the first has priority',
  ).argParser(repeated);
}

export function srxOption(): Option {
  return new Option('--srx <file>', 'split sentences by these SRX rules instead of the built-in ones');
}

export function modelOptions(model: 'optional' | 'required' = 'optional'): Option[] {
  return [
    new Option('--model <model>', 'a library name, a Hugging Face id or a folder')
      .argParser(onlyModel)
      .makeOptionMandatory(model === 'required'),
    new Option('--device <device>', 'where the model runs (default: auto)').choices(['auto', 'cpu', 'gpu']),
    new Option('--precision <type>', 'of the weights on the CPU (default: int8)').choices(['int8', 'fp32']),
    new Option('--threads <n>', 'processor threads').argParser(upTo(256)),
    new Option('--beam <n>', 'beam width; 1 is greedy').argParser(upTo(32)),
    new Option('--batch <n>', 'the most sentences decoded together').argParser(upTo(4096)),
  ];
}

function repeated(path: string, earlier: string[] = []): string[] {
  return [...earlier, path];
}

function language(code: string): string {
  const canonical = isSingleLanguage(code) && canonicalLanguage(code);
  if (!canonical) throw new InvalidArgumentError('Give a language code such as en, de or pt-BR.');
  return canonical;
}

function onlyModel(model: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new Error('Ensembles are not supported yet. Give --model once.');
  return model;
}

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}
