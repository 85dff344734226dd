// From `--pack` and `--module` to a checked game. Every problem is reported at once, under a path that can be opened.
import { join } from 'node:path';
import type { Command } from 'commander';
import type { Pack } from '../../core/content/pack.js';
import { createRegistry, type Registry } from '../../core/content/registry.js';
import { type Problem, ScabbardError } from '../../core/foundation/errors.js';
import { hashOf } from '../../core/foundation/hash.js';
import { MOVE_FORMAT } from '../../core/foundation/move-format.js';
import { createRun } from '../../core/run/create-run.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import { storedName } from '../node/find-file.js';
import { readPack } from '../node/read-pack.js';
import { counted } from '../simulator/figures.js';
import { type GameCode, importGameCode } from '../simulator/game-code.js';
import { arenaProblemsOf, isForArena } from './arena-problems.js';
import { repeated } from './arguments.js';
import { type BundleFlags, bundledPacksFor, wantedPacks } from './bundled-packs.js';
import { readInput } from './files.js';
import { dependenciesOf, folderOf, type GivenPack, packId, partsOf } from './given-pack.js';
import { problemList } from './text.js';

const MAX_MODULE_BYTES = 100_000_000;

export interface GameFlags extends BundleFlags {
  readonly pack?: readonly string[];
  readonly module?: readonly string[];
}

export interface Game {
  readonly packs: readonly Pack[];
  readonly registry: Registry;
  /** The folder of each pack that came from files, by its id. */
  readonly folders: ReadonlyMap<string, string>;
  readonly code: GameCode;
  readonly modules: readonly { readonly file: string; readonly hash: string }[];
  /** Every pack file and module that was read, which no output may replace. */
  readonly files: readonly string[];
  readonly isForArena: boolean;
}

/** `play`: the Arena must be able to play the packs. `rules`: nothing is played. `detect`: as the stages suggest. */
type Purpose = 'play' | 'rules' | 'detect';

export function withPackOptions(command: Command): Command {
  return command
    .option('--pack <path>', 'add a pack file or folder; one with its own stages plays without Tallow', repeated)
    .option('--no-tallow', 'leave Tallow out unless a pack depends on it')
    .option('--descent', "add Tallow's further layouts, doors, cards and ranks, as is the default")
    .option('--no-descent', 'leave those out');
}

export function withModuleOption(command: Command): Command {
  return command.option(
    '--module <file>',
    'JavaScript that exports behaviours, playerStates, interceptors or opcodes',
    repeated,
  );
}

export const withGameOptions = (command: Command) => withModuleOption(withPackOptions(command));

/** Runs a check, and hands over the problems of bad data rather than throwing them. */
function attempt<T>(check: () => T, report: (problems: readonly Problem[]) => void): T | undefined {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof ScabbardError) || error.code !== 'INVALID_PACK') throw error;
    report(error.problems);
    return undefined;
  }
}

function inFolder(problem: Problem, folder: string | undefined): Problem {
  return folder === undefined || !problem.file ? problem : { ...problem, file: join(folder, problem.file) };
}

/** With each file's path from the working directory. */
export function located(problems: readonly Problem[], folders: Game['folders']): Problem[] {
  return problems.map((problem) => inFolder(problem, folders.get(problem.pack ?? '')));
}

function invalidPacks(problems: readonly Problem[]): ScabbardError {
  const message = problemList(`The packs have ${counted(problems.length, 'problem')}`, problems);
  return new ScabbardError('INVALID_PACK', message, { problems });
}

/** Without the packs whose dependencies are absent, and so on. */
function supported(given: readonly GivenPack[]): readonly GivenPack[] {
  const packs = given.map(({ pack }) => pack);
  const present: unknown[] = [...packs, ...bundledPacksFor(packs, { tallow: true, descent: true })].map(packId);
  const kept = given.filter(({ pack }) => dependenciesOf(pack).every((id) => present.includes(id)));
  return kept.length === given.length ? given : supported(kept);
}

function readPacks(locations: readonly string[], problems: Problem[]): readonly GivenPack[] {
  const given = locations.flatMap((location) => {
    const folder = folderOf(location);
    const pack = attempt(
      () => readPack(location),
      (found) => problems.push(...found.map((problem) => ({ file: location, ...inFolder(problem, folder) }))),
    );
    if (!pack || 'manifest' in pack) return pack ? { pack, folder } : [];
    const isMoves = Reflect.get(pack, 'format') === MOVE_FORMAT;
    const message = isMoves
      ? 'This is a move file, not a pack. "scabbard edit" opens and checks it'
      : 'Expected a manifest. If this is one file of a pack, give the folder that holds its pack.json';
    problems.push({ file: location, path: '', message });
    return [];
  });
  // What depends on a pack that could not be read would only echo that.
  return given.length === locations.length ? given : supported(given);
}

async function identify(file: string): Promise<Game['modules'][number]> {
  // Git may check a file out with other line ends on another machine of a CI matrix.
  return { file, hash: await readInput(file, MAX_MODULE_BYTES, (text) => hashOf(text.replaceAll('\r\n', '\n'))) };
}

export async function loadGame(flags: GameFlags, purpose: Purpose): Promise<Game> {
  const modules = await Promise.all((flags.module ?? []).map(identify));
  const code = await importGameCode(flags.module ?? []);
  const problems: Problem[] = [];
  const given = readPacks(flags.pack ?? [], problems);
  const own = given.map(({ pack }) => pack);
  const wanted = wantedPacks(own, problems.length === 0 ? flags : { ...flags, tallow: false });
  const packs = [...own, ...bundledPacksFor(own, wanted)];

  // The registry calls a pack without an id by its place in the list.
  const folders = new Map(given.map(({ pack, folder }, i) => [packId(pack) || `packs[${i}]`, folder]));
  const report = (found: readonly Problem[]) => problems.push(...located(found, folders));
  const registry = attempt(() => createRegistry(packs), report);
  const forArena = purpose === 'play' || (purpose === 'detect' && isForArena(packs));
  if (forArena) for (const pack of own) report(arenaProblemsOf(pack, code));
  if (!registry || problems.length > 0) throw invalidPacks(problems);
  const packFiles = given.flatMap(({ pack, folder }) =>
    partsOf(pack).map(([file]) => join(folder, storedName(folder, file))),
  );
  const files = [...packFiles, ...modules.map(({ file }) => file)];
  return { packs, registry, folders, code, modules, files, isForArena: forArena };
}

export function requireStages({ registry }: Game): void {
  if (registry.stages.length === 0) throw new ScabbardError('INVALID_PACK', 'The packs list no stages to play.');
}

/** Lends `work` a run of the game, and frees it afterwards. */
export async function withRun<T>(game: Pick<Game, 'packs' | 'code'>, work: (run: RunCoordinator) => T): Promise<T> {
  const run = await createRun({ packs: game.packs, ...game.code });
  try {
    return work(run);
  } finally {
    run.dispose();
  }
}
