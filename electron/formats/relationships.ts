import { posix } from 'node:path';
import { elementsOf } from './xml/elements.ts';
import type { ZipPackage } from './zip-package.ts';

export interface Relationship {
  readonly id: string;
  /** The last word of its type, such as `header`, which strict and transitional Office files share. */
  readonly type: string;
  readonly part: string;
}

/** The parts that a part of an Office package refers to. The package's own are those of the part ''. */
export async function relationshipsOf(zip: ZipPackage, part: string): Promise<Relationship[]> {
  const folder = posix.dirname(part);
  const name = posix.join(folder, '_rels', `${posix.basename(part)}.rels`);
  if (!zip.has(name)) return [];
  return elementsOf((await zip.readXml(name)).root)
    .filter(({ attributes }) => attributes.Type && attributes.Target && attributes.TargetMode !== 'External')
    .map(({ attributes }) => ({
      id: attributes.Id,
      type: posix.basename(attributes.Type),
      part: posix.resolve('/', folder, attributes.Target.replaceAll('\\', '/')).slice(1),
    }));
}
