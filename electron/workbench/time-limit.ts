import { createContext, Script, type Context } from 'node:vm';

/** Only a script can be given a time limit, and the limit holds for all that it calls. */
const CALL = new Script('work()');
let caller: Context | undefined;

export const TIMED_OUT = Symbol('timed out');

/** Stops `work` wherever it is. Nothing but this can stop a regular expression that backtracks for ever. */
export function withinMs<T>(timeout: number, work: () => T): T | typeof TIMED_OUT {
  caller ??= createContext();
  caller.work = work;
  try {
    return CALL.runInContext(caller, { timeout });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return TIMED_OUT;
  } finally {
    caller.work = undefined;
  }
}
