// A game's own horde: units in the scene, which the plugin steps and times, and a CrowdActor draws.
import { combatOf, TICK_RATE } from 'excalibur-scabbard/hits';
import { crowdRadius, type LoadFactory, numbers, startingPlaces, triggerAt } from './load.js';

const { enemy, shot, units } = numbers;

/** Each kind circles against the other, so that the crowd churns and is not crushed. */
const KINDS = ['drone', 'wasp'] as const;

export const sceneUnits: LoadFactory = async ({ enemies, projectiles, triggers }, _profiler, scene) => {
  const combat = combatOf(scene);
  const bite = { baseDamage: 1, repeatTicks: units.biteTicks };
  for (const kind of KINDS)
    combat.define(kind, { team: 'enemy', maxHp: enemy.maxHp, radius: enemy.radius, attacks: { bite }, open: ['bite'] });

  const count = Math.max(1, projectiles / TICK_RATE);
  const flight = { speed: shot.speed, lifeTicks: shot.lifeTicks, count, spread: (2 * Math.PI) / count };
  const shape = { kind: 'circle', radius: shot.radius } as const;
  combat.define('player', {
    team: 'player',
    maxHp: Infinity,
    radius: numbers.player.clearing / 2,
    mass: Infinity,
    stats: { attack: shot.damage },
    attacks: { shot: { shape, maxHits: enemies, projectile: flight } },
    statuses: [{ id: 'cards', permanent: true, triggers: Array.from({ length: triggers }, (_, i) => triggerAt(i)) }],
  });
  const player = combat.spawn('player', { x: 0, y: 0 });
  const crowd = startingPlaces(enemies, player).map((place, i) => combat.spawn(KINDS[i % KINDS.length]!, place));

  let tick = 0;
  combat.on('pretick', () => {
    for (const [i, kind] of KINDS.entries()) {
      const [angle, reach] = [tick * units.turn + i * Math.PI, units.lead * crowdRadius(enemies)];
      combat.steer(kind, { x: reach * Math.cos(angle), y: reach * Math.sin(angle) }, { speed: enemy.speed });
    }
    if (projectiles > 0) player.attacks.fire('shot', { aim: tick * shot.turn });
    tick++;
  });
  return { player, enemies: crowd, projectiles: [], dispose() {} };
};
