import type { Dim } from './graph.ts';

export function mismatch(op: string, a: readonly Dim[], b: readonly Dim[]): Error {
  return new Error(`${op} cannot combine the shapes [${a.join(', ')}] and [${b.join(', ')}].`);
}

/** The shape of an elementwise result, by NumPy's rules. */
export function broadcast(op: string, a: readonly Dim[], b: readonly Dim[]): Dim[] {
  const rank = Math.max(a.length, b.length);
  return Array.from({ length: rank }, (_, axis) => {
    const [x, y] = [a.at(axis - rank) ?? 1, b.at(axis - rank) ?? 1];
    if (x !== y && x !== 1 && y !== 1) throw mismatch(op, a, b);
    return x === 1 ? y : x;
  });
}

/**
 * `to` as ONNX's Reshape wants it: a named size becomes 0 where it keeps its place and -1 where it
 * follows from the others.
 */
export function reshapeTarget(from: readonly Dim[], to: readonly Dim[]): number[] {
  const target = to.map((dim, axis) => (typeof dim === 'number' ? dim : dim === from[axis] ? 0 : -1));
  if (target.indexOf(-1) !== target.lastIndexOf(-1)) throw mismatch('Reshape', from, to);
  return target;
}
