// What each opcode of a trigger does. All their damage goes back down the one damage path.
import { atan2, hypot } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import { fanTurn } from './attack.js';
import type { Battlefield, Combatant, Credit, Perks } from './combatant.js';
import type { DamagePath } from './damage-path.js';

/** A status for whoever is hit. */
export interface Infliction {
  status: string;
  stacks: number;
}

/** `player` is the trigger's holder. Where the event has no target, the holder stands in for it. */
type Place = 'player' | 'target';

/** One step of a trigger. */
export type Opcode =
  | { op: 'deal_damage'; skillMultiplier: number; tags: string[] }
  | {
      op: 'burst';
      at: Place;
      radius: number;
      skillMultiplier: number;
      knockback: number;
      stopsAtWalls?: boolean | undefined;
      inflicts: Infliction[];
      tags: string[];
    }
  | { op: 'projectile'; projectile: string; at: Place; count: number; spread: number }
  | { op: 'heal'; amount: number; ratio: number }
  | { op: 'restore_stamina'; amount: number }
  | { op: 'apply_status'; status: string; stacks: number; to: Place }
  | { op: 'add_modifier'; amount: number; durationTicks: number };

/** @internal One firing of a trigger. */
export interface Firing {
  readonly path: DamagePath;
  readonly perks: Perks;
  readonly field: Battlefield;
  readonly holder: Combatant;
  readonly target: Combatant | undefined;
  readonly credit: Credit;
}

function placeOf(opcode: Opcode, { holder, target }: Firing): Combatant {
  const place = 'at' in opcode ? opcode.at : 'to' in opcode ? opcode.to : opcode.op === 'deal_damage' && 'target';
  return place === 'target' ? (target ?? holder) : holder;
}

function strike(
  { path, perks, holder, credit }: Firing,
  target: Combatant,
  { skillMultiplier, tags, inflicts }: { skillMultiplier: number; tags: string[]; inflicts?: Infliction[] },
): void {
  const context = Object.assign(perks.attackContext(target, skillMultiplier), { tags });
  path.strike(target, context, { cause: credit.cause, depth: credit.depth, inflicts, dealer: { source: holder } });
}

function burst(firing: Firing, opcode: Extract<Opcode, { op: 'burst' }>, centre: Point): void {
  const { work, rules } = firing.path.services;
  const { radius, knockback, stopsAtWalls = rules.has('wallsStopAttacks') } = opcode;
  if (work.effects.isExceeded) return;
  for (const enemy of firing.field.enemiesWithin(centre, radius, stopsAtWalls)) {
    if (!work.effects.spend() || enemy.currentHp <= 0) continue;
    const [dx, dy] = [enemy.x - centre.x, enemy.y - centre.y];
    const distance = hypot(dx, dy);
    if (knockback > 0 && distance > 0) enemy.push?.((dx / distance) * knockback, (dy / distance) * knockback);
    strike(firing, enemy, opcode);
  }
}

/** @internal @param key Names this opcode of this trigger, for what it leaves running. */
export function runOpcode(opcode: Opcode, firing: Firing, key: string): void {
  const { path, perks, field, holder, target, credit } = firing;
  const { events, work } = path.services;
  const place = placeOf(opcode, firing);
  const radius = opcode.op === 'burst' ? opcode.radius : 0;
  events.publish('trigger_fired', { cardId: credit.cause, op: opcode.op, x: place.x, y: place.y, radius });
  switch (opcode.op) {
    case 'deal_damage':
      if (target && target.currentHp > 0) strike(firing, target, opcode);
      return;
    case 'burst':
      return burst(firing, opcode, place);
    case 'projectile': {
      const angle = target && atan2(target.y - holder.y, target.x - holder.x);
      for (let i = 0; i < opcode.count && work.effects.spend(); i++) {
        field.launch({ projectileId: opcode.projectile, from: place, angle, turn: fanTurn(i, opcode), credit });
      }
      return;
    }
    case 'heal':
      return void path.heal(holder, opcode.amount + opcode.ratio * holder.health.maxHp);
    case 'restore_stamina':
      return perks.restoreStamina(opcode.amount);
    case 'apply_status':
      if (opcode.to === 'player' || target) path.inflict(place, opcode, credit);
      return;
    case 'add_modifier':
      return path.addModifier(key, opcode.amount, opcode.durationTicks);
  }
}
