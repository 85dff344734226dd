// Scripted players. Each gives one order at a time, no faster than a person could drag.
import { CombatResolver, CombatWorld, RNGService } from 'excalibur-scabbard/core';
import { defaultBalance } from 'excalibur-scabbard/packs';
import { Ai } from '../../../examples/towers/model/ai.js';
import { Match } from '../../../examples/towers/model/match.js';

const FIVE_MINUTES = 18_000;

export const PLAYERS = {
  idle: { firstTick: Infinity },
  /** An order every four seconds, at whatever is near. */
  casual: { firstTick: 0, thinkTicks: 240, whim: 10, distance: 0.05, teamwork: 2, defence: 0, loyalty: 8 },
  /** An order every second, and it gangs up. */
  sharp: { firstTick: 0, thinkTicks: 60, whim: 2, distance: 0.03, teamwork: 7, defence: 10, loyalty: 4 },
};

export async function createServices(seed = 1) {
  return { world: await CombatWorld.create(), resolver: new CombatResolver(defaultBalance), rng: new RNGService(seed) };
}

/** What the plugin does with a match, sixty times a second. */
export function step(match, world) {
  match.beginTick();
  world.step();
  return match.endTick();
}

export async function play(level, temper, seed) {
  const services = await createServices(seed);
  const match = new Match(level, services);
  const player = new Ai('player', temper, services.rng.stream('player'));
  while (!match.winner && match.tick < FIVE_MINUTES) {
    for (const { srcId, dstId } of player.decide(match)) match.setInvasion('player', srcId, dstId);
    step(match, services.world);
  }
  services.world.dispose();
  return match;
}
