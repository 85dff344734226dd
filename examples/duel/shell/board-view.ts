// The upper part of the screen: the road, who stands on it, and what has just happened.
import { bad, bold, cold, dim, eerie, gold, good, padEnd, spread } from './ink.js';
import type { Board } from './table.js';

const RAVEN = {
  CURSED_WALKER: { title: 'Cursed Walker', picture: ['     ', ' (o> ', '//)  ', ' ^^  '] },
  WORLD_MAGUS: { title: 'World Magus', picture: [' /\\ *', ' (o>|', '//)-|', ' ^^ |'] },
};
const FOES = {
  Shade: ['     ', ' .-. ', '(o o)', '|/\\/|'],
  Wizard: ['  /\\ ', ' /__\\', 'o(oo)', '|/~~\\'],
};
const CASTLE = ['     |>     ', 'n_n_/^\\_n_n ', '|.|  _  |.| ', '|_|_| |_|_| '];

/** Columns behind the start of the road, where the foe first stands, and columns to a brick. */
const [VERGE, BRICK] = [15, 4];
const GAUGE = 30;
const NEWS_LINES = 4;
const TONES = { good, bad, story: eerie, plain: String };

function road({ journey, foe }: Board): string[] {
  const { roadBricks, curseRemaining, ravenForm, worldTruthVisible } = journey;
  const figures = CASTLE.map((wall, row) => {
    const hunter = foe && !journey.castleReached ? FOES[foe.name][row]! : ' '.repeat(5);
    const chase = `${' '.repeat(1 + roadBricks * BRICK)}${eerie(hunter)}    ${cold(RAVEN[ravenForm].picture[row]!)}`;
    return `${padEnd(chase, VERGE + 2 + (roadBricks + curseRemaining) * BRICK)} ${(worldTruthVisible ? gold : dim)(wall)}`;
  });
  const bricks = gold('▀▀▀ '.repeat(roadBricks)) + dim(' ·  '.repeat(curseRemaining));
  return [...figures, `${dim('▀'.repeat(VERGE))} ${bricks} ${dim('▀'.repeat(13))}`];
}

function standing({ raven, shade, foe, journey, tension, ticks, living, opening }: Board): string[] {
  const share = Math.min(1, tension / opening.tensionLimit);
  const filled = Math.round(share * GAUGE);
  const gauge =
    (share > 2 / 3 ? bad : share > 1 / 3 ? gold : good)('█'.repeat(filled)) + dim('░'.repeat(GAUGE - filled));
  const axes = `X ${living.x}  Y ${living.y}  Z ${living.z}  W ${living.w}`;
  return [
    spread(
      `${cold(RAVEN[journey.ravenForm].title)} rank ${bold(raven.rank)} ${dim(raven.name)}`,
      `${eerie(foe?.name ?? '')} rank ${bold(shade.rank)}${foe?.name === 'Wizard' ? `, fights as ${bold(foe.attackRank)}` : ''}`,
    ),
    spread(`Tension ${gauge} ${bold(tension)}/${opening.tensionLimit}`, dim(shade.name)),
    `Ticks ${bold(ticks)}   Reflection ${bold(living.reflection)} ${dim(`from axes ${axes}`)}`,
  ];
}

export function boardView(board: Board): string[] {
  const { seed, round, journey, progress, news } = board;
  const told = news.slice(-NEWS_LINES).map(({ text, tone }) => `${dim('›')} ${TONES[tone](text)}`);
  return [
    spread(
      `${gold(bold('D U E L'))}  ${dim(`seed ${seed}`)}`,
      `round ${bold(round)}  bricks ${bold(journey.roadBricks)}  curse ${bold(journey.curseRemaining)}  marks ${bold(progress.marks)}`,
    ),
    ...road(board),
    ...standing(board),
    '',
    ...told,
    ...Array<string>(NEWS_LINES - told.length).fill(''),
  ];
}
