// What packs and a game's code must get right for the Arena in particular.
// The registry cannot know: it has no code to compare with.
import type { Content } from '../actors/content.js';
import type { Behaviour } from '../actors/enemy-base.js';
import type { PlayerState } from '../actors/player.js';
import type { Interceptor } from '../combat/interceptors.js';
import { invalidArgument } from '../foundation/checks.js';
import { type Problem, problemsError } from '../foundation/errors.js';

export function checkGameCode(
  behaviours: ReadonlyMap<string, Behaviour>,
  states: ReadonlyMap<string, PlayerState>,
  interceptors: ReadonlyMap<string, Interceptor>,
): void {
  for (const [name, interceptor] of interceptors) {
    if (typeof interceptor !== 'function') throw invalidArgument(`interceptors.${name}`, 'a function', interceptor);
  }
  for (const [name, behaviour] of behaviours) {
    if (typeof behaviour !== 'function') throw invalidArgument(`behaviours.${name}`, 'a function', behaviour);
  }
  for (const [id, state] of states) {
    if (typeof state?.step !== 'function')
      throw invalidArgument(`playerStates.${id}`, 'an object with a step function', state);
  }
}

export type CodeNames = Readonly<Record<'behaviours' | 'actions' | 'interceptors' | 'opcodes', readonly string[]>>;

export function checkArenaContent(content: Content, { behaviours, actions, interceptors, opcodes }: CodeNames): void {
  const problems: Problem[] = [];
  const expectOneOf = (known: readonly string[], kind: string, path: string, name: string | undefined) => {
    if (name === undefined || known.includes(name)) return;
    problems.push({ path, message: `Expected ${kind} (${known.join(', ') || 'there is none'}), but found "${name}"` });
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
  const intercepted = (
    path: string,
    { interceptors: names = [] }: { readonly interceptors?: string[] | undefined },
  ) => {
    for (const [i, name] of names.entries())
      expectOneOf(interceptors, 'a registered interceptor', `${path}.interceptors[${i}]`, name);
  };
  intercepted('player', content.player);
  for (const kind of ['enemies', 'bosses', 'loadouts'] as const) {
    for (const holder of content[kind].values()) intercepted(`${kind}.${holder.id}`, holder);
  }
  for (const kind of ['statuses', 'sacrifices'] as const) {
    for (const { id, triggers = [] } of content[kind].values()) {
      for (const [i, trigger] of triggers.entries()) {
        for (const [j, opcode] of trigger.do.entries()) {
          const path = `${kind}.${id}.triggers[${i}].do[${j}].name`;
          if (opcode.op === 'call') expectOneOf(opcodes, 'a registered opcode', path, opcode.name);
        }
      }
    }
  }
  for (const stage of content.stages) {
    if (stage.kind !== 'sacrifice') intercepted(`stages.${stage.id}`, stage);
    if (stage.kind !== 'sacrifice' && stage.arena === undefined) {
      problems.push({ path: `stages.${stage.id}.arena`, message: 'Expected an arena to fight in' });
    }
    if (stage.kind === 'boss' && stage.boss === undefined) {
      problems.push({ path: `stages.${stage.id}.boss`, message: 'Expected a boss' });
    }
  }
  if (problems.length > 0) throw problemsError('INVALID_PACK', 'The Arena cannot play these packs', problems);
}
