// One page with no script and nothing to fetch, so it opens from a CI artefact or an email. Equal sweeps give equal bytes.
import { html, raw } from 'hono/html';
import { counted, decimal, percent, percentRange, playTime } from '../figures.js';
import { playCommand } from '../play-row.js';
import { describeBot, type Summary } from '../summary.js';
import { namer, type Sweep } from '../sweep.js';
import { cardsSection, outliersSection } from './card-sections.js';
import { causesSection, stagesSection } from './death-sections.js';
import { axis, estimate, shareScale } from './marks.js';
import type { Markup } from './markup.js';
import { scatterSection } from './scatter.js';
import { STYLES } from './styles.js';

function winRateSection({ winRate, winRateInterval, wins, defeats, timeouts, medianVictoryTicks }: Summary): Markup {
  const scale = shareScale();
  const totals = {
    Victories: decimal(wins),
    Defeats: decimal(defeats),
    Timeouts: decimal(timeouts),
    'Median victory': playTime(medianVictoryTicks),
  };
  return html`<section id="win-rate">
    <h2>Win rate</h2>
    <p class="big">${percent(winRate, 1)} <small>95% interval ${percentRange(winRateInterval, 1)}</small></p>
    ${estimate(scale, 'strong', winRate, winRateInterval)}${axis(scale)}
    <dl>${Object.entries(totals).map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
  </section>`;
}

function notableSection({ plan, legend }: Sweep, { notableRuns }: Summary): Markup {
  const [stageName, cardName] = [namer(legend.stages), namer(legend.cards)];
  const rows = notableRuns.map(
    (run) => html`<tr><th scope="row">${run.reason}</th><td><code>${run.seed}</code></td>
      <td class="text">${run.outcome === 'victory' ? 'victory' : `${run.outcome} in ${stageName(run.stageId)}`}</td>
      <td>${playTime(run.ticks)}</td><td>${decimal(run.integrity, 2)}</td><td>${decimal(run.dps, 1)}</td>
      <td class="text">${run.cards.map(cardName).join(', ')}</td></tr>`,
  );
  return html`<section id="notable">
    <h2>Notable runs</h2>
    <p class="note">To record one, add the sweep's packs and modules to <code>${playCommand(plan, 'SEED')} --record run.json</code></p>
    <div class="scroll" tabindex="0"><table>
      <thead><tr><th>Run</th><th>Seed</th><th class="text">Outcome</th><th>Time</th><th>Integrity</th><th>DPS</th>
        <th class="text">Cards</th></tr></thead>
      <tbody>${rows}</tbody>
    </table></div>
  </section>`;
}

export async function reportOf(sweep: Sweep, summary: Summary): Promise<string> {
  const { plan, rows } = sweep;
  const title = `Balance of ${plan.packs.map(({ id }) => id).join(' + ')}`;
  const share = rows.length < plan.runs ? `, a shard of ${decimal(plan.runs)},` : '';
  const packs = plan.packs.map(({ id, version, hash }) => `${id} ${version} (${hash})`).join(', ');
  const page = await html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="data:,">
  <title>${title}</title>
  <style>${raw(STYLES)}</style>
</head>
<body><main>
  <header>
    <h1>${title}</h1>
    <p class="soft">Bot results for ${counted(rows.length, 'run')}${share} from seed ${plan.seed}: ${describeBot(plan)}.</p>
  </header>
  <div class="pair">${winRateSection(summary)}${outliersSection(summary, plan)}</div>
  ${stagesSection(summary)}
  <div class="pair">${causesSection(summary)}${scatterSection(rows)}</div>
  ${cardsSection(summary)}
  ${notableSection(sweep, summary)}
  <footer class="note">Scabbard ${plan.engineVersion}, rules ${plan.rulesVersion}. Packs: ${packs}. Sweep ${summary.hash}.</footer>
</main></body>
</html>
`;
  return page.toString();
}
