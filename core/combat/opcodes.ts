// What each opcode of a trigger does. All their damage goes back down the one damage path.
import type { DamageContext, DamageResult } from '../foundation/damage.js';
import { lookUp } from '../foundation/lookup.js';
import { atan2, hypot } from '../foundation/maths.js';
import { check } from '../foundation/options.js';
import type { Point } from '../foundation/vocabulary.js';
import { fanTurn } from './attack.js';
import { battlefieldOf } from './battlefield.js';
import type { Battlefield, Combatant, Credit } from './combatant.js';
import type { DamagePath } from './damage-path.js';
import { MAX_STAT } from './stats.js';
import { type Infliction, type Opcode, statusDefinition } from './status-definition.js';
import type { Occasion } from './triggers.js';

/** The argument of a custom opcode. `holder` and `target` are the health of a unit or an actor. */
export interface OpcodeCall {
  /** Whose trigger it is. */
  readonly holder: Combatant;
  /** The other party of the event, if it has one. */
  readonly target: Combatant | undefined;
  /** The hit that fired the trigger, if any. */
  readonly result: DamageResult | undefined;
  /** Of the status that carries the trigger; 1 for a card. */
  readonly stacks: number;
  readonly params: Readonly<Record<string, number | string | boolean>>;
  /** Deals damage with the trigger's credit, so that a chain of triggers still comes to an end. */
  strike(target: Combatant, context: DamageContext): DamageResult;
}

/** A game's own opcode, which a trigger runs with `{ op: 'call', name }`. */
export type GameOpcode = (call: OpcodeCall) => void;

/** @internal One firing of a trigger. */
export interface Firing {
  readonly path: DamagePath;
  readonly holder: Combatant;
  readonly occasion: Occasion;
  readonly stacks: number;
  readonly credit: Credit;
}

type OpcodeOf<Op extends Opcode['op']> = Extract<Opcode, { op: Op }>;

const hpLostIn = ({ occasion }: Firing) => occasion.result?.hpLost ?? 0;

function placeOf(opcode: Opcode, { holder, occasion }: Firing): Combatant {
  const place = 'at' in opcode ? opcode.at : 'to' in opcode ? opcode.to : opcode.op === 'deal_damage' && 'target';
  return place === 'target' ? (occasion.target ?? holder) : holder;
}

function fieldOf({ path, holder }: Firing): Battlefield | undefined {
  const unit = holder.combatUnit;
  return (
    path.perksOf(holder.actorId)?.field ?? (unit?.combat && battlefieldOf({ combat: unit.combat, player: holder }))
  );
}

function strike({ path, holder, credit }: Firing, target: Combatant, context: DamageContext, inflicts?: Infliction[]) {
  return path.strike(target, context, { cause: credit.cause, depth: credit.depth, inflicts, attacker: holder });
}

function dealDamage(firing: Firing, target: Combatant, opcode: OpcodeOf<'deal_damage' | 'burst'>): void {
  const { path, holder, stacks } = firing;
  const { baseDamage, share, tags } = opcode;
  const context = Object.assign(path.attackContext(holder, target, opcode.skillMultiplier * stacks), { tags });
  if ((baseDamage ?? share) !== undefined) {
    Object.assign(context, { baseDamage: (baseDamage ?? 0) + (share ?? 0) * hpLostIn(firing) });
  }
  strike(firing, target, context, opcode.op === 'burst' ? opcode.inflicts : undefined);
}

function burst(firing: Firing, opcode: OpcodeOf<'burst'>, centre: Point): void {
  const { work, rules } = firing.path.services;
  const { radius, knockback, stopsAtWalls = rules.has('wallsStopAttacks') } = opcode;
  if (work.effects.isExceeded) return;
  for (const enemy of fieldOf(firing)?.enemiesWithin(centre, radius, stopsAtWalls) ?? []) {
    if (!work.effects.spend() || enemy.currentHp <= 0) continue;
    const dx = enemy.x - centre.x;
    const dy = enemy.y - centre.y;
    const distance = hypot(dx, dy);
    if (knockback > 0 && distance > 0) enemy.push?.((dx / distance) * knockback, (dy / distance) * knockback);
    dealDamage(firing, enemy, opcode);
  }
}

function launch(firing: Firing, opcode: OpcodeOf<'projectile'>, from: Point): void {
  const { path, holder, credit } = firing;
  const { target } = firing.occasion;
  const field = fieldOf(firing);
  const angle = target && atan2(target.y - holder.y, target.x - holder.x);
  for (let i = 0; i < opcode.count && path.services.work.effects.spend(); i++) {
    field?.launch({ projectileId: opcode.projectile, from, angle, turn: fanTurn(i, opcode), credit });
  }
}

/** For anyone but the holder of perks, a timed modifier is a status. */
function addModifier({ path, holder, stacks, credit }: Firing, opcode: OpcodeOf<'add_modifier'>, key: string): void {
  const { amount, durationTicks } = opcode;
  if (path.perksOf(holder.actorId)) return path.addModifier(key, amount * stacks, durationTicks);
  const definition = { id: key.slice(-64).replace(/^[^A-Za-z]/, 'x'), durationTicks, add: { damage: amount * stacks } };
  const last = path.triggers.modifierStatuses.get(opcode);
  const isSame = last?.id === definition.id && last.add!.damage === definition.add.damage;
  const status = isSame ? last : check(statusDefinition, definition, 'A modifier');
  path.triggers.modifierStatuses.set(opcode, status);
  path.applyStatus(holder, status, 1, credit);
}

function call(firing: Firing, { name, params = {} }: OpcodeOf<'call'>): void {
  const { path, holder, stacks, credit, occasion } = firing;
  const own = (target: Combatant, context: DamageContext) =>
    strike(firing, target, { sourceId: credit.sourceId, ...context });
  const combat = holder.combatUnit?.combat;
  if (combat) combat.gameCalls++;
  try {
    const opcode = lookUp(path.services.library.opcodes, 'opcode', name);
    opcode({ holder, target: occasion.target, result: occasion.result, stacks, params, strike: own });
  } catch (error) {
    path.services.events.onListenerError(error, name);
  }
  if (combat) combat.gameCalls--;
}

/** @internal @param key Names this opcode of this trigger, for what it leaves running. */
export function runOpcode(opcode: Opcode, firing: Firing, key: string): void {
  const { path, holder, stacks, credit } = firing;
  const { target } = firing.occasion;
  const health = holder.combatUnit?.health;
  const place = placeOf(opcode, firing);
  const radius = opcode.op === 'burst' ? opcode.radius : 0;
  path.services.events.publish('trigger_fired', {
    cardId: credit.cause,
    op: opcode.op,
    x: place.x,
    y: place.y,
    radius,
  });
  switch (opcode.op) {
    case 'deal_damage':
      if (target && target.currentHp > 0) dealDamage(firing, target, opcode);
      return;
    case 'burst':
      return burst(firing, opcode, place);
    case 'projectile':
      return launch(firing, opcode, place);
    case 'heal': {
      const ofMax = opcode.ratio > 0 ? opcode.ratio * Math.min(holder.health.maxHp, MAX_STAT) : 0;
      return void path.heal(holder, (opcode.amount + ofMax + (opcode.share ?? 0) * hpLostIn(firing)) * stacks);
    }
    case 'restore_stamina':
      return path.perksOf(holder.actorId)?.restoreStamina(opcode.amount * stacks);
    case 'apply_status':
      if (opcode.to === 'player' || target) path.inflict(place, opcode, credit);
      return;
    case 'add_modifier':
      return addModifier(firing, opcode, key);
    case 'add_barrier':
      if (!health?.isAlive) return;
      health.barrier = Math.max(
        health.barrier,
        Math.min(health.barrier + opcode.amount * stacks, opcode.max ?? MAX_STAT),
      );
      return;
    case 'add_resource':
      if (!health?.unit.traits.resources.has(opcode.resource)) return;
      return health.setResource(opcode.resource, health.resource(opcode.resource) + opcode.amount * stacks);
    case 'summon': {
      const unit = holder.combatUnit;
      return unit?.combat && unit.attacks.group.summon(opcode, unit.attacks, unit.facing, credit.cause);
    }
    case 'call':
      return call(firing, opcode);
  }
}
