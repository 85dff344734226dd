// One scenario, played by components, by units or by the Arena, with its outcome in terms that all three share.
// The hero stands at 0, 0 and faces right. It has the attack stat 10, and never lands a critical hit.
import * as ex from 'excalibur';
import { AttackComponent, combatOf, HealthComponent, servicesOf } from 'excalibur-scabbard';
import {
  type AttackOptions,
  Combat,
  type Combatant,
  type CombatWorld,
  createRegistry,
  type DefenceOptions,
  type EventBus,
  type FireOptions,
  type Interceptor,
  type PlayerState,
  type Point,
  type Team,
} from 'excalibur-scabbard/core';
import { onTestFinished } from 'vitest';
import { addTarget, startGame } from '../engine-plugin/support.js';
import { DUMMY, HALL, near, START, startTestRun, testPacks } from './packs.js';

/** A circle of radius 8 that stands still. */
export interface Foe {
  readonly x: number;
  readonly y?: number;
  readonly maxHp?: number;
  readonly armour?: number;
  readonly mass?: number;
  readonly resistances?: Readonly<Record<string, number>>;
  /** Default: `enemy`. Any other must be among the content's `teams`. */
  readonly team?: Team;
  readonly statuses?: readonly string[];
  readonly wholeDamage?: boolean;
  readonly interceptor?: Interceptor;
}

/** What a scenario's script can do. A feature adds a member here, and a line to each of the three ways below. */
export interface Controls {
  readonly foes: Readonly<Record<string, Combatant>>;
  attack(): void;
  cancel(): void;
  /** The same attack, by itself. */
  fire(options?: FireOptions): void;
  /** Gives the hero a status of the content. */
  give(status: string): void;
}

export interface Setup {
  /** The hero's attack, as a pack writes it. */
  readonly attack?: object;
  /** The same attack as a game writes it in code. */
  readonly inCode?: AttackOptions;
  /** More lists for the pack, such as `statuses` and `projectiles`. */
  readonly content?: object;
  readonly hero?: Pick<DefenceOptions, 'resources'>;
  readonly foes: Readonly<Record<string, Foe>>;
  /** Solid tiles of 32 px, as columns and rows from the hero's. The hero is in the middle of its tile. */
  readonly walls?: readonly (readonly [number, number])[];
  /** What happens before each tick, counted from 1 without hit-stop. Default: the hero attacks before tick 1. */
  readonly script?: Readonly<Record<number, (controls: Controls) => void>>;
  /** Default: 60. */
  readonly ticks?: number;
}

export interface Outcome {
  /** The bus's events, as "tick name details". */
  readonly events: string[];
  /** Each foe at the end. Its place is from where the hero began. */
  readonly foes: Record<string, { hp: number; x: number; y: number; statuses: string[] }>;
  /** Ticks that hit-stop held. */
  readonly frozen: number;
}

const round = (value: number) => Math.round(value * 100) / 100 + 0;
const foesOf = ({ foes }: Setup) =>
  Object.entries(foes).map(([id, { x, y = 0, interceptor, ...stats }]) => ({
    id,
    interceptor,
    at: near(x, y),
    stats: { maxHp: 100, mass: 1, ...stats },
  }));

function isWall({ walls = [] }: Setup, column: number, row: number): boolean {
  return walls.some(([across, down]) => column === 10 + across && row === 7 + down);
}

function contentOf(setup: Setup) {
  const tiles = HALL.tiles.map((line, row) =>
    line.replace(/./g, (tile, column) => (isWall(setup, column, row) ? '#' : tile)),
  );
  return {
    ...setup.content,
    attacks: [{ id: 'move', activeTicks: setup.attack && 'frames' in setup.attack ? 0 : 1, ...setup.attack }],
    enemies: foesOf(setup).map(({ id, stats, interceptor }) => ({
      ...DUMMY,
      id,
      ...stats,
      interceptors: interceptor ? [id] : [],
    })),
    loadouts: [{ id: 'hero', displayName: 'Hero', ...setup.hero }],
    arenas: [{ ...HALL, id: 'yard', tiles }],
    stages: [{ id: 'yard', kind: 'wave', arena: 'yard', spawns: [{ enemy: 'dummy', delayTicks: 1_000_000 }] }],
  };
}

function addWalls(world: CombatWorld, setup: Setup): void {
  const isSolid = (column: number, row: number) => isWall(setup, column, row);
  world.addWallGrid({ columns: 21, rows: 15, tileWidth: 32, tileHeight: 32, isSolid });
}

const LOGGED: Readonly<Record<string, readonly string[]>> = {
  attack_started: [],
  attack_released: [],
  attack_signalled: ['signal'],
  projectile_launched: ['projectileId'],
  projectile_ended: ['projectileId', 'reason'],
  hit_dealt: ['sourceId', 'targetId', 'finalDamage'],
  hit_taken: ['sourceId', 'targetId'],
  hit_rejected: ['targetId', 'reason'],
  healed: ['actorId', 'amount'],
  status_applied: ['targetId', 'statusId', 'stacks'],
  enemy_died: ['actorId', 'sourceId'],
};

/** Plays the script, and keeps the log. */
class Referee {
  tick = 0;
  frozen = 0;
  outcome: Outcome | undefined;
  readonly #events: string[] = [];
  readonly #setup: Setup;
  readonly #controls: Controls;

  constructor(setup: Setup, bus: EventBus, controls: Controls) {
    this.#setup = setup;
    this.#controls = controls;
    const show = (value: unknown) =>
      typeof value === 'number' ? round(value) : String(value).replace(/#\d+$/, '').replace('player', 'hero');
    bus.onAny((payload) => {
      const details = LOGGED[payload.event]?.map((key) => show(Reflect.get(payload, key)));
      if (details && this.tick > 0 && !this.outcome)
        this.#events.push([this.tick, payload.event, ...details].join(' '));
    });
  }

  beforeTick(): void {
    const { script = { 1: ({ attack }: Controls) => attack() } } = this.#setup;
    script[++this.tick]?.(this.#controls);
  }

  afterTick(): void {
    if (this.tick !== (this.#setup.ticks ?? 60)) return;
    const foes = Object.entries(this.#controls.foes).map(([id, { currentHp, x, y, statuses }]) => {
      const held = statuses.active.map(({ status, stacks, ticksLeft }) => `${status.id} ×${stacks} for ${ticksLeft}`);
      return [id, { hp: round(currentHp), x: round(x - START.x), y: round(y - START.y), statuses: held }];
    });
    this.outcome = { events: this.#events, foes: Object.fromEntries(foes), frozen: this.frozen };
  }

  /** For a fight that is stepped by hand. */
  play(isFrozen: () => boolean, step: () => void): Outcome {
    while (!this.outcome) {
      for (; isFrozen(); this.frozen++) step();
      this.beforeTick();
      step();
      this.afterTick();
    }
    return this.outcome;
  }
}

export async function playUnits(setup: Setup, { inCode = false } = {}): Promise<Outcome> {
  const combat = await Combat.create({ registry: createRegistry(testPacks(contentOf(setup))) });
  onTestFinished(() => combat.dispose());
  addWalls(combat.world, setup);
  const move = inCode ? setup.inCode! : 'move';
  combat.define('hero', { team: 'player', maxHp: 100, radius: 8, attacks: { move }, ...setup.hero });
  const { attacks, health } = combat.spawn('hero', START);
  const foes = foesOf(setup).map(({ id, at, stats, interceptor }) => {
    combat.define(id, { team: 'enemy', radius: 8, ...stats, interceptors: interceptor ? [interceptor] : [] });
    return [id, combat.spawn(id, at).health];
  });
  const controls = {
    foes: Object.fromEntries(foes),
    attack: () => attacks.start('move'),
    cancel: () => attacks.cancel(),
    fire: (options?: FireOptions) => attacks.fire('move', options),
    give: (status: string) => health.applyStatus(status),
  };
  return new Referee(setup, combat.events, controls).play(
    () => combat.isFrozen,
    () => combat.step(),
  );
}

export async function playComponents(setup: Setup, { inCode = false, fps = 60 } = {}): Promise<Outcome> {
  const { engine, scene, frames } = await startGame({ plugin: { packs: testPacks(contentOf(setup)) } });
  const combat = combatOf(scene);
  addWalls(combat.world, setup);
  const addRound = (at: Point, team: string, health: object) =>
    addTarget(scene, { pos: ex.vec(at.x, at.y), width: undefined, height: undefined, radius: 8, team, health });
  const attacks = new AttackComponent({ team: 'player', attacks: { move: inCode ? setup.inCode! : 'move' } });
  const health = addRound(START, 'player', { id: 'hero', ...setup.hero })
    .addComponent(attacks)
    .get(HealthComponent);
  const foes = foesOf(setup).map(({ id, at, stats: { team = 'enemy', ...stats }, interceptor }) => {
    const foe = addRound(at, team, { id, ...stats }).get(HealthComponent);
    if (interceptor) foe.intercept(interceptor);
    return [id, foe];
  });
  const controls = {
    foes: Object.fromEntries(foes),
    attack: () => attacks.start('move'),
    cancel: () => attacks.cancel(),
    fire: (options?: FireOptions) => attacks.fire('move', options),
    give: (status: string) => health.applyStatus(status),
  };
  const { events } = servicesOf(engine);
  const referee = new Referee(setup, events, controls);
  combat.on('pretick', () => referee.beforeTick());
  combat.on('posttick', () => {
    referee.frozen = events.now.tick - referee.tick;
    referee.afterTick();
  });
  while (!referee.outcome) frames(1, 1000 / fps);
  return referee.outcome;
}

export async function playArena(setup: Setup, { rulesVersion }: { rulesVersion?: number } = {}): Promise<Outcome> {
  // In place of the player's own states, which would add a combo, a buffer and stamina.
  const idle: PlayerState = { step: (player, input) => void player.continueAttack(input) };
  const named = foesOf(setup).flatMap(({ id, interceptor }) => (interceptor ? [[id, interceptor]] : []));
  const code = { playerStates: { idle }, interceptors: Object.fromEntries(named) };
  const { run, spawn } = await startTestRun(contentOf(setup), code);
  run.startRun(1, false, { rulesVersion, loadoutId: 'hero' });
  const player = run.player!;
  const controls = {
    foes: Object.fromEntries(foesOf(setup).map(({ id, at }) => [id, spawn(id, at)])),
    attack: () => player.canAfford('move') && player.startAttack('move'),
    cancel: () => player.changeState('idle'),
    fire: (options?: FireOptions) => player.fire('move', options),
    give: (status: string) => run.applyStatus(status),
  };
  return new Referee(setup, run.events, controls).play(
    () => run.hitStop > 0,
    () => run.step(),
  );
}
