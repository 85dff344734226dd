// The frozen packs that the fixtures were recorded with, and a bot for them. Nothing here needs the test runner.
import { createRun, PortableMath } from 'excalibur-scabbard/core';
import frozenPacks from '../../fixtures/records/packs.json' with { type: 'json' };

export const SEED = 7;
export const LOADOUT = { loadoutId: 'laden' };

/** The fixture that holds the pinned run under a version of the rules. */
export const pinnedName = (rulesVersion) => (rulesVersion === 1 ? 'pinned.json' : `pinned-rules-${rulesVersion}.json`);

/** @param edit Given a copy of the pack that holds the cards, enemies and stages, and of the base pack. */
export function provingPacks(edit) {
  const [base, proving] = structuredClone(frozenPacks);
  edit?.(proving, base);
  return [base, proving];
}

export function createProvingRun(options = {}) {
  return createRun({ packs: provingPacks(), ...options });
}

/** It uses every action, at odd angles, and goes by the run's state alone. */
export function botInput({ player, liveEnemies, tick, encounter, state }) {
  const [foe] = liveEnemies.toSorted((a, b) => a.distanceTo(player) - b.distanceTo(player));
  if (!foe) return undefined;
  const waypoint = encounter.pathfinder.waypoint(player, foe);
  const way = PortableMath.atan2(waypoint.y - player.y, waypoint.x - player.x) + PortableMath.sin(tick / 11) / 2;
  const isNear = foe.distanceTo(player) < 46;
  const wishes = {
    attack: isNear && tick % 7 === 0,
    heavy_attack: isNear && tick % 131 === 0,
    dodge: tick % 97 === 0,
    heal: state.hpRatio < 0.5 && tick % 20 === 1,
  };
  return {
    move: { x: PortableMath.cos(way) * 0.9, y: PortableMath.sin(way) * 0.9 },
    aim: isNear ? PortableMath.atan2(foe.y - player.y, foe.x - player.x) + 0.1 : undefined,
    pressed: Object.keys(wishes).filter((action) => wishes[action]),
    held: tick % 200 > 175 ? ['block'] : [],
  };
}

/** One tick, or at an altar the choice of a card. */
export function botMove(run) {
  return run.phase === 'sacrifice' ? run.confirmSacrifice(run.offeredSacrifices.at(-1)) : run.step(botInput(run));
}

export function playUntil(run, isDone = () => false) {
  while (run.phase !== 'result' && !isDone()) botMove(run);
  return run;
}
