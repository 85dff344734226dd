import { expect, it, onTestFinished, vi } from 'vitest';
import { Progress } from '../../../tools/cli/progress.js';
import { printable, table } from '../../../tools/cli/text.js';

it('a table lines up wide letters, accents and line breaks', () => {
  const rows = [
    ['蝋燭', 5],
    ['e\u0301\nb', 1000],
  ];
  expect(table(['Name', '>HP'], rows).split('\n')).toEqual([
    'Name    HP',
    '────  ────',
    '蝋燭     5',
    'e\u0301 b   1000',
  ]);
});

it("a pack's text cannot drive the terminal", () => {
  expect(printable('a\x1b[2J\rb\u202e\nc')).toBe('a\uFFFD[2J\uFFFDb\uFFFD\nc');
});

function writtenBy(isTTY, msAStep) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const written = [];
  const progress = new Progress(4, 'runs', { isTTY, columns: 80, write: (text) => written.push(text) });
  for (let i = 0; i < 2; i++) {
    vi.advanceTimersByTime(msAStep);
    progress.advance('1 won');
  }
  progress.finish();
  return written;
}

it('a terminal gets a bar that is cleared at the end', () => {
  const [, half, last] = writtenBy(true, 1000);
  expect([half, last]).toEqual([`\r\x1b[K${'█'.repeat(12)}${'░'.repeat(12)} 2 of 4 runs, 1 won, 2 s left`, '\r\x1b[K']);
});

it('a log gets a plain line now and then', () => {
  expect(writtenBy(false, 6000)).toEqual(['2 of 4 runs, 1 won, 12 s left\n']);
});
