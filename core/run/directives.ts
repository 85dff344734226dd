// What each command other than `step` does, and in which phases. A refusal comes before any change.
import { type Combatant, isCombatant } from '../combat/combatant.js';
import { NO_SOURCE } from '../combat/damage-path.js';
import { Statuses } from '../combat/statuses.js';
import { lookUp } from '../foundation/lookup.js';
import { RNGService } from '../foundation/rng-service.js';
import { RULES_VERSION } from '../foundation/rules-version.js';
import type { Point } from '../foundation/vocabulary.js';
import { STATE_LIMITS } from '../foundation/work-meter.js';
import { Health } from '../combat/health.js';
import { type CommandResult, type Directive, DONE, refuse } from './commands.js';
import type { RunFlow } from './run-flow.js';
import { PHASES, type Phase } from './run-snapshot.js';

const FIGHTS: readonly Phase[] = ['wave', 'boss'];
const UNDER_WAY: readonly Phase[] = ['wave', 'sacrifice', 'boss'];

export const PHASES_OF: Readonly<Record<Directive['type'] | 'step', readonly Phase[]>> = {
  step: FIGHTS,
  start_run: PHASES,
  restart_run: [...UNDER_WAY, 'result'],
  confirm_sacrifice: ['sacrifice'],
  choose_door: ['sacrifice'],
  begin_boss: ['wave', 'sacrifice'],
  spawn_enemy: FIGHTS,
  apply_status: UNDER_WAY,
  debug_heal: UNDER_WAY,
  debug_damage: UNDER_WAY,
  debug_spawn_reference_enemy: FIGHTS,
  debug_preview_sacrifice: UNDER_WAY,
  debug_apply_sacrifice: UNDER_WAY,
};

const LARGEST_DRAWN_SEED = 0xffff_ffff;

function startRun(flow: RunFlow, start: Omit<Extract<Directive, { type: 'start_run' }>, 'type'>): CommandResult {
  const { seed, restarted = false, loadoutId, rankId, rulesVersion = RULES_VERSION } = start;
  const { stages, loadouts, ranks } = flow.services.registry;
  if (!flow.encounter) return refuse('The run has no encounter. Attach it to a scene first, or use createRun.');
  if (stages.length === 0) return refuse('The packs list no stages.');
  const loadout = loadoutId === undefined ? undefined : lookUp(loadouts, 'loadout', loadoutId);
  const [rank] = rankId === undefined ? ranks.values() : [lookUp(ranks, 'rank', rankId)];
  flow.start({ seed: seed || 0, restarted, loadout, rank, rulesVersion });
  return DONE;
}

function restartRun(flow: RunFlow, reuseSeed: boolean): CommandResult {
  const { runSeed } = flow.services.state;
  const seed = reuseSeed ? runSeed : new RNGService(runSeed).randiRange('restart', 0, LARGEST_DRAWN_SEED);
  return startRun(flow, { seed, restarted: true, loadoutId: flow.loadout?.id, rankId: flow.rank?.id });
}

function confirmSacrifice(flow: RunFlow, cardId: string): CommandResult {
  const { altar } = flow;
  if (!altar.cardIds.includes(cardId))
    return refuse(`"${cardId}" is not on offer. The offer is ${altar.cardIds.join(', ')}.`);
  const result = trade(flow, 'apply', cardId);
  if (result.ok) flow.goTo(flow.stageIndex + 1);
  return result;
}

function chooseDoor({ altar }: RunFlow, routeId: string): CommandResult {
  const ids = altar.doors.map(({ id }) => id);
  if (ids.length === 0) return refuse('This altar has no doors.');
  if (!ids.includes(routeId)) return refuse(`No door leads to "${routeId}". The doors are ${ids.join(', ')}.`);
  altar.chosenDoorId = routeId;
  return DONE;
}

/** Without an id: the first card on offer, or else the first that could be taken. */
function trade(flow: RunFlow, way: 'preview' | 'apply', cardId: string | undefined): CommandResult {
  const { registry, sacrifices, state, pipeline } = flow.services;
  const id = cardId ?? flow.altar.cardIds[0];
  const card =
    id === undefined
      ? [...registry.sacrifices.values()].find((each) => sacrifices.canOffer(state, each).ok)
      : lookUp(registry.sacrifices, 'sacrifice', id);
  if (!card) return refuse('No card is left to take.');
  const sacrifice = sacrifices[way](state, card);
  if (way === 'apply') pipeline.field?.player?.combatUnit?.health.noteStore();
  return sacrifice.ok ? { ok: true, sacrifice } : refuse(sacrifice.failureReason);
}

function beginBoss(flow: RunFlow): CommandResult {
  const index = flow.services.registry.stages.findIndex((stage, i) => i > flow.stageIndex && stage.kind === 'boss');
  if (index < 0) return refuse('There is no later boss stage.');
  flow.goTo(index);
  return DONE;
}

function spawnEnemy({ encounter }: RunFlow, position?: Point, enemyId?: string): CommandResult {
  if (!encounter?.spawnEnemy) return refuse('This encounter has no spawnEnemy.');
  const objection = encounter.spawnEnemy(position, enemyId);
  return objection === undefined ? DONE : refuse(objection);
}

function applyStatus(flow: RunFlow, order: Extract<Directive, { type: 'apply_status' }>): CommandResult {
  const { library, pipeline } = flow.services;
  const { statusId, stacks = 1, targetId } = order;
  const status = lookUp(library.statuses, 'status', statusId);
  const everyone = [pipeline.field?.player, ...(flow.encounter?.liveEnemies ?? [])] as (Combatant | undefined)[];
  const target = targetId === undefined ? everyone[0] : everyone.find((actor) => actor?.actorId === targetId);
  if (!target || !isCombatant(target) || target.currentHp <= 0)
    return refuse(targetId === undefined ? 'The run has no player.' : `No living actor has the actorId "${targetId}".`);
  const { length } = target.statuses.held;
  if (length >= STATE_LIMITS.statuses && !target.statuses.stacksOf(statusId))
    return refuse(`${target.actorId} has ${length} statuses, which is the limit.`);
  pipeline.inflict(target, { status, stacks }, { sourceId: NO_SOURCE, cause: statusId, depth: 0 });
  return DONE;
}

/** Exactly this much, past armour and invulnerability, but down the same path as any other damage. */
function debugDamage(flow: RunFlow, amount: number): CommandResult {
  const { resolver, pipeline } = flow.services;
  const state = flow.playerHp;
  const player = pipeline.field?.player;
  const { actorId = 'player', x = 0, y = 0 } = player ?? {};
  const health = new Health({ id: actorId, state, resolver });
  pipeline.strike(
    {
      actorId,
      x,
      y,
      health,
      team: 'player',
      statuses: new Statuses(),
      armour: state.armour,
      get currentHp() {
        return state.currentHp;
      },
      receiveDamage: (context) => health.receiveDamage(context),
      onDamaged: (result, credit) => player?.onDamaged?.(result, credit),
    },
    { baseDamage: amount, armourPenetration: state.armour, sourceId: 'debug' },
    { isOverTime: true },
  );
  return DONE;
}

function debugHeal(flow: RunFlow, amount = flow.playerHp.maxHp): CommandResult {
  flow.healPlayer(amount);
  return DONE;
}

/** After a command has changed the state, the run may be lost, and an offer has new previews. */
function meddle(flow: RunFlow, change: () => CommandResult): CommandResult {
  const { offer } = flow.altar;
  const result = change();
  if (!result.ok) return result;
  flow.judge();
  if (flow.phase !== 'sacrifice' || flow.altar.offer === offer) return result;
  if (flow.altar.offer.length > 0) flow.announceOffer();
  else flow.goTo(flow.stageIndex + 1);
  return result;
}

export function carryOut(directive: Directive, flow: RunFlow): CommandResult {
  switch (directive.type) {
    case 'start_run':
      return startRun(flow, directive);
    case 'restart_run':
      return restartRun(flow, directive.reuseSeed ?? true);
    case 'confirm_sacrifice':
      return confirmSacrifice(flow, directive.cardId);
    case 'choose_door':
      return chooseDoor(flow, directive.routeId);
    case 'begin_boss':
      return beginBoss(flow);
    case 'spawn_enemy':
      return spawnEnemy(flow, directive, directive.enemyId);
    case 'debug_spawn_reference_enemy':
      return spawnEnemy(flow);
    case 'apply_status':
      return meddle(flow, () => applyStatus(flow, directive));
    case 'debug_heal':
      return meddle(flow, () => debugHeal(flow, directive.amount));
    case 'debug_damage':
      return meddle(flow, () => debugDamage(flow, directive.amount));
    case 'debug_preview_sacrifice':
      return trade(flow, 'preview', directive.cardId);
    case 'debug_apply_sacrifice':
      return meddle(flow, () => trade(flow, 'apply', directive.cardId));
  }
}
