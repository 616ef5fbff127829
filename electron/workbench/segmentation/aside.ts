import { aside } from '../aside.ts';
import type { Context } from '../context.ts';
import type { RuleFile } from '../storage/rule-files.ts';
import type { RuleService } from './service.ts';

const withRules = aside<RuleService>(import.meta.url);

/** Rejects, naming the file and the cause, unless all of its rules can be used. */
export function readRules({ launcher, closing }: Context, path: string): Promise<RuleFile> {
  return withRules(launcher, closing, (rules) => rules.read(path));
}
