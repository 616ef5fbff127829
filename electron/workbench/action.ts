import type { z } from 'zod';
import type { Context } from './context.ts';

/** Something that the window can ask for. Its name in the API is the name that its file exports it by. */
export interface Action<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  readonly schema: Schema;
  run(context: Context, input: z.output<Schema>): Result;
}

export function action<Schema extends z.ZodType, Result>(
  schema: Schema,
  run: (context: Context, input: z.output<Schema>) => Result,
): Action<Schema, Result> {
  return { schema, run };
}

type Arguments<Input> = undefined extends Input ? [input?: Input] : [input: Input];

/** Actions as a caller sees them: with no context, and asynchronous. */
export type Callable<Actions> = {
  readonly [Name in keyof Actions]: Actions[Name] extends Action<infer Schema, infer Result>
    ? (...input: Arguments<z.input<Schema>>) => Promise<Awaited<Result>>
    : never;
};

export function perform(context: Context, name: string, { schema, run }: Action, input: unknown): unknown {
  const parsed = schema.safeParse(input);
  if (parsed.success) return run(context, parsed.data);
  const [{ code, path, message }] = parsed.error.issues;
  // Our own refinements are worded for the translator; anything else is a fault of the caller.
  throw new Error(code === 'custom' ? message : `${[name, ...path.map(String)].join('.')}: ${message}`);
}
