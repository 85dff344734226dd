import { Command } from 'commander';
import { requireValid } from '../../../core/content/check-value.js';
import { parseJson } from '../../../core/content/parse-json.js';
import { Findings } from '../../../core/content/place.js';
import type { DamageContext } from '../../../core/foundation/damage.js';
import { RNGService } from '../../../core/foundation/rng-service.js';
import { explainDamage, readable } from '../../../core/rules/calculation.js';
import { CombatResolver } from '../../../core/rules/combat-resolver.js';
import { examples, type Subcommand } from '../answer.js';
import { integer } from '../arguments.js';
import { damageContextSchema } from '../damage-schema.js';
import { readInput } from '../files.js';
import { type GameFlags, loadGame, withPackOptions } from '../game.js';
import { lines, paragraphs, table } from '../text.js';

const CONTEXT_BOUNDS = { characters: 1_000_000, values: 100_000, depth: 32 };
const SUBJECT = 'The damage context has';

function parseContext(text: string): DamageContext {
  const findings = new Findings('INVALID_ARGUMENT', SUBJECT);
  const written = parseJson(text, CONTEXT_BOUNDS, findings.in());
  findings.throwIfAny();
  return requireValid(damageContextSchema, written, SUBJECT);
}

export const damage: Subcommand = {
  define: () =>
    withPackOptions(new Command('damage'))
      .summary('resolve one hit, and show the working')
      .description(
        "Resolves one hit under the packs' balance. The context is a JSON object with baseDamage, and any of " +
          `${Object.keys(damageContextSchema.shape).slice(1).join(', ')}.`,
      )
      .argument('<context.json>', 'the file of the context, or - for stdin')
      .option(
        '--seed <n>',
        'roll for a critical hit; without it only forceCrit or critRoll gives one',
        integer('--seed'),
      )
      .addHelpText('after', examples(`echo '{ "baseDamage": 12, "targetArmour": 50 }' | scabbard damage -`)),

  async run(file: string, flags: GameFlags & { seed?: number }) {
    const context = await readInput(file, CONTEXT_BOUNDS.characters, parseContext);
    const { registry } = await loadGame(flags, 'rules');
    const rolls = flags.seed === undefined ? undefined : new RNGService(flags.seed).stream(RNGService.STREAM_COMBAT);
    const result = new CombatResolver(registry.balance, rolls).resolve(context);
    const calculation = explainDamage(context, result);

    let total = 1;
    const rows = result.breakdown.map(({ label, factor }, i) => {
      total *= factor;
      return [label, i === 0 ? '' : `× ${readable(factor)}`, readable(total)];
    });
    const { critRate = 0, critRoll, forceCrit, critAllowed = true } = context;
    const isUnrolled = critRate > 0 && critAllowed && !rolls && (critRoll ?? forceCrit) === undefined;
    return {
      fields: { ...result, calculation },
      text: paragraphs(
        lines(calculation.scene),
        table(['Stage', 'Factor', '>Damage'], rows),
        lines(calculation.verdict),
        isUnrolled && 'Nothing rolled for a critical hit. Give --seed, or critRoll or forceCrit in the context.',
      ),
    };
  },
};
