// What packs and a game's code must get right for the Arena in particular.
// The registry cannot know: it has no code to compare with.
import type { Content } from '../actors/content.js';
import type { Behaviour } from '../actors/enemy-base.js';
import type { PlayerState } from '../actors/player.js';
import { invalidArgument } from '../foundation/checks.js';
import { type Problem, problemsError } from '../foundation/errors.js';

export function checkGameCode(
  behaviours: ReadonlyMap<string, Behaviour>,
  states: ReadonlyMap<string, PlayerState>,
): void {
  for (const [name, behaviour] of behaviours) {
    if (typeof behaviour !== 'function') throw invalidArgument(`behaviours.${name}`, 'a function', behaviour);
  }
  for (const [id, state] of states) {
    if (typeof state?.step !== 'function')
      throw invalidArgument(`playerStates.${id}`, 'an object with a step function', state);
  }
}

export function checkArenaContent(content: Content, behaviours: readonly string[], actions: readonly string[]): void {
  const problems: Problem[] = [];
  const expectOneOf = (known: readonly string[], kind: string, path: string, name: string | undefined) => {
    if (name === undefined || known.includes(name)) return;
    problems.push({ path, message: `Expected ${kind} (${known.join(', ')}), but found "${name}"` });
  };
  const behaviour = (path: string, name?: string) =>
    expectOneOf(behaviours, 'a registered behaviour', `${path}.behaviour`, name);

  for (const enemy of content.enemies.values()) behaviour(`enemies.${enemy.id}`, enemy.behaviour);
  for (const boss of content.bosses.values()) {
    behaviour(`bosses.${boss.id}`, boss.behaviour);
    for (const [i, phase] of boss.phases.entries()) behaviour(`bosses.${boss.id}.phases[${i}]`, phase.behaviour);
  }
  for (const kind of ['locks', 'taxes'] as const) {
    for (const { id, action } of content[kind].values())
      expectOneOf(actions, 'an action', `${kind}.${id}.action`, action);
  }
  for (const stage of content.stages) {
    if (stage.kind !== 'sacrifice' && stage.arena === undefined) {
      problems.push({ path: `stages.${stage.id}.arena`, message: 'Expected an arena to fight in' });
    }
    if (stage.kind === 'boss' && stage.boss === undefined) {
      problems.push({ path: `stages.${stage.id}.boss`, message: 'Expected a boss' });
    }
  }
  if (problems.length > 0) throw problemsError('INVALID_PACK', 'The Arena cannot play these packs', problems);
}
