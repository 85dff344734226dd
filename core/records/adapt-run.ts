// Fits a saved run to changed packs, or to older rules than it was saved under. Only a moment between two fights is
// carried over: it holds no enemy, attack or projectile, whose meaning may have changed.
import type { Stage } from '../actors/schemas/stage.js';
import type { Registry } from '../content/registry.js';
import { isFields } from '../content/schema-walk.js';
import { RULES_VERSION } from '../foundation/rules-version.js';
import { type Moment, type RunSnapshot, rulesField, rulesVersionOf } from '../run/run-snapshot.js';
import { adaptState, adaptTally, type Follow, followerOf } from './adapt-state.js';
import type { Notify, SaveNotice } from './save-notice.js';

function stageToday(id: unknown, registry: Registry): Stage | undefined {
  const today = typeof id === 'string' ? registry.resolveAlias('stages', id) : undefined;
  return registry.stages.find((stage) => stage.id === today);
}

/** The run's own stage, or else the next that is left, or else the last that is left before it. */
function nearestStage(stageId: string, order: readonly string[], registry: Registry): Stage | undefined {
  const at = order.indexOf(stageId);
  const candidates = at < 0 ? [stageId] : [...order.slice(at), ...order.slice(0, at).reverse()];
  const id = candidates.find((each) => registry.resolveAlias('stages', each));
  return stageToday(id, registry);
}

/** An optional field with today's id, or no field. */
function followed<Key extends string>(key: Key, id: unknown, follow: (id: string) => string | undefined) {
  const today = typeof id === 'string' ? follow(id) : undefined;
  return (today === undefined ? {} : { [key]: today }) as Partial<Record<Key, string>>;
}

/** Permanent statuses follow their ids. One that the game defines in code is saved whole, and stays. */
function adaptPlayer(player: unknown, follow: Follow): unknown {
  if (!isFields(player) || !isFields(player.fighter) || !Array.isArray(player.fighter.statuses)) return player;
  const statuses = player.fighter.statuses.flatMap((held: unknown) => {
    if (!isFields(held) || typeof held.id !== 'string' || held.definition) return [held];
    const id = follow('statuses', held.id);
    return id === undefined ? [] : [{ ...held, id }];
  });
  return { ...player, fighter: { ...player.fighter, statuses } };
}

/** Between fights, the Arena names the room that the player stands in by its stage. Other encounters pass unchanged. */
function adaptEncounter(saved: unknown, registry: Registry, follow: Follow): unknown {
  if (!isFields(saved) || !('nextHitboxId' in saved)) return saved;
  const arena = { ...saved, player: adaptPlayer(saved.player, follow) };
  if (!isFields(saved.fight)) return arena;
  const stage = stageToday(saved.fight.stageId, registry);
  if (!stage || stage.kind === 'sacrifice') return { ...arena, fight: null };
  const { routeId, ...fight } = saved.fight;
  const route = followed('routeId', routeId, (id) => registry.resolveAlias('routes', id));
  return { ...arena, fight: { ...fight, ...route, stageId: stage.id, enemies: [] } };
}

export const STAGE_RESTARTED: SaveNotice = Object.freeze({
  code: 'stage_restarted',
  message: 'The fight in progress starts again from the beginning of its stage.',
});

/** The same run, about to begin its fight again. */
export function atStageStart(snapshot: RunSnapshot): RunSnapshot {
  return { ...snapshot, now: { ...snapshot.stageStart!, encounter: null } };
}

/** Nothing, if none of the run's stages is left. */
export function adaptRun(
  saved: RunSnapshot,
  stageOrder: readonly string[],
  registry: Registry,
  notify: Notify,
): RunSnapshot | undefined {
  const follow = followerOf(registry, notify);
  const ownStageId = saved.stageId === null ? undefined : follow('stages', saved.stageId);
  const stage = nearestStage(saved.stageId ?? '', stageOrder, registry);
  if (!stage) {
    notify({ code: 'left_out', message: 'None of the stages of the saved run is left, so it cannot be continued.' });
    return undefined;
  }
  const boundary = saved.stageStart ?? saved.now;
  const now: Moment = {
    ...boundary,
    state: adaptState(boundary.state, registry, follow, notify),
    pipeline: { ...boundary.pipeline, tally: adaptTally(boundary.pipeline.tally, registry) },
    encounter: adaptEncounter(boundary.encounter, registry, follow),
  };
  const loadoutId = saved.loadoutId === null ? null : (follow('loadouts', saved.loadoutId) ?? null);
  const rules = rulesField(Math.min(rulesVersionOf(saved), RULES_VERSION));
  const run: RunSnapshot = {
    ...rules,
    phase: stage.kind,
    stageId: stage.id,
    loadoutId,
    ...followed('rankId', saved.rankId, (id) => follow('ranks', id)),
    ...(ownStageId && followed('routeId', saved.routeId, (id) => follow('routes', id))),
    ...(ownStageId && followed('doorId', saved.doorId, (id) => follow('routes', id))),
    offer: [],
    now,
    stageStart: null,
  };
  if (saved.phase === 'result') return { ...run, phase: 'result' };

  if (!ownStageId)
    notify({ code: 'adjusted', id: stage.id, message: `The run continues from the stage "${stage.id}".` });
  if (stage.kind === 'sacrifice')
    return { ...run, offer: [...new Set(saved.offer.flatMap((id) => follow('sacrifices', id) ?? []))] };
  if (ownStageId && saved.stageStart) notify(STAGE_RESTARTED);
  return atStageStart({ ...run, stageStart: now });
}
