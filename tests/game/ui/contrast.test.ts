import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const theme = readFileSync('game/ui/styles/theme.css', 'utf8');

function luminance(name) {
  const [red, green, blue] = new RegExp(`--${name}: #(..)(..)(..);`)
    .exec(theme)
    .slice(1)
    .map((hex) => Number.parseInt(hex, 16) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(['bright', 'wax', 'tallow', 'faded', 'gold', 'gain', 'loss'])(
  '%s text stands at 4.5:1 on every panel',
  (text) => {
    for (const ground of ['ink', 'slate-1', 'slate-2', 'blood-1', 'blood-2']) {
      expect((luminance(text) + 0.05) / (luminance(ground) + 0.05), ground).toBeGreaterThanOrEqual(4.5);
    }
  },
);
