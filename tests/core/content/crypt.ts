// A small pack that uses nearly every field, and gets to all of them within a few hundred ticks.
import { altar, boss, card, enemy, pack } from './support.js';

const inflicts = [{ status: 'burn', stacks: 1 }];
const move = (attack) => ({ attack, minRange: 0, maxRange: 200, weight: 1, cooldownTicks: 10 });
const summons = () => [{ enemy: 'moth', count: 2, distance: 20, limit: 6 }];
const volleys = (projectile, at) => [
  { projectile, at, count: 2, spread: 0.3, distance: 5, repeats: 2, turn: 0.1, advance: 8 },
];
const timing = { windupTicks: 3, activeTicks: 4, recoveryTicks: 2, trackTicks: 1 };
const impact = { skillMultiplier: 1, knockback: 50, stagger: 1, hitStopTicks: 1, inflicts };
const triangle = [0, 1, 2].map((i) => ({ x: i * 10, y: (i % 2) * 10 }));

const triggers = [
  { on: 'stage_start', do: [{ op: 'add_modifier', amount: 0.5, durationTicks: 200 }] },
  { on: 'hit', when: { chance: 0.5, cooldownTicks: 5 }, do: [{ op: 'apply_status', status: 'burn', stacks: 2 }] },
  { on: 'hit', when: { status: 'burn' }, do: [{ op: 'deal_damage', skillMultiplier: 0.1 }] },
  { on: 'kill', do: [{ op: 'burst', radius: 40, skillMultiplier: 0.5, knockback: 90, inflicts }] },
  { on: 'dodge', do: [{ op: 'projectile', projectile: 'dart', count: 2, spread: 1 }] },
  { on: 'hurt', when: { hpAtMost: 1 }, do: [{ op: 'heal', amount: 1, ratio: 0.1 }] },
  { on: 'hurt', do: [{ op: 'restore_stamina', amount: 9 }] },
];

export const crypt = pack('crypt', {
  statuses: [
    {
      id: 'burn',
      durationTicks: 30,
      maxStacks: 3,
      periodTicks: 10,
      baseDamage: 0.5,
      modifiers: { speed: -0.1, vulnerability: 0.1, damage: -0.1 },
    },
  ],
  projectiles: [
    { id: 'dart', radius: 3, speed: 200, turnRate: 1, lifeTicks: 30, maxHits: 1, ...impact },
    { id: 'pool', radius: 12, armTicks: 5, lifeTicks: 30, repeatTicks: 10 },
  ],
  attacks: [
    {
      id: 'claw',
      ...timing,
      ...impact,
      arc: 1,
      lunge: 80,
      boxes: [
        { shape: { kind: 'box', width: 20, height: 10 }, offset: { x: 12, y: 0 }, rotation: 0.2 },
        { shape: { kind: 'polygon', points: triangle } },
      ],
    },
    { id: 'chant', ...timing, projectiles: volleys('dart', 'self'), summons: summons() },
  ],
  locks: [{ id: 'no_heal', displayName: 'No heal', action: 'heal' }],
  taxes: [{ id: 'slow', displayName: 'Slow', action: 'dodge', staminaMultiplier: 2, recoveryMultiplier: 2 }],
  sacrifices: [
    card('spark', { triggers, costActionTaxes: ['slow'], imbalanceFlat: 150, rewardAttackSpeedMultiplier: 1.2 }),
    card('edge', { costStructuralLocks: ['no_heal'], rewardGenericMore: true, rewardCritRate: 0.5, baseWeight: 2 }),
  ],
  loadouts: [{ id: 'lit', displayName: 'Lit', heals: 1, sacrifices: ['spark'] }],
  enemies: [
    enemy('moth', { maxHp: 1, radius: 4, speed: 90, strafe: 0.3, strafeTicks: 9, mass: 0.5, pools: { crypt: 1 } }),
    enemy('ghoul', {
      attack: 2,
      armour: 5,
      speed: 70,
      turnRate: 9,
      hurtRadius: 9,
      hurtTicks: 3,
      resistances: { light: 0.1 },
      guard: { arc: 1, damageMultiplier: 0.9 },
      moves: [{ ...move('claw'), followUps: ['claw'] }],
      onDeath: { projectiles: volleys('pool', 'target'), summons: summons() },
    }),
  ],
  bosses: [
    boss('sexton', {
      maxHp: 70,
      attack: 2,
      speed: 40,
      behaviour: 'ranged',
      keepDistance: 20,
      phases: [
        { moves: [move('claw')], restTicks: 9 },
        { hpAtMost: 0.8, moves: [move('chant')], opener: 'chant', speedMultiplier: 1.5, invulnerableTicks: 4 },
      ],
    }),
  ],
  arenas: [{ id: 'cell', tileSize: 32, spawnClearance: 20, tiles: ['....', '.PB.', '#...'] }],
  stages: [
    {
      id: 'wave',
      kind: 'wave',
      arena: 'cell',
      hpMultiplier: 1,
      attackMultiplier: 1,
      spawns: [
        { enemy: 'ghoul', count: 1, delayTicks: 1 },
        { pool: 'crypt', count: 2, everyTicks: 2, liveAtMost: 3 },
      ],
    },
    altar('altar'),
    { id: 'end', kind: 'boss', arena: 'cell', boss: 'sexton', healRatio: 0.5, refillHeals: 1 },
  ],
});

const ACTIONS = ['attack', 'dodge', 'attack', 'attack', 'heavy_attack', 'attack', 'block', 'heal'];

/** Walks at the first enemy and presses every button in turn; takes the first card. Returns whether the run goes on. */
export function playTick(run) {
  if (run.phase === 'sacrifice') return run.confirmSacrifice(run.offeredSacrifice).ok;
  const [foe = run.player] = run.liveEnemies;
  const move = { x: foe.x - run.player.x, y: foe.y - run.player.y };
  const pressed = [ACTIONS[Math.floor(run.tick / 25) % ACTIONS.length]];
  return run.step({ move, aim: Math.atan2(move.y, move.x), pressed, held: pressed }).ok;
}
