import { type ArenaInput, RNGService, type RunCoordinator, ScabbardError } from '../../../core/index.js';
import { type CardStrategy, scoreFor } from './card-strategies.js';
import { Pilot } from './pilot.js';
import { SKILL_NAMES, type SkillName } from './skill.js';
import tuning from './tuning.json' with { type: 'json' };

/** A player that is a program. It only reads the run; whoever drives it gives the commands. */
export interface Bot {
  /** What to pass to `run.step`. Ask once for each tick of a fight. */
  input(run: RunCoordinator): ArenaInput | undefined;
  /** The id to pass to `run.confirmSacrifice`. */
  chooseCard(run: RunCoordinator): string;
  /** The id to pass to `run.chooseDoor`, if the altar has doors. */
  chooseDoor(run: RunCoordinator): string | undefined;
}

export interface BotOptions {
  /** Without it, `middling`. */
  readonly skill?: SkillName | undefined;
  /** Without it, `random`, or `balanced` for the strong bot. */
  readonly cards?: CardStrategy | undefined;
  /** The id of a route that it takes whenever it can. Any other choice of door is drawn by lot. */
  readonly door?: string | undefined;
  /** For the bot's own slips and whims. It never draws from the run's streams, so this may be the run's seed. */
  readonly seed: number;
}

/** A bot for one run. The same options, packs and run seed give the same inputs, in any JavaScript engine. */
export function createBot({ skill = 'middling', cards, door, seed }: BotOptions): Bot {
  if (!SKILL_NAMES.includes(skill)) {
    const message = `A bot's skill must be one of ${SKILL_NAMES.join(', ')}, but it is "${skill}".`;
    throw new ScabbardError('INVALID_ARGUMENT', message);
  }
  const score = scoreFor(cards ?? tuning.skills[skill].cards);
  const rng = new RNGService(seed);
  const pilot = new Pilot(tuning.skills[skill], rng.stream('bot_hands'));
  const whims = rng.stream('bot_cards');
  return {
    input: (run) => pilot.input(run),
    chooseCard({ offeredSacrifices: offer, phase }) {
      if (offer.length === 0) throw new ScabbardError('NOT_READY', `No card is on offer in the ${phase} phase.`);
      const scores = offer.map((card) => score(card, whims));
      return offer[scores.indexOf(Math.max(...scores))]!.id;
    },
    chooseDoor({ doors }) {
      if (doors.length === 0) return undefined;
      const drawn = doors[rng.randiRange('bot_doors', 0, doors.length - 1)]!;
      return (doors.find(({ id }) => id === door) ?? drawn).id;
    },
  };
}
