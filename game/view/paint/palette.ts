// Every pixel of Tallow is a step on one of these ramps. Each runs from an outline (0) to a highlight (5), cooler in
// the dark and warmer in the light, so shading anything is a move along its own ramp.

/** The ramps as CSS colours, darkest first. */
export const PALETTE = {
  wax: ['#3a1c2a', '#8a4f48', '#c68b6a', '#ecc594', '#fbe9c0', '#fffdf0'],
  flame: ['#4a1020', '#a82a2a', '#e8552a', '#ff9a30', '#ffd75a', '#fffbd8'],
  crimson: ['#22091c', '#4d1230', '#7d1c3a', '#b32d3f', '#de4f49', '#ff8d6e'],
  steel: ['#12101f', '#2b2d45', '#4a5270', '#74819e', '#a9b8cc', '#e6f0f5'],
  brass: ['#22131a', '#51301f', '#8a5a26', '#c08d35', '#e9c15a', '#fff0a8'],
  bone: ['#1d1726', '#4f4556', '#857a7c', '#b8ad9c', '#e0d8c0', '#faf6e6'],
  wood: ['#1a0f17', '#35202a', '#553330', '#7a4e38', '#a3724a', '#c99e68'],
  rot: ['#111a1f', '#27383a', '#42604f', '#6b8c62', '#9cb67e', '#d0dfa5'],
  violet: ['#140d22', '#2a1b44', '#452a68', '#68408f', '#9565b5', '#c79ddb'],
  cold: ['#0e1638', '#1d3478', '#2a63b8', '#3f9fe6', '#86dcf7', '#e6fdff'],
  teal: ['#08181f', '#0f3038', '#17504f', '#257a6e', '#4fae93', '#a5e6c4'],
  bile: ['#141d10', '#33471a', '#5c7a1e', '#8fb02a', '#c5dc4a', '#f0f9a0'],
  drowned: ['#141428', '#33365a', '#56628a', '#7f97ad', '#aec8cb', '#e0f0e6'],
  dust: ['#221a2e', '#564a68', '#8e819c', '#c2b5c4', '#e8dfe0', '#fffaf2'],
  rose: ['#2e1226', '#6b2f4a', '#a85468', '#dc8488', '#f5b4a6', '#ffe2d0'],
  bane: ['#2a0a2e', '#5c1466', '#9420a0', '#d13ad0', '#f57ae8', '#ffd0f8'],
  moss: ['#0b1712', '#17301f', '#27492a', '#3d6a33', '#5f8f3e', '#94b858'],
  slate: ['#0b0a14', '#1b1b2e', '#2d2f48', '#424763', '#5d6583', '#848da6'],
  wetstone: ['#070f14', '#122228', '#20393c', '#325350', '#4a7165', '#729a82'],
  soot: ['#0f090e', '#22161b', '#392629', '#523935', '#705043', '#987055'],
} as const;

/** An index into the palette. 0 is clear. */
export type Colour = number;

/** Gives a ramp's colour at a tone from 0 to 5, in half steps. */
export type Ramp = (tone: number) => Colour;

export const CLEAR: Colour = 0;
const SHADES = 11;
const NAMES = Object.keys(PALETTE) as (keyof typeof PALETTE)[];

const rampAt =
  (index: number): Ramp =>
  (tone) =>
    1 + index * SHADES + Math.max(0, Math.min(SHADES - 1, Math.round(tone * 2)));

const RAMPS = NAMES.map((_, index) => rampAt(index));

export const { wax, flame, crimson, steel, brass, bone, wood, rot, violet, cold, teal, bile } = byName();
export const { drowned, dust, rose, bane, moss, slate, wetstone, soot } = byName();

function byName() {
  return Object.fromEntries(NAMES.map((name, index) => [name, RAMPS[index]])) as Record<keyof typeof PALETTE, Ramp>;
}

export const INK = slate(0);

export const rampOf = (colour: Colour): Ramp => RAMPS[Math.floor((colour - 1) / SHADES)]!;
export const toneOf = (colour: Colour): number => ((colour - 1) % SHADES) / 2;

/** The same material, so many tones lighter (or darker, below 0). */
export const shade = (colour: Colour, tones: number): Colour => colour && rampOf(colour)(toneOf(colour) + tones);

const channels = (hex: string) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** Red, green, blue and alpha bytes for each colour. */
export const RGBA: readonly (readonly number[])[] = [
  [0, 0, 0, 0],
  ...NAMES.flatMap((name) =>
    Array.from({ length: SHADES }, (_, half) => {
      const below = channels(PALETTE[name][Math.floor(half / 2)]!);
      const above = channels(PALETTE[name][Math.ceil(half / 2)]!);
      return [...below.map((value, i) => Math.round((value + above[i]!) / 2)), 255];
    }),
  ),
];
