// Small packs for tests. They stand on a frozen copy of the base pack, so that balancing the game moves no test.
import { createRun } from 'excalibur-scabbard/core';
import { onTestFinished } from 'vitest';
import frozenBase from './fixtures/base.json' with { type: 'json' };

export { frozenBase };

/** An open room of 21 by 15 tiles. The player starts at START, facing right. */
export const HALL = {
  id: 'hall',
  spawnClearance: 120,
  tiles: Array.from({ length: 15 }, (_, row) => (row === 7 ? '..........P....B.....' : '.'.repeat(21))),
};
export const START = { x: 336, y: 240 };
export const near = (dx, dy = 0) => ({ x: START.x + dx, y: START.y + dy });

export const CLAW = {
  id: 'claw',
  windupTicks: 24,
  activeTicks: 4,
  recoveryTicks: 20,
  boxes: [{ shape: { kind: 'box', width: 30, height: 20 }, offset: { x: 20, y: 0 } }],
  stagger: 1,
};
export const DUMMY = {
  id: 'dummy',
  displayName: 'Dummy',
  behaviour: 'stationary',
  maxHp: 1000,
  radius: 8,
  mass: 10_000,
  poise: 99,
};
export const BRAWLER = {
  id: 'brawler',
  displayName: 'Brawler',
  maxHp: 30,
  attack: 11,
  speed: 60,
  radius: 8,
  hurtTicks: 12,
  keepDistance: 20,
  moves: [{ attack: 'claw', maxRange: 32 }],
};

/** A wave that never ends, and in which nobody appears unless the test spawns them. */
export const SANDBOX = {
  id: 'sandbox',
  kind: 'wave',
  arena: 'hall',
  spawns: [{ enemy: 'dummy', delayTicks: 1_000_000 }],
};

export function card(id, fields = {}) {
  return {
    id,
    displayName: id,
    strength: 1,
    roles: ['CONTINUATION'],
    costMaxStaminaMultiplier: 0.99,
    rewardCritDamage: 0.01,
    ...fields,
  };
}

/** The hall, the claw, the dummy and the brawler, with whatever is given on top. Crits are off unless the balance says so. */
export function testPacks({ arenas = [], attacks = [], enemies = [], stages = [SANDBOX], ...rest } = {}) {
  const pack = {
    manifest: { id: 'test', version: '1.0.0', engine: '*', dependencies: { base: '*' } },
    balance: { start: { critRate: 0 } },
    arenas: [HALL, ...arenas],
    attacks: [CLAW, ...attacks],
    enemies: [DUMMY, BRAWLER, ...enemies],
    stages,
    ...rest,
  };
  return [frozenBase, pack];
}

/** A started run of `testPacks(content)` that is disposed with the test, and a log of its bus. */
export async function startTestRun(content = {}, { seed = 1, loadoutId, ...options } = {}) {
  const run = await createRun({ packs: testPacks(content), ...options });
  onTestFinished(() => run.dispose());
  const log = [];
  run.events.onAny((event) => log.push(event));
  run.startRun(seed, false, { loadoutId });
  return {
    run,
    log,
    events: (name) => log.filter(({ event }) => event === name),
    spawn(enemyId, at) {
      const result = run.spawnEnemyAt(at, enemyId);
      if (!result.ok) throw new Error(result.reason);
      return run.liveEnemies.at(-1);
    },
    wait(ticks, input) {
      for (let i = 0; i < ticks; i++) run.step(input);
    },
    /** Steps until the condition holds, and returns how many ticks that took. */
    until(condition, input, limit = 3000) {
      for (let ticks = 0; ticks <= limit; ticks++) {
        if (condition()) return ticks;
        run.step(input);
      }
      throw new Error(`Still false after ${limit} ticks: ${condition}`);
    },
  };
}
