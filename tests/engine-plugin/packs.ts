const wall = '#'.repeat(14);
const floor = `#${'.'.repeat(12)}#`;

/** A small run for the Arena: one room, and ghouls that close in but never strike. */
export const pitPack = {
  manifest: { id: 'pit', version: '1.0.0', engine: '>=0.1.0', dependencies: { base: '*' } },
  enemies: [{ id: 'ghoul', displayName: 'Ghoul', maxHp: 500, speed: 40, radius: 8 }],
  arenas: [{ id: 'pit', tiles: [wall, floor, floor, floor, '#.....P......#', floor, floor, floor, wall] }],
  stages: [{ id: 'first', kind: 'wave', arena: 'pit', spawns: [{ enemy: 'ghoul', count: 6 }] }],
};

export const BURN = { id: 'burn', durationTicks: 30, periodTicks: 10, baseDamage: 2, maxStacks: 3 };

const card = (id, fields) => ({ id, displayName: id, strength: 1, roles: ['CONTINUATION'], ...fields });
const triggered = (id, on, opcode) => card(id, { costMaxHpMultiplier: 0.5, triggers: [{ on, do: [opcode] }] });

/** Cards and stages for a game's own encounter. Only the triggers' cards can be offered. */
export const cardsPack = {
  manifest: { ...pitPack.manifest, id: 'cards' },
  balance: { start: { critRate: 0 } },
  statuses: [BURN],
  projectiles: [
    { id: 'spark', radius: 3, speed: 1200, lifeTicks: 30, maxHits: 1, skillMultiplier: 2 },
    { id: 'wisp', radius: 3, speed: 60, turnRate: 5, lifeTicks: 60 },
  ],
  locks: [{ id: 'no_heavy', displayName: 'No heavy attack', action: 'heavy_attack' }],
  taxes: [{ id: 'dear', displayName: 'Dear', action: 'slash', staminaMultiplier: 2, recoveryMultiplier: 2 }],
  sacrifices: [
    triggered('bursting', 'kill', { op: 'burst', radius: 60, skillMultiplier: 0.5 }),
    triggered('sparking', 'stage_start', { op: 'projectile', projectile: 'spark' }),
    triggered('thorny', 'hurt', { op: 'deal_damage', skillMultiplier: 3 }),
    card('vengeful', {
      baseWeight: 0,
      costMaxHpMultiplier: 0.5,
      triggers: [{ on: 'kill', when: { status: 'burn' }, do: [{ op: 'heal', amount: 5 }] }],
    }),
    card('haunted', {
      baseWeight: 0,
      costMaxHpMultiplier: 0.5,
      triggers: [{ on: 'kill', do: [{ op: 'projectile', projectile: 'wisp' }] }],
    }),
    card('hasty', { baseWeight: 0, costStructuralLocks: ['no_heavy'], rewardAttackSpeedMultiplier: 2 }),
    card('mighty', { baseWeight: 0, costActionTaxes: ['dear'], rewardAdditive: 1 }),
  ],
  stages: [
    { id: 'first', kind: 'wave' },
    { id: 'altar', kind: 'sacrifice' },
    { id: 'last', kind: 'boss' },
  ],
};
