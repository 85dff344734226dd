// The Arena checks a finished registry, which no longer knows its files. Here it is shown one definition at a time,
// so that each problem has a file and a place, and is found even while the packs have other mistakes.
import { BUILT_IN_BEHAVIOURS } from '../../core/actors/behaviours.js';
import type { Content } from '../../core/actors/content.js';
import { BUILT_IN_PLAYER_STATES } from '../../core/actors/player-states.js';
import { playerSchema } from '../../core/actors/schemas/player.js';
import type { Pack } from '../../core/content/pack.js';
import { DEFINITION_SCHEMAS } from '../../core/content/pack-schema.js';
import { type Problem, ScabbardError } from '../../core/foundation/errors.js';
import { checkArenaContent } from '../../core/run/arena-checks.js';
import type { GameCode } from '../simulator/game-code.js';
import { definitionsOf, packId, partsOf } from './given-pack.js';

const KINDS = ['enemies', 'bosses', 'locks', 'taxes', 'loadouts', 'statuses', 'sacrifices', 'stages'] as const;
const NOTHING = { ...Object.fromEntries(KINDS.map((kind) => [kind, new Map()])), player: {}, stages: [] };

/** A game with an encounter of its own names no arena, and its behaviours and actions are its own affair. */
export function isForArena(packs: readonly Pack[]): boolean {
  const stages = packs.flatMap((pack) => definitionsOf(pack, 'stages')).map(({ written }) => written);
  const fights = stages.filter(({ kind }) => kind !== 'sacrifice');
  return fights.length === 0 || fights.some((fight) => 'arena' in fight);
}

export function arenaProblemsOf(pack: Pack, code: GameCode): Problem[] {
  const behaviours = Object.keys({ ...BUILT_IN_BEHAVIOURS, ...code.behaviours });
  const states = Object.entries({ ...BUILT_IN_PLAYER_STATES, ...code.playerStates });
  const actions = states.flatMap(([id, state]) => (state.action ? [id] : [])).sort();
  const names = {
    behaviours,
    actions,
    interceptors: Object.keys(code.interceptors ?? {}),
    opcodes: Object.keys(code.opcodes ?? {}),
  };
  const problemsIn = (part: object): readonly Problem[] => {
    try {
      checkArenaContent({ ...NOTHING, ...part } as unknown as Content, names);
      return [];
    } catch (error) {
      if (!(error instanceof ScabbardError)) throw error;
      return error.problems;
    }
  };
  const adviceFor = ({ message }: Problem) =>
    message.includes('but found') ? "; give a game's own with --module" : '';

  const ofPlayer = partsOf(pack).flatMap(([file, fields]) =>
    problemsIn({ player: playerSchema.safeParse(fields.player).data ?? {} }).map((problem) => {
      return { pack: packId(pack), file, path: problem.path, message: problem.message + adviceFor(problem) };
    }),
  );
  const ofDefinitions = KINDS.flatMap((kind) =>
    definitionsOf(pack, kind).flatMap(({ file, path, written }) => {
      const definition = DEFINITION_SCHEMAS[kind].safeParse(written).data;
      if (!definition) return [];
      const alone = kind === 'stages' ? [definition] : new Map([[definition.id, definition]]);
      return problemsIn({ [kind]: alone }).map((problem) => ({
        pack: packId(pack),
        file,
        path: problem.path.replace(`${kind}.${definition.id}`, path),
        message: `${problem.message}, in "${definition.id}"${adviceFor(problem)}`,
      }));
    }),
  );
  return [...ofPlayer, ...ofDefinitions];
}
