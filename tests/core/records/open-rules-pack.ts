// A short run that uses every open rule of a pack at once.
import { createRun } from 'excalibur-scabbard/core';
import { onTestFinished } from 'vitest';
import { BRAWLER, card, HALL, testPacks } from '../../support/packs.js';
import { OPEN_CODE } from './open-rules-code.js';

const box = (width, x, y = 0) => ({ shape: { kind: 'box', width, height: 18 }, offset: { x, y } });
const circle = (radius) => ({ shape: { kind: 'circle', radius } });
const on = (event, opcode, when?) => ({ on: event, do: [opcode], ...(when && { when }) });
const give = (status, to = 'target') => ({ op: 'apply_status', status, to });
const shoots = (id, fields = {}) => ({
  id,
  windupTicks: 8,
  activeTicks: 2,
  projectiles: [{ projectile: id }],
  ...fields,
});
const fighter = (id, attack, maxRange, fields = {}) => ({
  ...BRAWLER,
  id,
  maxHp: 45,
  attack: 3,
  restTicks: 20,
  keepDistance: maxRange * 0.6,
  moves: [{ attack, maxRange }],
  ...fields,
});

const CONTENT = {
  balance: { start: { maxHp: 900 } },
  teams: ['wolves', 'guards'],
  statuses: [
    { id: 'vigour', permanent: true, maxStacks: 9, add: { maxHp: 20, 'mana.max': 5 }, multiply: { attackSpeed: 1.07 } },
    { id: 'regrowth', permanent: true, heal: 1, periodTicks: 17 },
    { id: 'thorns', permanent: true, triggers: [on('hurt', { op: 'deal_damage', share: 0.5 }, { cooldownTicks: 40 })] },
    {
      id: 'volatile',
      permanent: true,
      triggers: [on('death', { op: 'burst', at: 'player', radius: 50, baseDamage: 6 })],
    },
    { id: 'spiteful', permanent: true, triggers: [on('death', { op: 'projectile', projectile: 'seeker', count: 2 })] },
    { id: 'temper', permanent: true, triggers: [on('hurt', { op: 'add_modifier', amount: 0.5, durationTicks: 30 })] },
    { id: 'swollen', durationTicks: 70, add: { maxHp: 15, armour: 20, 'resistance.light': 0.2 } },
    { id: 'mirror', durationTicks: 90, reflects: true },
    { id: 'dazed', durationTicks: 14, control: 'stun' },
    { id: 'snared', durationTicks: 25, control: 'root' },
    { id: 'hushed', durationTicks: 25, control: 'silence', baseDamage: 1, periodTicks: 8 },
    { id: 'charmed', durationTicks: 80, team: 'player' },
  ],
  projectiles: [
    { id: 'spark', radius: 3, speed: 500, lifeTicks: 25, chains: 3, chainRange: 120, skillMultiplier: 0.4 },
    { id: 'ball', radius: 4, speed: 380, lifeTicks: 110, bounces: 3, maxHits: 2, inflicts: [{ status: 'snared' }] },
    { id: 'lob', radius: 4, speed: 240, lifeTicks: 70, gravity: 260, bounces: 1, priority: 1, box: box(12, 0) },
    { id: 'seeker', radius: 3, speed: 160, turnRate: 4, lifeTicks: 90, maxHits: 1, inflicts: [{ status: 'hushed' }] },
  ],
  attacks: [
    {
      id: 'jab',
      hitStopTicks: 3,
      hitStopFor: 'pair',
      hitStunTicks: 9,
      priority: 2,
      frames: [
        { ticks: 3, signal: 'step', move: { x: 60, y: 0 } },
        { ticks: 2, boxes: [box(34, 22, -6)], hurtboxes: [circle(4)] },
        { ticks: 2, boxes: [box(40, 26, 6)], newWindow: true, launch: { x: 90, y: -60 }, superArmour: true },
        { ticks: 12, cancels: ['spin'], cancelsOn: 'contact' },
      ],
    },
    { id: 'spin', windupTicks: 2, activeTicks: 14, boxes: [circle(40)], repeatTicks: 5, falloff: { range: 60 } },
    {
      id: 'spell',
      costs: { mana: 12 },
      cooldownTicks: 70,
      projectiles: [{ projectile: 'spark', count: 2, spread: 0.3, offset: { x: 8, y: -4 } }],
      summons: [{ enemy: 'imp', distance: 24, limit: 2 }],
      frames: [
        { ticks: 2, hold: { fullTicks: 12, multiplier: 2 }, invulnerable: true },
        { ticks: 2, launches: true },
        { ticks: 5 },
      ],
    },
    { id: 'beam', windupTicks: 10, activeTicks: 30, followsAim: true, repeatTicks: 12, boxes: [box(110, 60)] },
    { id: 'mine', windupTicks: 9, activeTicks: 3, boxes: [circle(30)], cooldownTicks: 90, falloff: { range: 40 } },
    {
      id: 'bash',
      windupTicks: 9,
      activeTicks: 3,
      boxes: [box(30, 20)],
      blockStunTicks: 8,
      inflicts: [{ status: 'dazed' }],
    },
    shoots('ball', { costs: { ammo: 1 }, baseDamage: 2 }),
    shoots('lob', { cooldownTicks: 50 }),
    shoots('seeker'),
  ],
  enemies: [
    fighter('imp', 'claw', 32, { maxHp: 14, statuses: ['spiteful'] }),
    fighter('boxer', 'jab', 40, {
      statuses: ['thorns', 'swollen'],
      moves: [{ attack: 'jab', maxRange: 40, followUps: ['spin'] }],
    }),
    fighter('wolf', 'bash', 32, { team: 'wolves', statuses: ['volatile', 'temper'], retargetTicks: 11 }),
    fighter('guard', 'beam', 110, {
      team: 'guards',
      turnRate: 2,
      barrier: 8,
      guard: { arc: 2, damageMultiplier: 0.5 },
    }),
    fighter('bowler', 'ball', 200, { resources: { ammo: { max: 2, regen: 0.7, delayTicks: 20 } }, wholeDamage: true }),
    fighter('sapper', 'lob', 160, { behaviour: 'sapper', interceptors: ['softBack'], invulnerabilityTicks: 6 }),
    fighter('witch', 'spell', 180, { resources: { mana: { max: 30, regen: 5 } }, statuses: ['mirror', 'regrowth'] }),
    { ...fighter('keg', 'claw', 1), moves: [], speed: 0, maxHp: 8, team: 'neutral', statuses: ['volatile'] },
  ],
  bosses: [
    {
      id: 'warlord',
      displayName: 'Warlord',
      maxHp: 260,
      attack: 3,
      speed: 50,
      radius: 12,
      barrier: 20,
      resources: { mana: { max: 40, regen: 9 } },
      statuses: ['thorns'],
      phases: [
        { moves: [{ attack: 'seeker', maxRange: 300 }] },
        {
          hpAtMost: 0.6,
          opener: 'spell',
          moves: ['spell', 'bash', 'beam'].map((attack) => ({ attack, maxRange: 70 })),
        },
      ],
    },
  ],
  sacrifices: [
    card('charmer', { triggers: [on('hit', give('charmed'), { chance: 0.06 })] }),
    card('warder', {
      triggers: [
        on('kill', { op: 'add_barrier', amount: 4, max: 12 }),
        on('kill', { op: 'add_resource', resource: 'mana', amount: 6 }),
        on('dodge', give('mirror', 'player')),
        on('block', give('dazed')),
      ],
    }),
    card('herald', { triggers: [on('stage_start', { op: 'summon', enemy: 'boxer', distance: 30, limit: 1 })] }),
    card('reaper', { triggers: [on('crit', { op: 'call', name: 'reap', params: { damage: 5 } })] }),
  ],
  loadouts: [
    {
      id: 'mage',
      displayName: 'Mage',
      combo: ['jab', 'spin'],
      heavyAttack: 'spell',
      resources: { mana: { max: 30, regen: 4 } },
      barrier: 5,
      statuses: ['vigour', 'vigour', 'regrowth'],
      sacrifices: ['charmer', 'warder', 'herald'],
    },
  ],
  arenas: [{ ...HALL, id: 'yard', tiles: HALL.tiles.with(4, '.....####...##.......') }],
  stages: [
    {
      id: 'brawl',
      kind: 'wave',
      arena: 'yard',
      allies: [['player', 'guards']],
      friendlyFire: ['wolves'],
      interceptors: ['softBack'],
      spawns: ['keg', 'wolf', 'guard', 'boxer', 'bowler', 'sapper', 'witch'].map((enemy) => ({ enemy, count: 2 })),
    },
    { id: 'altar', kind: 'sacrifice', healRatio: 0.5 },
    { id: 'throne', kind: 'boss', arena: 'yard', boss: 'warlord', spawns: [{ enemy: 'guard', count: 2 }] },
  ],
};

/** @param edit Given a copy of the content. */
export async function newOpenRun(edit?) {
  const content = structuredClone(CONTENT);
  edit?.(content);
  const run = await createRun({
    packs: testPacks(content),
    ...OPEN_CODE,
    onListenerError: (error) => {
      throw error;
    },
  });
  onTestFinished(() => run.dispose());
  return run;
}

/** One command. It uses every action, and goes by the run's state alone. */
export function playOpenMove(run) {
  const { player, tick } = run;
  if (run.phase === 'sacrifice') return run.confirmSacrifice(run.offeredSacrifices[0]);
  if (tick % 400 === 399 && player.statuses.stacksOf('vigour') < 3 + Math.floor(tick / 400))
    return run.applyStatus('vigour');
  const foes = run.liveEnemies.filter(({ isAlly }) => !isAlly);
  const [foe = player] = foes.toSorted((a, b) => a.distanceTo(player) - b.distanceTo(player));
  const { x, y } = run.encounter.pathfinder.waypoint(player, foe);
  const wishes = { attack: tick % 6 === 0, heavy_attack: tick % 53 === 0, dodge: tick % 97 === 0 };
  return run.step({
    move: { x: x - player.x, y: y - player.y },
    pressed: Object.keys(wishes).filter((action) => wishes[action]),
    held: tick % 200 > 160 ? ['block'] : tick % 53 < 20 ? ['heavy_attack'] : [],
  });
}
