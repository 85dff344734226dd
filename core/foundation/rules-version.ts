// A run plays by the rules version that it began with, so a replay or a save never meets rules that it was not made
// under. CONTRIBUTING.md says how to add a correction. A released row never changes.

/** The version of the rules that a new run takes. Runs of every earlier version can still be played. */
export const RULES_VERSION: number = 2;

/** Each correction that changes how a run plays out, and the first version that has it. */
const FIRST_VERSION_WITH = Object.freeze({
  /** Each stage picks its enemies from a stream of its own, and their places from another. */
  separateSpawnStreams: 2,
  /** The work in a tick is limited: see `WORK_LIMITS`. */
  workLimits: 2,
  /** Knockback and guards go by where the two stood when they touched, not where the tick left them. */
  directionAtImpact: 2,
  /** A window with `maxHits` that meets several targets at once takes the nearest, not the first by id. */
  nearestFirst: 2,
  /** A pack's attacks, zones and bursts do not reach through walls, unless they say so. */
  wallsStopAttacks: 2,
  /** A body that is wider than a tile goes around gaps that are too narrow for it. */
  pathsFitBodies: 2,
  /** Every body starts on the nearest floor that has space for it, and is never larger than the room allows. */
  bodiesStartOnFloor: 2,
  /** Altars leave out a card if locks keep all its triggers from firing. */
  offersRespectLocks: 2,
  /** The `summons` of the player's attacks spawn allies. */
  playerSummons: 2,
  /** Cards do not multiply a stat past what a snapshot can hold. */
  boundedStats: 2,
});

type Correction = keyof typeof FIRST_VERSION_WITH;

/** The rules in force. It keeps its identity when a run of another version starts or is restored. */
export class Rules {
  version = RULES_VERSION;

  has(correction: Correction): boolean {
    return this.version >= FIRST_VERSION_WITH[correction];
  }
}
