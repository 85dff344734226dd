import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { BUILT_IN_BEHAVIOURS } from '../../../core/actors/behaviours.js';
import { BRAWLER, SANDBOX, startTestRun } from '../../support/packs.js';

const TILES = Array.from({ length: 14 }, (_, row) =>
  Array.from({ length: 24 }, (_, column) => {
    if (row === 7 && column === 12) return 'P';
    return (column % 6 === 3 && row % 5 !== 1) || (row === 4 && column > 16) ? '#' : '.';
  }).join(''),
);
const CONTENT = {
  arenas: [{ id: 'den', tiles: TILES }],
  stages: [{ ...SANDBOX, arena: 'den' }],
  statuses: [
    { id: 'chill', durationTicks: 20, modifiers: { speed: -0.5 } },
    { id: 'daze', durationTicks: 8, control: 'stun' },
  ],
  enemies: [
    { ...BRAWLER, id: 'grunt', attack: 0.1, onDeath: { summons: [{ enemy: 'archer', count: 2, limit: 30 }] } },
    { ...BRAWLER, id: 'archer', attack: 0.1, behaviour: 'ranged', keepDistance: 90 },
    { ...BRAWLER, id: 'ogre', attack: 0.1, radius: 20 },
    { ...BRAWLER, id: 'bully', behaviour: 'bully' },
  ],
};

/** The same behaviours under another identity, which no march knows. */
const ONE_BY_ONE = {
  melee: (...given) => BUILT_IN_BEHAVIOURS.melee(...given),
  ranged: (...given) => BUILT_IN_BEHAVIOURS.ranged(...given),
};

async function play(spawns, behaviours) {
  const bully = ({ random }) => {
    const { liveEnemies } = t.run;
    const other = liveEnemies[random.randiRange(0, liveEnemies.length - 1)];
    const deeds = [
      () => other.push(90, -40),
      () => other.move(500, 0, { passesThroughBodies: true }),
      () => other.combatUnit.health.applyStatus('chill'),
      () => other.combatUnit.health.applyStatus('daze'),
      () => other.tryAttack(),
      () => other.acquireTarget(other.target ? undefined : t.run.player),
      () => other.enemyId === 'bully' || other.receiveDamage({ baseDamage: 16 }),
    ];
    deeds[random.randiRange(0, 30)]?.();
  };
  const t = await startTestRun(CONTENT, { behaviours: { ...behaviours, bully } });
  for (const { enemy, x, y } of spawns) t.spawn(enemy, { x, y });
  return Array.from({ length: 10 }, (_, turn) => {
    t.wait(25, { move: { x: Math.cos(turn), y: Math.sin(2 * turn) }, pressed: ['attack'] });
    return t.run.snapshotHash();
  });
}

it('moves a horde to the very places that its behaviours would, one by one', async () => {
  const spawn = fc.record({
    enemy: fc.constantFrom('grunt', 'grunt', 'archer', 'ogre', 'bully'),
    x: fc.integer({ min: 0, max: 11 }).map((pair) => (64 * pair + 16) % 768),
    y: fc.integer({ min: 0, max: 3 }).map((i) => [16, 208, 300, 430][i]),
  });
  const property = fc.asyncProperty(fc.array(spawn, { minLength: 15, maxLength: 25 }), async (spawns) => {
    expect(await play(spawns, {})).toEqual(await play(spawns, ONE_BY_ONE));
  });
  await fc.assert(property, { seed: 18, numRuns: 8, endOnFailure: true });
});

it('leaves the objects of a far enemy alone, and still counts its ticks', async () => {
  const t = await startTestRun(CONTENT, { behaviours: { bully() {} } });
  const enemy = t.spawn('grunt', { x: 16, y: 16 });
  t.until(() => enemy.state === 'CHASE');
  const decide = vi.spyOn(enemy, 'decide');
  const before = enemy.stateTicks;
  t.wait(30);
  expect([decide.mock.calls.length, enemy.stateTicks - before]).toEqual([0, 30]);
});
