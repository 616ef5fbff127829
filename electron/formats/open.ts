import { extensionOf, faultIn } from './file-name.ts';
import type { Filter, OpenedFile, OpenOptions } from './filter.ts';
import { BILINGUAL_FILTERS } from './filters/bilingual.ts';
import { OFFICE_FILTERS } from './filters/office.ts';
import { TEXT_FILTERS } from './filters/text.ts';
import { conversionAdvice, isZip } from './recognise.ts';

/** Each filter's code is loaded when a file first needs it. */
export const FILTERS: readonly Filter[] = [...OFFICE_FILTERS, ...BILINGUAL_FILTERS, ...TEXT_FILTERS];

/** Opens a file with the filter for its extension. Errors, from `write` too, name the file and the cause. */
export async function openFile(
  name: string,
  bytes: Uint8Array,
  options?: OpenOptions,
): Promise<OpenedFile & { filter: Filter }> {
  const fail = (cause: unknown): never => {
    throw faultIn(name, cause);
  };
  try {
    const filter = filterFor(name, bytes);
    const file = await filter.open(bytes, options);
    return { ...file, filter, write: (targets, to) => file.write(targets, to).catch(fail) };
  } catch (cause) {
    return fail(cause);
  }
}

function filterFor(name: string, bytes: Uint8Array): Filter {
  if (bytes.length === 0) throw new Error('It is empty.');
  const extension = extensionOf(name);
  const advice = conversionAdvice(bytes, extension);
  if (advice) throw new Error(advice);
  const filter = FILTERS.find(({ extensions }) => extensions.includes(extension));
  if (!filter) {
    const known = FILTERS.map(({ extensions }) => `.${extensions[0]}`).join(', ');
    throw new Error(`Tulka does not open this kind of file. It opens ${known}.`);
  }
  if (bytes.length > filter.maxMegabytes * 2 ** 20) {
    throw new Error(
      `It is larger than ${filter.maxMegabytes} MB, which is the limit for .${extension} files.`,
    );
  }
  if (isZip(bytes) !== filter.zipped) {
    const content = filter.zipped ? 'is not a zip package, as those are' : 'is a zip package, such as a DOCX';
    throw new Error(`Its name ends in .${extension}, but it ${content}. It is misnamed or damaged.`);
  }
  return filter;
}
