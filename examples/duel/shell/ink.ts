// Colour and columns. Node leaves the colour out when stdout is no terminal, or NO_COLOR is set.
import { stripVTControlCharacters, styleText } from 'node:util';

export const WIDTH = 78;

const style = (format: Parameters<typeof styleText>[0]) => (text: string | number) => styleText(format, String(text));

export const bold = style('bold');
export const dim = style('dim');
export const gold = style('yellow');
export const good = style('green');
export const bad = style('red');
export const cold = style('cyan');
export const eerie = style('magenta');
export const picked = style(['inverse', 'bold']);

/** An error may quote a file, whose text must not start a line of its own or drive the terminal. */
export const oneLine = (text: string) => text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ');

const widthOf = (text: string) => stripVTControlCharacters(text).length;

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** One line with something at each edge. */
export function spread(left: string, right: string): string {
  return `${padEnd(left, WIDTH - widthOf(right) - 1)} ${right}`;
}

export function heading(title: string): string {
  return `${dim('──')} ${bold(title)} ${dim('─'.repeat(Math.max(0, WIDTH - widthOf(title) - 4)))}`;
}

export function wrap(text: string, width = WIDTH): string[] {
  return (text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'g')) ?? []).map((line) => line.trimEnd());
}
