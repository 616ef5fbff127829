import { format, parse } from 'node:path';
import { BILINGUAL_FILTERS } from '../../formats/filters/bilingual.ts';

/** The name or path of a document's translation, with `mark` before the extension that it is returned with. */
export function translatedName(path: string, mark = ''): string {
  const { dir, name, ext } = parse(path);
  const filter = BILINGUAL_FILTERS.find(({ extensions }) => extensions.includes(ext.slice(1).toLowerCase()));
  return format({ dir, name: name + mark, ext: filter?.returnsAs ?? ext });
}

/** Gives each document's translation a name that no earlier one has, even where letter case does not count. */
export function distinctNames(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let found = translatedName(name);
    for (let count = 2; taken.has(found.toLowerCase()); count++) found = translatedName(name, ` (${count})`);
    taken.add(found.toLowerCase());
    return found;
  };
}
