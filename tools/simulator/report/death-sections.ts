import { html } from 'hono/html';
import { counted, decimal, percent } from '../figures.js';
import type { CauseFigures, StageFigures } from '../stage-figures.js';
import type { Summary } from '../summary.js';
import { axis, bar, shareScale } from './marks.js';
import type { Markup } from './markup.js';

const CAUSES_A_STAGE = 3;
const CAUSES_SHOWN = 12;

function withRestJoined(causes: readonly CauseFigures[], most: number): Omit<CauseFigures, 'id'>[] {
  if (causes.length <= most) return [...causes];
  const rest = causes.slice(most - 1);
  const deaths = rest.reduce((sum, cause) => sum + cause.deaths, 0);
  return [...causes.slice(0, most - 1), { name: `${rest.length} others`, deaths }];
}

function endingsIn({ causes, timeouts }: StageFigures): string {
  const endings = withRestJoined(causes, CAUSES_A_STAGE).map(({ name, deaths }) => `${name} (${decimal(deaths)})`);
  return [...endings, ...(timeouts > 0 ? [counted(timeouts, 'timeout')] : [])].join(', ');
}

export function stagesSection({ stages, runs }: Summary): Markup {
  const reach = shareScale();
  const danger = shareScale(Math.max(...stages.map((stage) => (stage.reached > 0 ? stage.deathRateInterval.high : 0))));
  const rows = stages.map(
    (stage) => html`<tr>
      <th scope="row" title="${stage.id}">${stage.name} ${stage.kind === 'boss' ? html`<span class="badge soft">boss</span>` : ''}</th>
      <td>${decimal(stage.reached)}</td><td class="chart">${bar(reach, 'plain', stage.reached / runs)}</td>
      <td>${decimal(stage.deaths)}</td><td>${percent(stage.deathRate)}</td>
      <td class="chart">${bar(danger, 'weak', stage.deathRate, stage.deathRateInterval)}</td>
      <td class="text">${endingsIn(stage)}</td>
    </tr>`,
  );
  return html`<section id="stages">
    <h2>Deaths by stage</h2>
    <p class="note">The rate is of the runs that reached the stage. The thin line is its 95% interval.</p>
    <div class="scroll" tabindex="0"><table>
      <thead><tr><th>Stage</th><th>Reached</th><th class="chart">${axis(reach)}</th><th>Died</th><th>Rate</th>
        <th class="chart">${axis(danger)}</th><th class="text">Killed by</th></tr></thead>
      <tbody>${rows}</tbody>
    </table></div>
  </section>`;
}

export function causesSection({ causes, defeats }: Summary): Markup {
  if (defeats === 0)
    return html`<section id="causes"><h2>Deaths by cause</h2><p class="note">No run died.</p></section>`;
  const shown = withRestJoined(causes, CAUSES_SHOWN);
  const scale = shareScale(Math.max(...shown.map(({ deaths }) => deaths / defeats)));
  const rows = shown.map(
    ({
      name,
      deaths,
    }) => html`<tr><th scope="row">${name}</th><td>${decimal(deaths)}</td><td>${percent(deaths / defeats)}</td>
      <td class="chart">${bar(scale, 'weak', deaths / defeats)}</td></tr>`,
  );
  return html`<section id="causes">
    <h2>Deaths by cause</h2>
    <p class="note">The attack, shot or status that dealt the last blow.</p>
    <div class="scroll" tabindex="0"><table>
      <thead><tr><th>Cause</th><th>Deaths</th><th>Share</th><th class="chart">${axis(scale)}</th></tr></thead>
      <tbody>${rows}</tbody>
    </table></div>
  </section>`;
}
