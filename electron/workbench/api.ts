import type { Callable } from './action.ts';
import type * as actions from './actions.ts';

export type { LanguagePair } from '../../native-engine/text/languages.ts';
export type { Span } from '../../native-engine/text/span.ts';
export type { Run, Segment, Tag } from '../formats/segment.ts';
export type * from './learning/views.ts';
export type * from './memory/views.ts';
export type { Suggestion } from './suggestions/suggestion.ts';
export type * from './views.ts';

/**
 * Every function in `features/`. A call takes one object, which is validated, and rejects with words for the
 * translator. Paths are absolute; they come from the shell's dialogs and from dropped files.
 * A call that gives a job returns at once; `job` events follow, and the last holds the outcome.
 */
export type Api = Callable<typeof actions>;
