import { Command } from 'commander';
import { DEFINITION_KINDS } from '../../../core/content/pack-schema.js';
import { counted } from '../../simulator/figures.js';
import { examples, type Subcommand } from '../answer.js';
import { repeated } from '../arguments.js';
import { crampedStartsOf } from '../cramped-starts.js';
import { type GameFlags, loadGame, located, withModuleOption } from '../game.js';
import { definitionsOf, packId } from '../given-pack.js';
import { lines, packList, paragraphs, problemList, table } from '../text.js';
import { unseenEnemiesOf } from '../unseen-enemies.js';

export const validate: Subcommand = {
  define: () =>
    withModuleOption(new Command('validate'))
      .summary('check packs, and list every problem')
      .description(
        'Checks packs together, against the bundled packs that they depend on. Unless their fights name no arena, it ' +
          'also checks that the Arena knows every behaviour, action, interceptor and opcode. Any problem makes the exit status 1.',
      )
      .argument('<pack...>', 'a pack file, or a folder with a pack.json')
      .option('--pack <path>', 'another pack that they depend on', repeated)
      .addHelpText('after', examples('scabbard validate my-pack', 'scabbard validate game.json --module enemies.js')),

  async run(locations: string[], flags: GameFlags) {
    const pack = [...new Set([...locations, ...(flags.pack ?? [])])];
    const game = await loadGame({ pack, module: flags.module, tallow: false }, 'detect');
    const packs = game.registry.packs.map((identity) => {
      const source = game.packs.find((each) => packId(each) === identity.id)!;
      const counts = DEFINITION_KINDS.map((kind) => [kind, definitionsOf(source, kind).length] as const);
      const definitions = Object.fromEntries(counts.filter(([, count]) => count > 0));
      return { ...identity, isBundled: !game.folders.has(identity.id), definitions };
    });
    const bundled = packs.filter(({ isBundled }) => isBundled);
    const given = packs.filter(({ isBundled }) => !isBundled);
    const kinds = DEFINITION_KINDS.filter((kind) => given.some(({ definitions }) => kind in definitions));
    const rows = [
      ['version', ...given.map(({ version }) => version)],
      ['hash', ...given.map(({ hash }) => hash)],
      ...kinds.map((kind) => [kind, ...given.map(({ definitions }) => definitions[kind] ?? 0)]),
    ];
    const own = game.isForArena ? game.packs.filter((each) => game.folders.has(packId(each)!)) : [];
    const slips = [...unseenEnemiesOf(own, game.registry), ...crampedStartsOf(own, game.registry)];
    const warnings = located(slips, game.folders);
    return {
      fields: { packs, checkedForArena: game.isForArena, problems: [], warnings },
      text: paragraphs(
        table(['Pack', ...given.map(({ id }) => `>${id}`)], rows),
        !game.isForArena && 'No fight names an arena, so behaviours and actions were not checked.',
        warnings.length > 0 && problemList(counted(warnings.length, 'warning'), warnings),
        lines(`No problems${bundled.length > 0 ? `, checked against ${packList(bundled)}` : ''}.`),
      ),
    };
  },
};
