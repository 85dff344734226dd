// Integrity against DPS, a mark for each run. DPS multiplies from card to card, so its axis is logarithmic.
import { html } from 'hono/html';
import { counted, decimal } from '../figures.js';
import type { Row } from '../sweep.js';
import type { Markup } from './markup.js';

/** Runs are seeded independently, so the first ones are a fair sample. */
const MOST_MARKS = 1500;
const MOST_TICKS = 7;
const LEAST_DPS = 0.1;
const PLOT = { left: 52, right: 508, top: 28, bottom: 300 };
const OUTCOMES = ['victory', 'defeat', 'timeout'] as const;

/** Round numbers that enclose the values, thinned out until they fit. */
function dpsTicks(least: number, most: number): number[] {
  const firstPower = Math.floor(Math.log10(least));
  const powers = Array.from(
    { length: Math.floor(Math.log10(most)) - firstPower + 2 },
    (_, i) => 10 ** (firstPower + i),
  );
  const fine = powers.flatMap((power) => [power, 2 * power, 5 * power]);
  const enclosing = fine.slice(
    Math.max(
      0,
      fine.findLastIndex((tick) => tick <= least),
    ),
    fine.findIndex((tick) => tick > most) + 1,
  );
  if (enclosing.length <= MOST_TICKS) return enclosing;
  const stride = Math.ceil(powers.length / MOST_TICKS);
  return powers.filter((_, i) => i % stride === 0 || i === powers.length - 1);
}

function mark(outcome: Row['outcome'], x: number, y: number, tip?: string): Markup {
  const [cx, cy, title] = [x.toFixed(1), y.toFixed(1), tip && html`<title>${tip}</title>`];
  if (outcome === 'victory') return html`<circle class="victory fill" cx="${cx}" cy="${cy}" r="3">${title}</circle>`;
  const shape = outcome === 'defeat' ? 'm-3-3 6 6m0-6-6 6' : 'm-3-3h6v6h-6z';
  return html`<path class="${outcome} ring" d="M${cx} ${cy}${shape}">${title}</path>`;
}

export function scatterSection(allRows: readonly Row[]): Markup {
  const rows = allRows.slice(0, MOST_MARKS);
  const allDps = rows.map(({ dps }) => Math.max(LEAST_DPS, dps));
  const yTicks = dpsTicks(Math.min(...allDps), Math.max(...allDps));
  const firstTenth = Math.min(9, Math.floor(10 * Math.min(...rows.map(({ integrity }) => integrity))));
  const xTicks = Array.from({ length: 11 - firstTenth }, (_, i) => (firstTenth + i) / 10);
  const { left, right, top, bottom } = PLOT;
  const x = (integrity: number) => left + ((right - left) * (integrity - xTicks[0]!)) / (1 - xTicks[0]!);
  const y = (dps: number) =>
    bottom - ((bottom - top) * Math.log(dps / yTicks[0]!)) / Math.log(yTicks.at(-1)! / yTicks[0]!);

  const columns = xTicks.map(
    (tick) => html`<path class="grid" d="M${x(tick).toFixed(1)} ${top}V${bottom}"/>
      <text x="${x(tick).toFixed(1)}" y="${bottom + 16}" text-anchor="middle">${decimal(tick, 1)}</text>`,
  );
  const lines = yTicks.map(
    (tick) => html`<path class="grid" d="M${left} ${y(tick).toFixed(1)}H${right}"/>
      <text x="${left - 8}" y="${(y(tick) + 4).toFixed(1)}" text-anchor="end">${tick.toLocaleString('en-US', { notation: 'compact' })}</text>`,
  );
  const key = OUTCOMES.filter((outcome) => rows.some((row) => row.outcome === outcome)).map(
    (outcome, i) =>
      html`${mark(outcome, right - 60 - 88 * i, 10)}<text x="${right - 52 - 88 * i}" y="14">${outcome}</text>`,
  );
  const marks = rows.map(({ outcome, integrity, seed }, i) =>
    mark(outcome, x(integrity), y(allDps[i]!), `seed ${seed}`),
  );
  return html`<section id="integrity">
    <h2>Integrity against DPS</h2>
    <p class="note">How ${rows.length < allRows.length ? 'the first ' : ''}${counted(rows.length, 'run')} ended. Point at a mark for its seed.</p>
    <svg viewBox="0 0 520 340" role="img" aria-label="Each run's final integrity against its DPS estimate">
      ${columns}${lines}${key}<g opacity="0.65" pointer-events="all">${marks}</g>
      <text x="${left - 8}" y="14" text-anchor="end">DPS</text>
      <text x="${(left + right) / 2}" y="${bottom + 35}" text-anchor="middle">Integrity</text>
    </svg>
  </section>`;
}
