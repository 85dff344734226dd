// Answers for people. Text from a file or an argument goes through `table`, `facts` or `lines`, which keep it on its line.
import { formatProblem, type Problem } from '../../core/foundation/errors.js';
import { oneLine } from '../../core/foundation/one-line.js';
import type { Calculation } from '../../core/rules/calculation.js';

/** A name in a pack or a replay cannot move the cursor, recolour the terminal or turn the text around. */
export function printable(text: string): string {
  return text.split('\n').map(oneLine).join('\n');
}

/** Exactly one line for each that is given. */
export function lines(...parts: readonly string[]): string {
  return parts.map(oneLine).join('\n');
}

/** The cells of a terminal that some text takes: none for an accent, two for most emoji and East Asian letters. */
function widthOf(text: string): number {
  const wide = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
  return text
    .replace(/\p{Mark}/gu, '')
    .replace(wide, '..')
    .replace(/./gu, '.').length;
}

/** @param headings One that starts with `>` is of a column that is aligned to the right. */
export function table(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const columns = headings.map((heading, column) => {
    const cells = [heading.replace(/^>/, ''), ...rows.map((row) => String(row[column] ?? ''))].map(oneLine);
    const width = Math.max(...cells.map(widthOf));
    const padded = cells.map((cell) => {
      const padding = ' '.repeat(width - widthOf(cell));
      return heading.startsWith('>') ? padding + cell : cell + padding;
    });
    return padded.toSpliced(1, 0, (heading ? '─' : ' ').repeat(width));
  });
  return columns[0]!
    .map((_, line) =>
      columns
        .map((cells) => cells[line])
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** Labels and their values, a pair to a line. */
export function facts(pairs: Readonly<Record<string, string | number | undefined>>): string {
  const given = Object.entries(pairs).filter(([, value]) => value !== undefined);
  const width = Math.max(...given.map(([label]) => label.length));
  return lines(...given.map(([label, value]) => `${label.padEnd(width)}  ${value}`));
}

export function working({ equation, steps }: Calculation): string {
  return lines(equation, ...steps.map((step) => `  ${step}`));
}

/** Those that are not empty, with a blank line between them. */
export function paragraphs(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** A line for each, which starts with its file if it has one, so that a terminal can open it. */
export function problemList(heading: string, problems: readonly Problem[]): string {
  const listed = problems.map(({ pack, ...rest }) => `  ${formatProblem(rest.file ? rest : { pack, ...rest })}`);
  return [`${heading}:`, ...listed].join('\n');
}

export function packList(packs: readonly { id: string; version: string }[]): string {
  return packs.map(({ id, version }) => `${id} ${version}`).join(', ');
}
