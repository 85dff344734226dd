// The numbers that a tick reads for every unit, and how they are laid out.

/** @internal */
export const Column = {
  x: 0,
  y: 1,
  previousX: 2,
  previousY: 3,
  /** A unit vector, so that a crowd can turn toward its target with no trigonometry. */
  facingX: 4,
  facingY: 5,
  /** As last set, in pixels per second. */
  velocityX: 6,
  velocityY: 7,
  /** For this tick: its velocity, or a lunge. */
  moveX: 8,
  moveY: 9,
  /** 1 if this tick's move goes through the crowd. */
  passes: 10,
  /** What is left of its knockback, in pixels per second. */
  pushX: 11,
  pushY: 12,
  /** What its statuses multiply its speed by. */
  pace: 13,
  /** 1 if its health has more to count than these columns: statuses, resources or a stance. Or `IS_POSED`. */
  hasMore: 14,
  hp: 15,
  maxHp: 16,
  armour: 17,
  invulnerableTicks: 18,
  /** 1 if an Arena decides for it, and says when it ticks. */
  isDriven: 19,
  /** 1 while hit stop for two holds it. */
  isFrozen: 20,
  /** For a spawned unit, the number of its kind's name, from 1. */
  kind: 21,
  /** While its kind's open attacks lie dormant, the id of the first one's window; otherwise 0. */
  dormantId: 22,
  /** The tick after the one in which it last took damage, for drawing; 0 if it has taken none. */
  hurtTick: 23,
  /** For this many more ticks its statuses do nothing but age, so its health need not be visited. */
  quietTicks: 24,
} as const;

/** @internal */
export type Column = (typeof Column)[keyof typeof Column];

/** @internal In `hasMore`: a frame of its attack gives it hurtboxes, which turn as it does. */
export const IS_POSED = 2;

const COLUMN_COUNT = Object.keys(Column).length;

/** @internal Pixels per second, on each axis. A body's faster motion is cut to this. */
export const MAX_SPEED = 20_000;

// A constant of this module, which V8 folds into loops as it does not fold an export.
const FASTEST = MAX_SPEED;

/** @internal Not `clamp`, whose choice between a fraction and an import makes V8 allocate on every call. */
export const limitSpeed = (speed: number) => (Math.abs(speed) > FASTEST ? Math.sign(speed) * FASTEST : speed);

/** @internal All the columns in one array, one after the other. */
export class Columns {
  data: Float64Array;
  capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.data = new Float64Array(COLUMN_COUNT * capacity);
  }

  clearRow(row: number): void {
    const { data, capacity } = this;
    for (let column = 0; column < COLUMN_COUNT; column++) data[column * capacity + row] = 0;
  }

  /** Stands in for these columns: a row can still be copied out, but reading or writing one throws. */
  unreadable(error: () => Error): Columns {
    const fail = () => {
      throw error();
    };
    return Object.defineProperties(new Columns(0), {
      data: { get: fail },
      copyRow: { value: this.copyRow.bind(this) },
    });
  }

  copyRow(row: number, to: Columns, toRow: number): void {
    for (let column = 0; column < COLUMN_COUNT; column++) {
      to.data[column * to.capacity + toRow] = this.data[column * this.capacity + row]!;
    }
  }
}
