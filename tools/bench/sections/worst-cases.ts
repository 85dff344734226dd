// The fights that break grids and sweeps. Each is set up again before every timed tick, so none gets easier.
import { type Body, CombatWorld, type Point, RNGService } from 'excalibur-scabbard/core';
import { ArenaHorde } from '../arena/arena-horde.js';
import { type Build, THIS_BUILD } from '../builds.js';
import { healthFactory } from '../health.js';
import { BODY_RADIUS, Horde, HURT_RADIUS } from '../horde/horde.js';
import type { Row, Section } from '../section.js';
import { Timings } from '../timing.js';

const ENEMIES = 5000;
const ROUNDS = 40;
const SMALL_FIGHT_ROUNDS = 500 * ROUNDS;
const ARENA_ROUNDS = 20;

const circle = (radius: number) => ({ kind: 'circle', radius }) as const;

/** Fills a world with enemies in a square round the origin. */
class Stage {
  readonly world: CombatWorld;
  readonly #newHealth = healthFactory();
  readonly #random = new RNGService(1).stream('places');

  constructor(world: CombatWorld) {
    this.world = world;
  }

  within(side: number): Point {
    return { x: (this.#random.randf() - 0.5) * side, y: (this.#random.randf() - 0.5) * side };
  }

  addEnemies(count: number, side: number, radiusOf = (_index: number) => BODY_RADIUS): Body[] {
    return Array.from({ length: count }, (_, i) => {
      const radius = radiusOf(i);
      const { x, y } = this.within(side);
      const body = this.world.addBody({ team: 'enemy', x, y, shape: circle(radius), actor: this.#newHealth() });
      body.addHurtbox({ shape: circle(radius + HURT_RADIUS - BODY_RADIUS) });
      return body;
    });
  }

  addHitbox(radius: number) {
    const hitbox = this.world.addBody({ team: 'player', x: 0, y: 0 }).addHitbox({ shape: circle(radius) });
    hitbox.setActive(true);
    return hitbox;
  }
}

interface WorstCase {
  readonly name: string;
  readonly rounds?: number;
  /** Builds the fight, and returns what must be done, untimed, before each tick. */
  readonly build: (stage: Stage, side: number) => () => void;
}

/** Leaves enemies where they were put, by putting them back. */
function holding(bodies: readonly Body[]): () => void {
  const places = bodies.map(({ x, y }) => ({ x, y }));
  return () => bodies.forEach((body, i) => body.setPosition(places[i]!.x, places[i]!.y));
}

function reopening(stage: Stage, radius: number, prepare: () => void): () => void {
  const hitbox = stage.addHitbox(radius);
  return () => {
    prepare();
    hitbox.resume([]);
  };
}

const CASES: readonly WorstCase[] = [
  {
    name: 'For comparison: 5,000 spread evenly',
    build: (stage, side) => reopening(stage, 32, holding(stage.addEnemies(ENEMIES, side))),
  },
  {
    name: 'All 5,000 on one point, and all hit',
    build: (stage) => reopening(stage, 32, holding(stage.addEnemies(ENEMIES, 0))),
  },
  {
    name: 'All 5,000 on one point, in two sizes',
    build: (stage) => reopening(stage, 32, holding(stage.addEnemies(ENEMIES, 0, (i) => (i % 2 ? 4 : 20)))),
  },
  {
    name: 'One hitbox over all 5,000',
    build: (stage, side) => reopening(stage, side, holding(stage.addEnemies(ENEMIES, side))),
  },
  {
    name: '5,000 across 100,000,000 px',
    build: (stage) => reopening(stage, 32, holding(stage.addEnemies(ENEMIES, 1e8))),
  },
  {
    name: '5,000 with radii from 1 to 512 px',
    build(stage, side) {
      const radiusOf = (i: number) => Math.min(512, Math.sqrt(ENEMIES / (i + 1)) ** 1.5);
      return reopening(stage, 32, holding(stage.addEnemies(ENEMIES, side, radiusOf)));
    },
  },
  {
    name: '5,000 hit and removed by a listener',
    build(stage, side) {
      const hitbox = stage.addHitbox(side).on('hit', ({ hurtbox }) => hurtbox.body.remove());
      return () => {
        stage.addEnemies(ENEMIES, side);
        hitbox.resume([]);
      };
    },
  },
  {
    name: 'A small fight: 10 bodies',
    rounds: SMALL_FIGHT_ROUNDS,
    build(stage) {
      const isSolid = (column: number, row: number) => column % 5 === 0 || row % 5 === 0;
      stage.world.addWallGrid({ x: -96, y: -96, columns: 6, rows: 6, tileWidth: 32, tileHeight: 32, isSolid });
      return reopening(stage, 32, holding(stage.addEnemies(9, 120)));
    },
  },
];

async function measure({ name, rounds = ROUNDS, build }: WorstCase, side: number): Promise<Row> {
  const world = await CombatWorld.create();
  const prepare = build(new Stage(world), side);
  const timings = new Timings();
  let hits = 0;
  for (let round = 0; round < rounds; round++) {
    prepare();
    hits = timings.time(() => world.step()).length;
  }
  world.dispose();
  return { name, p50: timings.p50, p99: timings.p99, hits };
}

async function measureTurnover(side: number): Promise<Row> {
  const stage = new Stage(await CombatWorld.create());
  const timings = new Timings();
  let bodies: Body[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    timings.time(() => {
      for (const body of bodies) body.remove();
      bodies = stage.addEnemies(1000, side);
    });
    stage.world.step();
  }
  stage.world.dispose();
  return { name: '1,000 bodies removed and 1,000 added', p50: timings.p50, p99: timings.p99 };
}

async function measureMassacre(name: string, build: Build): Promise<Row> {
  const arena = await ArenaHorde.start(ENEMIES, build);
  const timings = new Timings();
  for (let round = 0; round < ARENA_ROUNDS; round++) {
    arena.restart();
    timings.time(() => arena.run.step({ pressed: ['heavy_attack'] }));
  }
  arena.dispose();
  const hits = arena.counts.deaths / ARENA_ROUNDS;
  return { name, p50: timings.p50, p99: timings.p99, hits };
}

export const worstCasesSection: Section = async ({ release, progress }) => {
  progress('Worst cases');
  const { side } = new Horde(ENEMIES, 'crowd');
  const rows: Row[] = [];
  for (const worstCase of CASES) rows.push(await measure(worstCase, side));
  rows.push(
    await measureTurnover(side),
    await measureMassacre('5,000 deaths in one Arena tick, with events', THIS_BUILD),
  );
  if (release) rows.push(await measureMassacre('The same, in the release', release));
  const columns = [
    { key: 'name', heading: 'Case' },
    { key: 'p50', heading: 'p50 ms', digits: 3 },
    { key: 'p99', heading: 'p99 ms', digits: 3 },
    { key: 'hits', heading: 'Hits in the tick' },
  ];
  return [{ id: 'worst-cases', title: 'Worst cases and small ones', columns, rows }];
};
