import { basename } from 'node:path';
import { readChosenFile } from '../documents/files.ts';
import type { RuleFile } from '../storage/rule-files.ts';
import { checkRules } from './split.ts';

/** Checking the thousands of patterns that an SRX file may have takes a second or two. */
export class RuleService {
  async read(path: string): Promise<RuleFile> {
    const file = { name: basename(path), content: await readChosenFile(path) };
    checkRules(file);
    return file;
  }
}
