// The horde as a line chart, with both axes logarithmic.
import type { Table } from '../section.js';
import { formatNumber } from './markdown.js';

const [WIDTH, HEIGHT] = [760, 400];
const PLOT = { left: 72, right: 590, top: 52, bottom: 348 };
const FRAME_MS = 1000 / 60;
const LINE_HEIGHT = 15;
const COLOURS: Record<string, string> = {
  scabbard: '#c2410c',
  release: '#a16207',
  floor: '#6b7280',
  arcade: '#047857',
  rapier: '#1d4ed8',
  excalibur: '#7e22ce',
};

function logScale(low: number, high: number, from: number, to: number): (value: number) => number {
  return (value) => Math.round(from + ((to - from) * Math.log(value / low)) / (Math.log(high / low) || 1));
}

export function chartOf(horde: Table): string {
  const points = horde.rows.map((row) => ({
    id: String(row.contender),
    name: String(row.name),
    enemies: Number(row.enemies),
    p50: Number(row.p50),
  }));
  const sizes = [...new Set(points.map(({ enemies }) => enemies))];
  const powers = [FRAME_MS, ...points.map(({ p50 }) => p50)].map(Math.log10);
  const [lowest, highest] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers))];
  const x = logScale(Math.min(...sizes), Math.max(...sizes), PLOT.left, PLOT.right);
  const y = logScale(10 ** lowest, 10 ** highest, PLOT.bottom, PLOT.top);
  const rule = (ms: number, style: string) => `<path d="M${PLOT.left} ${y(ms)}H${PLOT.right}" ${style}/>`;

  const marks = [
    `<rect width="${WIDTH}" height="${HEIGHT}" rx="8" fill="#fff"/>`,
    `<text x="${PLOT.left}" y="30" font-size="16" font-weight="bold">${horde.title}: median time per tick (lower is better)</text>`,
    ...sizes.map(
      (size) => `<text x="${x(size)}" y="${PLOT.bottom + 20}" text-anchor="middle">${formatNumber(size)}</text>`,
    ),
    `<text x="${(PLOT.left + PLOT.right) / 2}" y="${HEIGHT - 12}" text-anchor="middle">enemies</text>`,
    rule(FRAME_MS, 'stroke="#111827" stroke-dasharray="4 4"'),
    `<text x="${PLOT.left + 110}" y="${y(FRAME_MS) - 5}">one frame at 60 Hz</text>`,
  ];
  for (let power = lowest; power <= highest; power++) {
    const label = `${formatNumber(10 ** power, Math.max(0, -power))} ms`;
    marks.push(rule(10 ** power, 'stroke="#e5e7eb"'));
    marks.push(`<text x="${PLOT.left - 10}" y="${y(10 ** power) + 4}" text-anchor="end">${label}</text>`);
  }

  // From the top down, so that each label can keep clear of the one above it.
  const lines = Object.entries(COLOURS)
    .map(([id, colour]) => ({ colour, line: points.filter((point) => point.id === id) }))
    .filter(({ line }) => line.length > 0)
    .sort((a, b) => b.line.at(-1)!.p50 - a.line.at(-1)!.p50);
  const lowestLabels = new Map<number, number>();
  for (const { colour, line } of lines) {
    const last = line.at(-1)!;
    const path = line.map(({ enemies, p50 }) => `${x(enemies)},${y(p50)}`).join(' ');
    const labelY = Math.max((lowestLabels.get(last.enemies) ?? 0) + LINE_HEIGHT, y(last.p50) + 4);
    lowestLabels.set(last.enemies, labelY);
    marks.push(
      `<polyline points="${path}" fill="none" stroke="${colour}" stroke-width="${last.id === 'scabbard' ? 4 : 2}"/>`,
      ...line.map(({ enemies, p50 }) => `<circle cx="${x(enemies)}" cy="${y(p50)}" r="4" fill="${colour}"/>`),
      `<text x="${x(last.enemies) + 10}" y="${labelY}" fill="${colour}" font-weight="bold" stroke="#fff" stroke-width="5" paint-order="stroke">${last.name}</text>`,
    );
  }
  const attributes = `viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13" fill="#111827"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>\n${marks.join('\n')}\n</svg>\n`;
}
