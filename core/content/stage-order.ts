import type { Stage } from '../actors/schemas/stage.js';
import { type Catalogue, soundEntries } from './catalogue.js';

/** Stages play in load order, except that one with `after` follows the stage it names, and brings its own followers. */
export function stageOrder({ stages }: Catalogue): Stage[] {
  const entries = soundEntries(stages);
  const followers = new Map<string | undefined, Stage[]>();
  for (const { value: stage } of entries) {
    // An `after` that names no sound stage has been reported already.
    const leader = stages.get(stage.after ?? '')?.value?.id;
    if (!followers.get(leader)?.push(stage)) followers.set(leader, [stage]);
  }

  const ordered = new Set<Stage>();
  const pending = followers.get(undefined)?.toReversed() ?? [];
  for (let stage = pending.pop(); stage; stage = pending.pop()) {
    ordered.add(stage);
    for (const follower of followers.get(stage.id)?.toReversed() ?? []) pending.push(follower);
  }
  for (const { value, place } of entries) {
    if (!ordered.has(value))
      place.at('after').report('Expected a stage with a place in the run, but these form a circle');
  }
  return [...ordered];
}
