import { type Command, Option } from 'commander';
import type { Registry } from '../../core/content/registry.js';
import { invalidArgument } from '../../core/foundation/checks.js';
import { MAX_REPLAY_TICKS } from '../../core/records/replay.js';
import { CARD_STRATEGIES, SKILL_NAMES, type SkillName } from '../simulator/bots/index.js';
import tuning from '../simulator/bots/tuning.json' with { type: 'json' };
import type { BotPlan } from '../simulator/sweep.js';
import { integer } from './arguments.js';
import { definitionNamed } from './definitions.js';

export interface BotFlags {
  readonly skill: SkillName;
  readonly cards?: string;
  readonly loadout?: string;
  readonly rank?: string;
  readonly door?: string;
  readonly tickLimit: number;
}

export function withBotOptions(command: Command): Command {
  const defaults = SKILL_NAMES.map((skill) => `${tuning.skills[skill].cards} if ${skill}`).join(', ');
  return command
    .addOption(new Option('--skill <level>', 'how well the bot fights').choices(SKILL_NAMES).default('middling'))
    .option('--cards <strategy>', `how it chooses: ${CARD_STRATEGIES.join(', ')} or build:TAG (default: ${defaults})`)
    .option('--loadout <id>', 'the loadout to start with')
    .option('--rank <id>', 'the level of difficulty (default: the first)')
    .option('--door <route>', 'a door to take whenever it is there (default: each door is drawn by lot)')
    .option(
      '--tick-limit <n>',
      'give a run up as a timeout after this many ticks',
      integer('--tick-limit', 1, MAX_REPLAY_TICKS),
      tuning.tickLimit,
    );
}

export function botPlanOf(flags: BotFlags, registry: Registry): BotPlan {
  const { skill, cards = tuning.skills[skill].cards, loadout, rank, door, tickLimit } = flags;
  const tags = new Set([...registry.sacrifices.values()].flatMap((card) => card.tags));
  const strategies: string[] = [...CARD_STRATEGIES, ...Array.from(tags, (tag) => `build:${tag}`)];
  if (!strategies.includes(cards)) throw invalidArgument('--cards', `one of ${strategies.join(', ')}`, cards);
  const loadoutId = loadout === undefined ? null : definitionNamed(registry, 'loadouts', loadout).id;
  return {
    skill,
    cards,
    loadoutId,
    ...(rank !== undefined && { rankId: definitionNamed(registry, 'ranks', rank).id }),
    ...(door !== undefined && { door: definitionNamed(registry, 'routes', door).id }),
    tickLimit,
  };
}
