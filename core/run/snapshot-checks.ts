import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import { RULES_VERSION } from '../foundation/rules-version.js';
import { type RunSnapshot, rulesVersionOf } from './run-snapshot.js';
import type { RunServices } from './services.js';

/** Throws for what can be found wrong with a well-formed snapshot without touching the run. */
export function checkSnapshot(snapshot: RunSnapshot, { registry, state }: RunServices, hasEncounter: boolean): void {
  const { phase, stageId, loadoutId, offer, now, stageStart } = snapshot;
  if (rulesVersionOf(snapshot) > RULES_VERSION) {
    const versions = `Its rules are version ${snapshot.rulesVersion}, and this release plays up to ${RULES_VERSION}`;
    throw new ScabbardError('NEWER_FORMAT', `The snapshot is from a newer release. ${versions}.`);
  }
  const stage = registry.stages.find(({ id }) => id === stageId);
  const invalid = (why: string) =>
    new ScabbardError('INVALID_SNAPSHOT', `The snapshot is in the ${phase} phase, but ${why}.`);
  if (stageId !== null && !stage) throw invalid(`the packs have no stage "${stageId}"`);
  if (phase !== 'boot' && phase !== 'result' && stage?.kind !== phase) throw invalid('its stage is of another kind');
  if ((phase === 'wave' || phase === 'boss') !== (stageStart !== null)) throw invalid('its stageStart does not fit');
  if (phase !== 'boot' && !hasEncounter) throw invalid('this run has no encounter to play it');

  if (loadoutId !== null) lookUp(registry.loadouts, 'loadout', loadoutId);
  for (const id of offer) lookUp(registry.sacrifices, 'sacrifice', id);
  for (const moment of [now, stageStart]) if (moment) state.clone().restore(moment.state);
}
