import { basename, dirname } from 'node:path';
import { Command } from 'commander';
import { invalidArgument } from '../../../core/foundation/checks.js';
import { parseText } from '../../../core/records/envelope.js';
import { provenanceFields } from '../../../core/records/provenance.js';
import { SAVE_FORMAT } from '../../../core/records/save-file.js';
import { descentPack } from '../../../data/index.js';
import { FileStorage } from '../../node/file-storage.js';
import { examples, type Subcommand } from '../answer.js';
import { integer, repeated } from '../arguments.js';
import { definitionNamed } from '../definitions.js';
import { prepareOutputs } from '../files.js';
import { type GameFlags, loadGame, requireStages, withGameOptions } from '../game.js';
import { packId } from '../given-pack.js';
import { onStopSignal } from '../signals.js';
import { facts, lines, packList, paragraphs } from '../text.js';

interface Flags extends GameFlags {
  readonly port: number;
  readonly save: string;
  readonly seed?: number;
  readonly loadout?: string;
  readonly rank?: string;
  readonly allowOrigin?: readonly string[];
}

function origin(text: string, earlier?: readonly string[]): string[] {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return repeated(new URL(text).origin, earlier);
  throw invalidArgument('--allow-origin', 'an origin such as http://localhost:5173', text);
}

/** Nothing, if there is no save that can be read: the host reports that as it opens the file. */
async function savedWithDescent(save: string): Promise<boolean | undefined> {
  try {
    const text = await new FileStorage(dirname(save)).read(basename(save));
    const { packs } = Object(parseText(SAVE_FORMAT, text ?? ''));
    return provenanceFields.packs.parse(packs).some(({ id }) => id === packId(descentPack));
  } catch {
    return undefined;
  }
}

export const serve: Subcommand = {
  define: () =>
    withGameOptions(
      new Command('serve')
        .summary('host an authoritative run over HTTP')
        .description(
          'Hosts one run on 127.0.0.1 until Ctrl-C, with a page at / and JSON under /api: content, state, action, ' +
            'reset, events, assets and replay. Every action is saved before it is answered.',
        )
        .option('--port <n>', 'the port, or 0 for any free one', integer('--port', 0, 65_535), 7420)
        .option('--save <file>', 'where the run and the lounge are kept', 'scabbard-host.json')
        .option('--seed <n>', 'for the first run, if the save holds none (default: random)', integer('--seed'))
        .option('--loadout <id>', 'for the first run, if the save holds none')
        .option('--rank <id>', 'for the first run, if the save holds none')
        .option('--allow-origin <url>', 'let the pages of this origin use the API too', origin),
    ).addHelpText('after', examples('scabbard serve --pack my-pack --save saves/host.json')),

  async run(flags: Flags) {
    const { port, save, seed, loadout, rank, allowOrigin = [] } = flags;
    const game = await loadGame({ ...flags, descent: flags.descent ?? (await savedWithDescent(save)) }, 'play');
    requireStages(game);
    const loadoutId = loadout === undefined ? undefined : definitionNamed(game.registry, 'loadouts', loadout).id;
    const rankId = rank === undefined ? undefined : definitionNamed(game.registry, 'ranks', rank).id;
    prepareOutputs([save], game.files);

    const { startHost } = await import('../../host/server.js');
    const host = await startHost({ ...game, port, save, seed, loadoutId, rankId, allowedOrigins: allowOrigin });
    const stopListening = onStopSignal(() => void host.close().finally(stopListening));

    const { url, resumed, notices, backup, state } = host;
    const { epoch, head, run } = state;
    return {
      fields: { url, port: host.port, save, resumed, notices, backup, epoch, head },
      text: paragraphs(
        lines(...notices.map(({ message }) => message)),
        facts({
          Serving: url,
          Packs: packList(game.registry.packs),
          Run: `${resumed ? 'resumed' : 'new'}; seed ${run.seed}, tick ${run.tick}, epoch ${epoch}`,
          Save: save,
          Backup: backup,
        }),
        resumed &&
          (seed ?? loadout ?? rank) !== undefined &&
          'The save holds a run, so --seed, --loadout and --rank were not used. For a new one, reset it or give another --save.',
        'Ctrl-C stops it.',
      ),
    };
  },
};
