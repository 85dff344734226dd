// Scabbard's whole tick, from a pack: behaviours, collision, damage, statuses, triggers and events.
import { createRun, type Pack, TICK_RATE } from 'excalibur-scabbard/core';
import { basePack } from 'excalibur-scabbard/packs';
import {
  BURN,
  crowdRadius,
  type LoadFactory,
  numbers,
  type Settings,
  startingPlaces,
  swirl,
  triggerAt,
} from './load.js';

const { enemy, shot, room } = numbers;

function packFor({ enemies, projectiles, triggers }: Settings): Pack {
  const half = Math.ceil((crowdRadius(enemies) + room.margin) / room.tileSize);
  const row = (middle: string) => `${'.'.repeat(half)}${middle}${'.'.repeat(half)}`;
  const floor = Array<string>(half).fill(row('.'));
  const count = projectiles / TICK_RATE;
  const spiral = { projectile: 'shot', count, spread: (2 * Math.PI) / count, repeats: TICK_RATE, turn: shot.turn };
  const sacrifices = Array.from({ length: triggers }, (_, i) => ({
    id: `card_${i}`,
    displayName: `Card ${i}`,
    strength: 1,
    roles: ['CONTINUATION'],
    costMaxStaminaMultiplier: 0.99,
    triggers: [triggerAt(i)],
  }));
  return {
    manifest: { id: 'horde', version: '1.0.0', engine: '*', dependencies: { base: '*' } },
    enemies: [{ id: 'drone', displayName: 'Drone', behaviour: 'swirl', maxHp: enemy.maxHp, radius: enemy.radius }],
    projectiles: [{ id: 'shot', radius: shot.radius, speed: shot.speed, lifeTicks: shot.lifeTicks }],
    attacks: [{ id: 'spiral', activeTicks: TICK_RATE, projectiles: count > 0 ? [spiral] : [] }],
    statuses: [BURN],
    sacrifices,
    loadouts: [{ id: 'gunner', displayName: 'Gunner', combo: ['spiral'], sacrifices: sacrifices.map(({ id }) => id) }],
    arenas: [{ id: 'field', tileSize: room.tileSize, tiles: [...floor, row('P'), ...floor] }],
    stages: [{ id: 'horde', kind: 'wave', arena: 'field' }],
  };
}

export const wholeRun: LoadFactory = async (settings, profiler) => {
  const run = await createRun({
    packs: [basePack, packFor(settings)],
    behaviours: { swirl: (each, target) => each.move(...swirl(each, target)) },
  });
  run.startRun(1, false, { loadoutId: 'gunner' });
  const player = run.player!;
  for (const place of startingPlaces(settings.enemies, player)) run.spawnEnemyAt(place);
  run.profiler = profiler;
  return {
    player,
    enemies: run.liveEnemies,
    get projectiles() {
      return run.encounter.projectiles;
    },
    step: () => void run.step({ aim: 0, pressed: ['attack'] }),
    dispose: () => run.dispose(),
  };
};
