// What `simulate` and `merge` both do with a sweep once they have one.
import type { Command } from 'commander';
import type { CardFigures } from '../simulator/card-figures.js';
import { counted, decimal, percent, percentRange, playTime, ratio, ratioRange } from '../simulator/figures.js';
import { playCommand } from '../simulator/play-row.js';
import { reportOf } from '../simulator/report/report.js';
import { sealShard } from '../simulator/shard-file.js';
import { describeBot, explainWinRate, type Summary, summarise } from '../simulator/summary.js';
import { namer, type Sweep } from '../simulator/sweep.js';
import type { Answer } from './answer.js';
import { writeOutput } from './files.js';
import { facts, lines, packList, paragraphs, table } from './text.js';

const CAUSES_A_STAGE = 2;

export interface OutputFlags {
  readonly out?: string | undefined;
  readonly report?: string | undefined;
}

export function withOutputOptions(command: Command): Command {
  return command
    .option('--report <file.html>', 'write a page of charts, which needs no other file')
    .option('--out <file.json>', 'write a row for each run, which "merge" reads');
}

function stageTable({ stages }: Summary): string {
  return table(
    ['Stage', '>Reached', '>Died', '>Rate', 'Mostly to'],
    stages.map(({ name, reached, deaths, deathRate, timeouts, causes }) => {
      const endings = causes.slice(0, CAUSES_A_STAGE).map((cause) => `${cause.name} ${cause.deaths}`);
      if (timeouts > 0) endings.push(counted(timeouts, 'timeout'));
      return [name, decimal(reached), decimal(deaths), percent(deathRate), endings.join(', ')];
    }),
  );
}

function cardTable(cards: readonly CardFigures[]): string {
  const untaken = cards.filter(({ taken }) => taken === 0).map(({ id }) => id);
  const rows = cards
    .filter(({ taken }) => taken > 0)
    .map(({ id, taken, pickRate, winRate, par, risk, outlier }) => [
      id,
      decimal(taken),
      percent(pickRate),
      percent(winRate),
      percent(par),
      ratio(risk?.ratio),
      risk ? ratioRange(risk) : '',
      outlier ?? '',
    ]);
  return [
    table(['Card', '>Taken', '>Picked', '>Won', '>Par', '>Risk', '>95% interval', 'Outlier'], rows),
    'Par: the win rate of all runs at the altars where the card was taken.',
    "Risk: a holder's chance of losing a fight, over that of other runs in the same fight.",
    ...(untaken.length > 0 ? [lines(`Never taken: ${untaken.join(', ')}.`)] : []),
  ].join('\n');
}

function doorTable({ doors }: Summary): string {
  const rows = doors.map(({ id, offered, taken, winRate, winRateInterval, winRateIfPassed }) => [
    id,
    decimal(offered),
    decimal(taken),
    percent(winRate),
    percentRange(winRateInterval),
    percent(winRateIfPassed),
  ]);
  return table(['Door', '>Offered', '>Taken', '>Won', '>95% interval', '>Won if passed'], rows);
}

function summaryText({ plan, legend }: Sweep, summary: Summary): string {
  const { runs, wins, defeats, timeouts, winRate, winRateInterval, cards } = summary;
  const stageName = namer(legend.stages);
  const share = runs < plan.runs ? ` of ${decimal(plan.runs)}` : '';
  const endings = [counted(wins, 'victory', 'victories'), counted(defeats, 'defeat'), counted(timeouts, 'timeout')];
  const outliers = cards.flatMap(({ id, outlier }) => (outlier ? `${id} (${outlier})` : []));
  const totals = {
    Runs: `${decimal(runs)}${share} from seed ${plan.seed}; ${describeBot(plan)}`,
    Packs: packList(plan.packs),
    Endings: endings.join(', '),
  };
  if (runs < plan.runs) return paragraphs(facts(totals), 'For the figures, give every shard to "scabbard merge".');
  return paragraphs(
    stageTable(summary),
    cards.some(({ taken }) => taken > 0) && cardTable(cards),
    summary.doors.length > 0 && doorTable(summary),
    `${table(
      ['Notable run', '>Seed', 'Ended in', '>Time', '>Integrity', '>DPS'],
      summary.notableRuns.map(({ reason, seed, stageId, ticks, integrity, dps }) => [
        reason,
        seed,
        stageName(stageId),
        playTime(ticks),
        decimal(integrity, 2),
        decimal(dps, 1),
      ]),
    )}\nTo play one again, add the sweep's --pack and --module to:\n  ${lines(playCommand(plan, 'SEED'))}`,
    facts({
      ...totals,
      'Win rate': `${percent(winRate, 1)} (95% interval ${percentRange(winRateInterval, 1)})`,
      'Median victory': wins > 0 ? playTime(summary.medianVictoryTicks) : undefined,
      Outliers: outliers.join(', ') || 'none that this many runs can show',
    }),
  );
}

export async function answerWithSweep(sweep: Sweep, { out, report }: OutputFlags): Promise<Answer> {
  const summary = summarise(sweep);
  if (out !== undefined) writeOutput(out, `${JSON.stringify(sealShard(sweep))}\n`);
  if (report !== undefined) writeOutput(report, await reportOf(sweep, summary));
  const written = [out, report].filter((file) => file !== undefined);
  return {
    fields: { plan: sweep.plan, summary, out, report, calculation: explainWinRate(sweep.plan, summary) },
    text: paragraphs(summaryText(sweep, summary), written.length > 0 && lines(`Wrote ${written.join(' and ')}.`)),
  };
}
