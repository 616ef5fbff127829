import { createHash } from 'node:crypto';
import { causeOf } from '../cause.ts';
import type { DictionaryOffer } from '../checks/views.ts';
import type { JobControl } from '../jobs.ts';
import type { DictionaryFiles } from './shelf.ts';

/** A release of github.com/wooorm/dictionaries. The size and the SHA-256 are of its .aff followed by its .dic. */
export type Release = readonly [release: string, licence: string, bytes: number, sha256: string];

const SERVER = 'https://cdn.jsdelivr.net/npm';
const PATIENCE_MS = 60_000;

// prettier-ignore
const RELEASES: Record<string, Release> = {
  cs: ['cs@4.0.0', 'GPL-2.0', 3760848, 'gbv50Cz3ccL6EkgLrfIws9cbic8elE2SOxjSfsbSuDg='],
  da: ['da@6.0.0', 'GPL-2.0 or LGPL-2.1 or MPL-1.1', 3800884, 'EIDnv81Wz0AJiNRbXOvRiSirUx0tMmqE4+gNUCRFhK8='],
  de: ['de@3.0.0', 'GPL-2.0 or GPL-3.0', 1137393, 'PBTtVaQZR9m9NiqnKilGjtnsMXvojqXr4D3x2csk9zA='],
  'de-CH': ['de-ch@3.0.0', 'GPL-2.0 or GPL-3.0', 1138909, 'YVjEXd9XFq5hDsbZ2MUU6tO5u6PkBOgt8Ngr2wBtcLw='],
  el: ['el@4.0.0', 'GPL-2.0 or LGPL-2.1 or MPL-1.1', 19442025, 'ahnNubbFVtxF10cDzxZPECjezlzcynLCg6u02H9g+Bw='],
  'en-US': ['en@4.0.0', 'MIT and BSD', 554848, 'zv5vLbzWYzGVRL8tZg4B0lu67OlS0p2AURc5LN7DGsM='],
  'en-GB': ['en-gb@3.0.0', 'MIT and BSD', 555192, 'XOMc/CQg/19JsEWz5dOw6jm3lTkstvzT/YMwEO9toLs='],
  es: ['es@4.0.0', 'GPL-3.0 or LGPL-3.0 or MPL-1.1', 873337, 'XH3EqCIUARevPOshNyx5DvgiUZpbjdNVRkToO+Uleic='],
  et: ['et@2.0.0', 'LGPL-2.1', 4697457, 'YnQgxHPUrmnz59jDNLpgoARjJaHjFhoZIy4fWO5RYh4='],
  fr: ['fr@3.0.0', 'MPL-2.0', 1429003, 'O1pWmUmiK6EWFyFOWYfBN5iZIDGCr3LzRJZuAmCf9t4='],
  it: ['it@2.0.0', 'GPL-3.0', 1365774, 'Yor5BDqebG6qPi0tCwG28UD2UKTEoTFwtsjBzEDiqrI='],
  lt: ['lt@2.0.0', 'BSD-3-Clause', 1280898, 'GAoo4sTYQ1J+0geqW2k/vqvC7MDKn+QCM27nPXIr0eY='],
  lv: ['lv@2.0.0', 'LGPL-2.1', 1975306, 'G/80SDDWEzLhsDP+kinixTrBEW5BIsmrIEcYabI3fYA='],
  nl: ['nl@2.0.0', 'BSD-3-Clause or CC-BY-3.0', 2535898, 'uV9xU6UkwNcHpHkNmDCpCIvD0J9Ly25pfbcTezUWOo8='],
  pl: ['pl@2.0.0', 'GPL-3.0 or LGPL-3.0 or MPL-2.0', 4952403, '8tD4cZIJ7vibShiT6vvU8/rlWLLIMf3tG7CtyUqHlVM='],
  'pt-BR': ['pt@4.0.0', 'LGPL-3.0 or MPL-2.0', 5457481, 'dedOZWzHLgexiW/VykcBPaWE7JuivxGzxIihwbzQVSM='],
  ro: ['ro@3.0.0', 'GPL-2.0 or LGPL-2.1 or MPL-1.1', 2257434, 'bRyHqaVq6/x/bMHSac9y1bFc/G9pgFAs+xZ6FF++dN0='],
  ru: ['ru@3.0.0', 'BSD-3-Clause', 3544427, 'vcjDTy8Siqv7HqYhuF0AQRUcAPIddlMmprxyDH+mj+A='],
  sv: ['sv@4.0.0', 'LGPL-3.0', 2362780, 'n/bYPEi2FEdfBIMX2xBeAw8XyMjHOGnBVY3tQYLSuGA='],
  tr: ['tr@2.0.0', 'MIT', 9358006, 'sU8QbPuhLSd/313wPLqZY+WZOFkfk29TEyYBwVbCx4c='],
  uk: ['uk@4.0.0', 'GPL-3.0', 8652483, 'L1QWWHx6PWYbcHmNe9BavGxH186+Op2bNiuKQbxflYA='],
};

const server = (): string => process.env.TULKA_DICTIONARY_MIRROR?.replace(/\/+$/, '') || SERVER;

export function dictionaryOffers(): DictionaryOffer[] {
  const { host } = new URL(server());
  return Object.entries(RELEASES).map(([language, [, licence, bytes]]) => ({
    language,
    licence,
    bytes,
    host,
  }));
}

export function offerOf(language: string): Release {
  if (!Object.hasOwn(RELEASES, language))
    throw new Error('There is no download for that language. Add a dictionary from a file.');
  return RELEASES[language];
}

/** The requests name the dictionary, and carry nothing of the translator's. */
export async function downloadOffer(
  [release, , size, sha256]: Release,
  fetcher: typeof fetch,
  { signal, report }: JobControl,
): Promise<DictionaryFiles> {
  const request = new AbortController();
  const watchdog = setTimeout(() => request.abort(new Error('no answer for a minute')), PATIENCE_MS);
  let received = 0;
  const get = async (name: string): Promise<Buffer> => {
    const response = await fetcher(`${server()}/dictionary-${release}/${name}`, {
      signal: AbortSignal.any([signal, request.signal]),
    });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body ?? []) {
      watchdog.refresh();
      received += chunk.length;
      if (received > size) throw new Error('it sent something other than the dictionary');
      chunks.push(chunk);
      report('Downloading', received / size);
    }
    return Buffer.concat(chunks);
  };
  try {
    const [aff, dic] = [await get('index.aff'), await get('index.dic')];
    if (createHash('sha256').update(aff).update(dic).digest('base64') !== sha256)
      throw new Error('the checksum is wrong');
    return { aff, dic };
  } catch (cause) {
    const reason = causeOf((cause as Error).cause ?? cause) || causeOf(cause);
    throw new Error(
      `The download from ${new URL(server()).host} failed (${reason}). Try again, or add a dictionary from a file.`,
      { cause },
    );
  } finally {
    clearTimeout(watchdog);
    request.abort();
  }
}
