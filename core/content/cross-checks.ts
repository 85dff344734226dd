// Mistakes that no single field shows.
import type { Move } from '../actors/schemas/enemy.js';
import type { Opcode, Trigger } from '../combat/status-definition.js';
import type { BalanceConfig } from '../rules/balance.js';
import { RunState } from '../rules/run-state.js';
import { SacrificeService } from '../rules/sacrifice-service.js';
import { type Catalogue, reportTaken, soundEntries } from './catalogue.js';
import { checkDeathSummons } from './death-summons.js';
import type { Place } from './place.js';

function checkMoves(moves: readonly Move[], place: Place): void {
  for (const [i, { minRange, maxRange }] of moves.entries()) {
    if (minRange <= maxRange) continue;
    place.at('moves', i, 'minRange').report(`Expected at most maxRange, which is ${maxRange} (found ${minRange})`);
  }
}

function checkCreatures(catalogue: Catalogue): void {
  for (const { value, place } of soundEntries(catalogue.enemies)) {
    checkMoves(value.moves, place);
    if (value.intangible && value.team !== 'neutral' && value.team !== 'player')
      place.at('team').report('Expected neutral or player, because an intangible enemy could never be beaten');
  }
  for (const boss of soundEntries(catalogue.bosses)) {
    const namesake = catalogue.enemies.get(boss.value.id);
    if (namesake) reportTaken(boss, namesake);
    for (const [i, { moves }] of boss.value.phases.entries()) checkMoves(moves, boss.place.at('phases', i));
  }
  checkDeathSummons(catalogue);
}

function checkTrigger({ on, when = {}, do: opcodes }: Trigger, place: Place): void {
  const { hpAtLeast = 0, hpAtMost = 1 } = when;
  if (hpAtLeast > hpAtMost) {
    place.at('when', 'hpAtLeast').report(`Expected at most hpAtMost, which is ${hpAtMost} (found ${hpAtLeast})`);
  }
  if (on !== 'stage_start') return;
  const message = 'Expected nothing that needs a target, because stage_start has none';
  for (const condition of ['tag', 'status', 'targetHpAtMost'] as const) {
    if (when[condition] !== undefined) place.at('when', condition).report(message);
  }
  for (const [i, opcode] of opcodes.entries()) {
    const needsTarget = opcode.op === 'deal_damage' || (opcode.op === 'apply_status' && opcode.to === 'target');
    if (needsTarget) place.at('do', i).report(message);
  }
}

/** The status that an opcode applies to the trigger's holder, if any. */
const selfStatusOf = (opcode: Opcode) =>
  opcode.op === 'apply_status' && opcode.to === 'player' ? opcode.status : undefined;

/** A preview shows the max HP and armour after a card, so the card's statuses must not change them permanently. */
function checkSelfStatuses({ do: opcodes }: Trigger, changes: ReadonlyMap<string, string>, place: Place): void {
  for (const [i, opcode] of opcodes.entries()) {
    const stat = changes.get(selfStatusOf(opcode) ?? '');
    const message = `Expected no permanent change to ${stat}, because the card's preview could not show it`;
    if (stat) place.at('do', i, 'status').report(message);
  }
}

/** By status, the previewed stat that it changes permanently: directly, or through a status that its triggers apply. */
function permanentChanges({ statuses }: Catalogue): Map<string, string> {
  const changes = new Map<string, string>();
  const appliedBy = new Map<string, string[]>();
  for (const { value: status } of soundEntries(statuses)) {
    const stat = ['maxHp', 'armour'].find((name) => name in { ...status.add, ...status.multiply });
    if (stat && status.permanent) changes.set(status.id, stat);
    const opcodes = status.triggers?.flatMap((trigger) => trigger.do) ?? [];
    for (const id of opcodes.flatMap((opcode) => selfStatusOf(opcode) ?? [])) {
      if (!appliedBy.has(id)) appliedBy.set(id, []);
      appliedBy.get(id)!.push(status.id);
    }
  }
  // Iterating a Map also visits the entries that are added on the way.
  for (const [id, stat] of changes) for (const source of appliedBy.get(id) ?? []) changes.set(source, stat);
  return changes;
}

function checkCards(catalogue: Catalogue): void {
  const changes = permanentChanges(catalogue);
  for (const { value: card, place } of soundEntries(catalogue.sacrifices)) {
    for (const [i, trigger] of card.triggers.entries()) {
      checkTrigger(trigger, place.at('triggers', i));
      checkSelfStatuses(trigger, changes, place.at('triggers', i));
    }
    if (card.bannedWith.includes(card.id)) place.at('bannedWith').report('Expected other cards, not the card itself');
  }
}

function checkStatuses({ statuses }: Catalogue): void {
  for (const { value: status, place } of soundEntries(statuses)) {
    for (const [i, trigger] of (status.triggers ?? []).entries()) checkTrigger(trigger, place.at('triggers', i));
  }
}

function checkLoadouts({ loadouts, sacrifices }: Catalogue, balance: BalanceConfig): void {
  const service = new SacrificeService(balance);
  const fresh = RunState.create(balance, 0);
  for (const { value: loadout, place } of soundEntries(loadouts)) {
    const state = fresh.clone();
    for (const [i, id] of loadout.sacrifices.entries()) {
      const card = sacrifices.get(id)?.value;
      if (!card) break;
      const { ok, failureReason } = service.apply(state, card);
      if (!ok)
        place.at('sacrifices', i).report(`Expected a card that can be taken here (${failureReason.slice(0, -1)})`);
    }
  }
}

/** An altar has no arena or route of its own, so naming one in `stages` would have no effect. */
function checkJoinedStages({ arenas, routes, stages }: Catalogue): void {
  for (const { value, place } of [...soundEntries(arenas), ...soundEntries(routes)]) {
    for (const [i, id] of (value.stages ?? []).entries()) {
      if (stages.get(id)?.value?.kind === 'sacrifice')
        place.at('stages', i).report(`Expected a wave or a boss stage, but "${id}" is an altar`);
    }
  }
}

export function crossCheck(catalogue: Catalogue, balance: BalanceConfig | undefined): void {
  checkCreatures(catalogue);
  checkCards(catalogue);
  checkStatuses(catalogue);
  checkJoinedStages(catalogue);
  if (balance) checkLoadouts(catalogue, balance);
}
