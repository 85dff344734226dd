// What each opcode of a trigger does. The set is closed, and all its damage goes back through the pipeline.
import { atan2 } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import type { WorkMeter } from '../foundation/work-meter.js';
import { type Battlefield, type Combatant, pushAway } from './combatant.js';
import type { Credit } from './credit.js';
import type { Infliction, Opcode } from './schemas.js';

/** One firing of a trigger, and what it may do. */
export interface Firing {
  readonly field: Battlefield;
  readonly player: Combatant;
  readonly target: Combatant | undefined;
  readonly credit: Credit;
  readonly work: WorkMeter;
  attack(target: Combatant, skillMultiplier: number, tags: readonly string[], inflicts?: readonly Infliction[]): void;
  inflict(target: Combatant, infliction: Infliction): void;
  heal(amount: number): void;
  restoreStamina(amount: number): void;
  addModifier(amount: number, ticks: number): void;
}

/** Where an opcode takes effect. */
export function placeOf(opcode: Opcode, { player, target }: Firing): Combatant {
  const place = 'at' in opcode ? opcode.at : 'to' in opcode ? opcode.to : opcode.op === 'deal_damage' && 'target';
  return place === 'target' ? (target ?? player) : player;
}

const angleBetween = (from: Point, to: Point) => atan2(to.y - from.y, to.x - from.x);

export function runOpcode(opcode: Opcode, firing: Firing): void {
  const { field, player, target, credit, work } = firing;
  const place = placeOf(opcode, firing);
  switch (opcode.op) {
    case 'deal_damage':
      if (target && target.currentHp > 0) firing.attack(target, opcode.skillMultiplier, opcode.tags);
      return;
    case 'burst':
      if (work.effects.isExceeded) return;
      for (const enemy of field.enemiesWithin(place, opcode.radius)) {
        if (!work.effects.spend() || enemy.currentHp <= 0) continue;
        pushAway(enemy, place, opcode.knockback);
        firing.attack(enemy, opcode.skillMultiplier, opcode.tags, opcode.inflicts);
      }
      return;
    case 'projectile': {
      const angle = target && angleBetween(player, target);
      for (let i = 0; i < opcode.count && work.effects.spend(); i++) {
        const turn = (i - (opcode.count - 1) / 2) * opcode.spread;
        field.launch({ projectileId: opcode.projectile, from: place, angle, turn, credit });
      }
      return;
    }
    case 'heal':
      return firing.heal(opcode.amount + opcode.ratio * player.health.maxHp);
    case 'restore_stamina':
      return firing.restoreStamina(opcode.amount);
    case 'apply_status':
      if (opcode.to === 'player' || target) firing.inflict(place, opcode);
      return;
    case 'add_modifier':
      return firing.addModifier(opcode.amount, opcode.durationTicks);
  }
}
