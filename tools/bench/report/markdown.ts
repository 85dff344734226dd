// Tables as Markdown, padded so that they read as well in a terminal.
import type { Column, Row, Table } from '../section.js';

export function formatNumber(value: number, digits = 0): string {
  return value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

function cellOf(row: Row, { key, digits, suffix = '' }: Column): string {
  const value = row[key];
  return typeof value === 'number' ? formatNumber(value, digits) + suffix : (value ?? '');
}

export function markdownOf({ columns, rows }: Table): string {
  const padded = columns.map((column) => {
    const cells = [column.heading, ...rows.map((row) => cellOf(row, column))];
    const width = Math.max(3, ...cells.map((cell) => cell.length));
    const isNumeric = rows.some((row) => typeof row[column.key] === 'number');
    const rule = isNumeric ? ':'.padStart(width, '-') : '-'.repeat(width);
    return cells.map((cell) => (isNumeric ? cell.padStart(width) : cell.padEnd(width))).toSpliced(1, 0, rule);
  });
  return padded[0]!.map((_, line) => `| ${padded.map((cells) => cells[line]).join(' | ')} |`).join('\n');
}
