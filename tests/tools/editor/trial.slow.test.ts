// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { AttackComponent, HealthComponent } from 'excalibur-scabbard/hits';
import { describe, expect, it } from 'vitest';
import { runTrial } from '../../../tools/editor/model/trial.js';
import { addTarget, startGame } from '../../engine-plugin/support.js';

const SETUP = { at: { x: 30, y: 0 }, width: 20, height: 20, middle: 0, isGuarding: false, isCharged: false };
const reach = (width) => [{ shape: { kind: 'box', width, height: 10 }, offset: { x: width / 2, y: 0 } }];
const boxes = reach(40);
const jab = {
  baseDamage: 5,
  hitStunTicks: 14,
  blockStunTicks: 6,
  frames: [{ ticks: 4 }, { ticks: 3, boxes }, { ticks: 8 }],
};
const shot = { shape: { kind: 'circle', radius: 2 }, projectile: { speed: 60, lifeTicks: 60 } };

const MOVES = {
  'a jab': jab,
  'a jab with no stun': { baseDamage: 5, frames: jab.frames },
  'hit-stop for all': { ...jab, hitStopTicks: 5 },
  'hit-stop for two': { ...jab, hitStopTicks: 5, hitStopFor: 'pair' },
  'two hits': {
    ...jab,
    frames: [{ ticks: 2, boxes }, { ticks: 3 }, { ticks: 2, boxes, newWindow: true }, { ticks: 9 }],
  },
  'a box that arrives late': { ...jab, frames: [{ ticks: 3, boxes: reach(10) }, { ticks: 2, boxes }, { ticks: 9 }] },
  'a hit on the last tick': {
    ...jab,
    hitStopTicks: 4,
    hitStopFor: 'pair',
    frames: [{ ticks: 3 }, { ticks: 1, boxes }],
  },
  'an unblockable': { ...jab, unblockable: true },
  'a shot': {
    ...jab,
    ...shot,
    hitStopTicks: 3,
    hitStopFor: 'pair',
    frames: [{ ticks: 1, launches: true }, { ticks: 25 }],
  },
};

/**
 * Two actors in a real engine. After the move, both press the same poke on every tick. The advantage is how many ticks
 * sooner the attacker's lands. The pokes do not stun, so neither holds the other up.
 */
async function playedAdvantage(move, isGuarding, hits) {
  const { scene, frames } = await startGame();
  const poke = { baseDamage: 1, shape: { kind: 'circle', radius: 200 }, windupTicks: 40, recoveryTicks: 999 };
  let [tick, landed] = [0, 0];
  const [attacker, defender] = [
    ['player', 0],
    ['enemy', 30],
  ].map(([team, x]) => {
    const attacks = new AttackComponent({ team, attacks: { move, poke } });
    const fighter = { attacks, health: addTarget(scene, { team, x }).addComponent(attacks).get(HealthComponent) };
    attacks.on('hit', ({ attack }) => (attack === 'poke' ? (fighter.pokedAt = tick) : landed++));
    return fighter;
  });
  frames();
  if (isGuarding) defender.health.guard({ arc: 2 * Math.PI });
  attacker.attacks.start('move');
  for (; tick < 150; tick++) {
    attacker.attacks.start('poke');
    if (landed === hits) defender.attacks.start('poke', { aim: ex.Vector.Left });
    frames();
  }
  return defender.pokedAt - attacker.pokedAt;
}

describe.each([
  ['hit', false],
  ['block', true],
])('on %s, the frame advantage is that of a played fight', (_, isGuarding) => {
  it.each(Object.entries(MOVES))('for %s', async (_, move) => {
    const { advantage, hits } = await runTrial(move, { ...SETUP, isGuarding });
    // The editor plays units. An Actor's shot first moves in the frame after its launch, so it stuns a tick later.
    const lateness = move.projectile ? 1 : 0;
    expect(advantage + lateness).toBe(await playedAdvantage(move, isGuarding, hits.length));
  });
});

it('counts advantage as fighting games do: the stun, less the rest of the move', async () => {
  const [onHit, onBlock] = [await runTrial(jab, SETUP), await runTrial(jab, { ...SETUP, isGuarding: true })];
  expect([onHit.advantage, onBlock.advantage]).toEqual([14 - 2 - 8, 6 - 2 - 8]);
  expect([...onHit.hits, ...onBlock.hits]).toMatchObject([
    { tick: 4, damage: 5, isBlocked: false },
    { tick: 4, damage: 0, isBlocked: true },
  ]);
});

it('a miss has no advantage', async () => {
  expect(await runTrial(jab, { ...SETUP, at: { x: 51, y: 0 } })).toMatchObject({ hits: [], advantage: undefined });
});

it('follows a push to its end', async () => {
  // 10 px in the first tick, and 0.82 of the last in each after it.
  const { knockback } = await runTrial(
    { baseDamage: 1, frames: [{ ticks: 1, boxes }], launch: { x: 0, y: -600 } },
    SETUP,
  );
  expect(knockback).toEqual({ x: 0, y: expect.closeTo(-10 / 0.18, 0) });
});

it('taps a charged move, or holds it to the full', async () => {
  const move = {
    ...jab,
    frames: [
      { ticks: 2, hold: { fullTicks: 20, multiplier: 3 } },
      { ticks: 1, boxes },
    ],
  };
  const damageOf = async (isCharged) => (await runTrial(move, { ...SETUP, isCharged })).hits[0].damage;
  expect([await damageOf(false), await damageOf(true)]).toEqual([5, 15]);
});

it("plays a move that needs its game's resources, teams, statuses and kinds", async () => {
  const needs = { costs: { mana: 5 }, teams: ['wolves'], inflicts: [{ status: 'burn' }], summons: [{ kind: 'bat' }] };
  const { hits } = await runTrial(
    { ...jab, ...needs, critRate: 1, frames: [{ ticks: 1, boxes, launches: true }] },
    SETUP,
  );
  expect(hits).toMatchObject([{ damage: 5 }]);
});
