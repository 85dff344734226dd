import { painted } from '../../paint/painter.js';
import { bone, cold, crimson, dust, flame, INK, steel, teal } from '../../paint/palette.js';
import { sprites } from '../sprite.js';

const GLYPHS: Readonly<Record<string, string>> = {
  0: '.###. ##.## ##.## ##.## ##.## ##.## .###.',
  1: '..##. .###. ..##. ..##. ..##. ..##. .####',
  2: '####. ...## ...## .###. ##... ##... #####',
  3: '####. ...## ...## .###. ...## ...## ####.',
  4: '##.## ##.## ##.## ##### ...## ...## ...##',
  5: '##### ##... ####. ...## ...## ...## ####.',
  6: '.###. ##... ####. ##.## ##.## ##.## .###.',
  7: '##### ...## ...## ..##. ..##. .##.. .##..',
  8: '.###. ##.## ##.## .###. ##.## ##.## .###.',
  9: '.###. ##.## ##.## ##.## .#### ...## .###.',
  '+': '..... ..#.. ..#.. ##### ..#.. ..#.. .....',
  '-': '..... ..... ..... .#### ..... ..... .....',
  '!': '.##.. .##.. .##.. .##.. ..... .##.. .....',
};

/** A critical hit is twice the size, slanted and exclaimed; the player's own losses and gains are signed. */
export const NUMBER_STYLES = {
  hit: { ramp: bone, scale: 1, pattern: '#' },
  critical: { ramp: flame, scale: 2, pattern: '#!' },
  lingering: { ramp: dust, scale: 1, pattern: '#' },
  guarded: { ramp: steel, scale: 1, pattern: '#' },
  absorbed: { ramp: cold, scale: 1, pattern: '-#' },
  taken: { ramp: crimson, scale: 2, pattern: '-#' },
  healed: { ramp: teal, scale: 2, pattern: '+#' },
} as const;

export type NumberStyle = keyof typeof NUMBER_STYLES;

export const GLYPH = { width: 5, height: 7 };

export const glyphSprite = sprites('glyph', (glyph: string, style: NumberStyle) =>
  painted(20, (p) => {
    const { ramp, scale } = NUMBER_STYLES[style];
    const top = style === 'lingering' || style === 'guarded' ? 4 : 5;
    (GLYPHS[glyph] ?? '').split(' ').forEach((row, y) => {
      const slant = style === 'critical' ? Math.floor((6 - y) / 2) : 0;
      for (let x = 0; x < row.length; x++) {
        if (row[x] === '#')
          p.rect(
            x * scale + slant,
            (y - GLYPH.height) * scale,
            scale,
            scale,
            ramp(top - (y < 3 ? 0 : y < 5 ? 0.7 : 1.4)),
          );
      }
    });
    p.outline(INK);
  }),
);
