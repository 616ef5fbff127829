import type { Unit, UnitOrigin, UnitState, UnitTarget } from './filter.ts';
import { sameSegment, type Segment } from './segment.ts';

/** What a bilingual file is to say of a unit, beside what it says now. */
export interface Change {
  /** The target, if it is not the one that the file has. Empty if that one is to go. */
  readonly text: Segment | undefined;
  /** Missing if the unit will have no target. */
  readonly state: UnitState | undefined;
  /** Whether the text or the state is new. */
  readonly isRevised: boolean;
  readonly origin: UnitOrigin | undefined;
  /** Whether it is to be locked, and is not yet. */
  readonly locks: boolean;
  readonly comments: readonly string[];
}

const STATES = [undefined, 'draft', 'confirmed', 'reviewed'] as const;

/** A unit that its file locks takes nothing but comments. */
export function changeOf(unit: Unit, targets: ReadonlyMap<string, UnitTarget>): Change {
  const given = targets.get(unit.id);
  const wanted = unit.locked ? undefined : given;
  const old = unit.target ?? [];
  const text = wanted && !sameSegment(wanted.target, old) ? wanted.target : undefined;
  // A review holds for as long as the text does.
  const isStillReviewed = !text && unit.state === 'reviewed' && wanted?.state === 'confirmed';
  const asked = wanted && !isStillReviewed ? wanted.state : unit.state;
  const state = (text ?? old).length > 0 ? asked : undefined;
  return {
    text,
    state,
    isRevised: text !== undefined || state !== unit.state,
    origin: wanted?.origin,
    locks: wanted?.locked === true,
    comments: given?.comments ?? [],
  };
}

export function isTouched({ isRevised, locks, comments }: Change): boolean {
  return isRevised || locks || comments.length > 0;
}

/** The least advanced, for a format that has one state for several units. */
export function leastState(states: readonly (UnitState | undefined)[]): UnitState | undefined {
  return STATES.find((state) => states.includes(state));
}
