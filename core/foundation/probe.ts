/** The parts of a tick that are timed apart, and the drawing that follows. */
export type TickStep = 'decide' | 'spawn' | 'move' | 'detect' | 'resolve' | 'publish' | 'draw';

/** Where the core says what it is doing. The core has no clock; whoever implements this brings one. */
export interface Probe {
  /** A step begins, which ends the one before. */
  enter(step: TickStep): void;
  /** The current step ends, and none follows. */
  leave(): void;
  count(counter: 'bodies' | 'queries' | 'hits', amount: number): void;
  /** The tick is over, which also ends the current step. */
  endTick(): void;
}
