// Each field of a pack is bounded, but their product is not: zones times enemies, triggers times hits. So a tick counts
// its work, and leaves out what is past a limit. Counts follow from the state alone, so such a tick still replays.

/** The most work of each kind in one tick or command. docs/runs.md says what is left out past each. */
export const WORK_LIMITS = Object.freeze({
  /** Pairs of solid bodies that push each other apart. */
  crowdPairs: 4_000_000,
  /** Walls and tiles looked at. */
  wallTests: 4_000_000,
  /** Bodies near an open hitbox, and the steps of each sweep against them. */
  hitTests: 4_000_000,
  /** Hitboxes that touch a new target, or that clash. */
  hits: 100_000,
  /** Targets of bursts, statuses applied, damage-over-time ticks, launches, summons, and frames skipped over. */
  effects: 100_000,
  /** Enemies looked at by a burst or a homing projectile, triggers checked, and tiles tried for a place to start. */
  searches: 20_000_000,
});

/** The most that a fight holds at once, so that work within the limits cannot pile up over many ticks. */
export const STATE_LIMITS = Object.freeze({
  /** Different statuses on one target. */
  statuses: 32,
  /** Timed damage modifiers from triggers. */
  modifiers: 64,
  /** Living targets that all projectiles together remember having hit, and as many for all enemies' swings. */
  rememberedHits: 1_000_000,
});

type Work = keyof typeof WORK_LIMITS;
type State = keyof typeof STATE_LIMITS;

/** One kind of work in the current tick. */
export class Budget {
  used = 0;
  limit = Infinity;

  get isExceeded(): boolean {
    return this.used > this.limit;
  }

  /** False if the work must be left out. */
  spend(amount = 1): boolean {
    if (this.used > this.limit) return false;
    this.used += amount;
    return this.used <= this.limit;
  }
}

const KINDS = Object.keys(WORK_LIMITS) as readonly Work[];

/** Counts work. It limits nothing outside `begin` and `end`. */
export class WorkMeter implements Record<Work, Budget> {
  readonly crowdPairs = new Budget();
  readonly wallTests = new Budget();
  readonly hitTests = new Budget();
  readonly hits = new Budget();
  readonly effects = new Budget();
  readonly searches = new Budget();
  /** All the work so far, with one for each command and for each body in each step. */
  total = 0;
  /** A bound on `total`, under any rules. Past it, a tick is cut short and the run is of no further use. */
  ceiling = Infinity;
  #isLimited = false;
  readonly #full = new Set<State>();

  /** Whether work may be left out, so that the order in which it is done matters. */
  get isLimited(): boolean {
    return this.#isLimited;
  }

  begin(isLimited: boolean): void {
    this.#isLimited = isLimited;
    const left = this.ceiling - ++this.total;
    for (const kind of KINDS) {
      this[kind].used = 0;
      this[kind].limit = isLimited ? Math.min(left, WORK_LIMITS[kind]) : left;
    }
  }

  /** Whether the fight may hold this many. */
  allows(kind: State, count: number): boolean {
    if (!this.#isLimited || count <= STATE_LIMITS[kind]) return true;
    this.#full.add(kind);
    return false;
  }

  /** Calls back for each limit that was reached since `begin`. */
  end(onLimit: (limit: Work | State, max: number) => void): void {
    for (const kind of KINDS) {
      const budget = this[kind];
      if (budget.used > WORK_LIMITS[kind] && this.#isLimited) onLimit(kind, WORK_LIMITS[kind]);
      this.total += budget.used;
      budget.used = 0;
      budget.limit = Infinity;
    }
    for (const kind of this.#full) onLimit(kind, STATE_LIMITS[kind]);
    this.#full.clear();
    this.#isLimited = false;
  }
}
