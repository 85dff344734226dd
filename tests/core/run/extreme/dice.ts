// The choices behind an extreme pack. With every field at an end, a fight is over or frozen in its first tick, so each
// seed sets how often a field goes there.
import { RNGService } from 'excalibur-scabbard/core';

export function diceOf(seed) {
  const random = new RNGService(seed).stream('pack');
  const one = (...choices) => choices[random.randiRange(0, choices.length - 1)];
  const sometimes =
    (chance) =>
    (usual, ...ends) =>
      random.randf() < chance ? one(...ends) : usual;
  const wildness = [0.1, 0.3, 0.6, 1][seed % 4];
  /** A usual value, or an end of the field's range. */
  const edge = sometimes(wildness);
  /** The same, for a count that multiplies the work of a tick. */
  const many = sometimes([0.02, 0.1, 0.6][seed % 3]);
  /** The same, for a value that keeps other features from playing. */
  const rarely = sometimes(wildness / 10);
  const offset = (usual = 0) => edge(usual, -10_000, 0, 10_000);
  return {
    one,
    edge,
    many,
    rarely,
    offset,
    maybe: (value) => one(undefined, value),
    flag: () => one(true, false),
    /** One of `count` definitions. */
    id: (prefix, count) => `${prefix}${random.randiRange(0, count - 1)}`,
    amount: (usual) => edge(usual, 0, Number.MIN_VALUE, 1e-6, 1e9, 1e9),
    multiplier: (usual = 1) => edge(usual, 0, Number.MIN_VALUE, 1e-6, 1000, 1000),
    ratio: (usual = 0.5) => edge(usual, 0, Number.MIN_VALUE, 1),
    distance: (usual) => edge(usual, 0, Number.MIN_VALUE, 10_000, 10_000),
    size: (usual = 8) => edge(usual, 0.5, 8, 300, 10_000),
    angle: (usual = 0) => edge(usual, -100, 0, Math.PI, 100),
    point: (x = 0) => ({ x: offset(x), y: offset() }),
    /** Ticks for which something lasts. */
    life: (usual) => edge(usual, 1, 1_000_000, 1_000_000),
    /** Ticks for which something waits. */
    wait: (usual = 0) => rarely(edge(usual, 0, 1), 1_000_000),
  };
}
