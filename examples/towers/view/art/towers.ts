// A tower stands with its foot a little below the origin, so that its middle is where a finger aims.
import type { Factory } from '../../model/factory.js';
import type { Picture } from '../brush.js';
import { INK, LIVERY, line, oval, SHADOW, shape } from './ink.js';

type Ctx = CanvasRenderingContext2D;

const FOOT = 16;
const wallTop = (level: number) => -6 - 11 * level;

/** How far above the origin a tower's flag flies. */
export function peakOf(level: number): number {
  return wallTop(level) - 30;
}

function windows(ctx: Ctx, level: number, path: (y: number) => string, glow: string): void {
  for (let floor = 0; floor < level; floor++) shape(ctx, path(-4 - 11 * floor), glow, 1.3);
}

function roundTower(ctx: Ctx, level: number): void {
  const { main, dark, light } = LIVERY.player;
  const top = wallTop(level);
  const wall = `M-17 ${top}L-20 ${FOOT}Q0 ${FOOT + 12} 20 ${FOOT}L17 ${top}Z`;
  if (level > 1) annex(ctx, -1, '#f0e3c4', (x) => shape(ctx, `M${x - 11} -4Q${x} 1 ${x + 11} -4L${x} -23Z`, main, 2));
  if (level > 2) annex(ctx, 1, '#d6c5a2', (x) => shape(ctx, `M${x - 11} -4Q${x} 1 ${x + 11} -4L${x} -23Z`, dark, 2));
  shape(ctx, wall, '#fbf1d8');
  shape(ctx, `M7 ${top}L9 ${FOOT + 5}Q15 ${FOOT + 3} 20 ${FOOT}L17 ${top}Z`, '#dccba8');
  line(ctx, 'M-16 8l6 1.5M-14 -3l5 1M11 5l5 -1M10 -9l4 -1', '#b7a381', 1.4);
  line(ctx, wall, INK, 2);
  shape(ctx, `M-6 ${FOOT + 5.5}V11a6 6 0 0 1 12 0V${FOOT + 5.5}Z`, '#8a5a36', 1.6);
  windows(ctx, level, (y) => oval(0, y - 1, 2.8, 3.2), '#ffd866');
  const roof = `M-24 ${top}Q0 ${top + 11} 24 ${top}Q8 ${top - 12} 0 ${top - 31}Q-8 ${top - 12} -24 ${top}Z`;
  shape(ctx, roof, main);
  shape(ctx, `M8 ${top + 5}Q17 ${top + 3} 24 ${top}Q8 ${top - 12} 0 ${top - 31}Z`, dark);
  line(ctx, `M-14 ${top - 2}Q-7 ${top - 9} -4 ${top - 16}`, light, 2);
  line(ctx, roof, INK, 2);
}

function spikedTower(ctx: Ctx, level: number): void {
  const { main, dark, light } = LIVERY.ai;
  const top = wallTop(level);
  const wall = `M-15 ${top}L-22 ${FOOT}L-9 ${FOOT + 6}H9L22 ${FOOT}L15 ${top}Z`;
  const spikes = (x: number) => shape(ctx, `M${x - 8} -2l-3 -16l7 7l4 -11l4 11l7 -7l-3 16Z`, dark, 2);
  if (level > 1) annex(ctx, -1, '#675d7a', spikes);
  if (level > 2) annex(ctx, 1, '#4a415c', spikes);
  shape(ctx, wall, '#6c6280');
  shape(ctx, `M6 ${top}L9 ${FOOT + 6}L22 ${FOOT}L15 ${top}Z`, '#4a415c');
  shape(ctx, `M-6 ${top}L-9 ${FOOT + 6}L-22 ${FOOT}L-15 ${top}Z`, '#857b99');
  line(ctx, wall, INK, 2);
  shape(ctx, `M-6 ${FOOT + 6}V12L0 5L6 12V${FOOT + 6}Z`, '#ff9a3d', 1.6);
  windows(ctx, level, (y) => `M0 ${y - 5}l3.2 4l-3.2 4l-3.2 -4Z`, '#ffb347');
  const crown = `M-17 ${top + 3}l-9 -27l13 11l13 -18l13 18l13 -11l-9 27l-17 3Z`;
  shape(ctx, crown, main);
  shape(ctx, `M0 ${top - 31}l13 18l13 -11l-9 27l-17 3Z`, dark);
  line(ctx, `M-15 ${top - 3}l-4 -10`, light, 2);
  line(ctx, crown, INK, 2);
}

function ruin(ctx: Ctx, level: number): void {
  const top = wallTop(level) - 4;
  const wall = `M-19 ${FOOT + 4}V${top}h9v6h7v-6h9v9h6v7h7V${FOOT + 4}Z`;
  shape(ctx, wall, '#cfcbc4');
  shape(ctx, `M9 ${top + 9}h3v7h7V${FOOT + 4}H9Z`, '#a5a1a2');
  line(ctx, 'M-15 4h7M-12 -4h6M11 8h5M-15 13h4', '#96919a', 1.4);
  shape(ctx, `M-19 ${FOOT + 4}V2q7 1 5 7q6 3 4 11Z`, '#79a55a');
  line(ctx, wall, INK, 2);
  shape(ctx, `M-5 ${FOOT + 4}V7H6V${FOOT + 4}Z`, '#55506a', 1.6);
  windows(ctx, level - 1, (y) => `M-2 ${y - 6}h5v6h-5Z`, '#55506a');
  shape(ctx, `M21 ${FOOT + 5}v-7h9v7ZM-30 ${FOOT + 3}v-5h7v5Z`, '#bdb9b4', 1.6);
}

function annex(ctx: Ctx, side: number, colour: string, roof: (x: number) => void): void {
  const x = side * 23;
  shape(ctx, `M${x - 8} -5V${FOOT - 2}q8 4 16 0V-5Z`, colour, 2);
  roof(x);
}

/** The half of a curtain wall that lies behind (-1) or before (1) the tower. */
function rampart(ctx: Ctx, half: number): void {
  for (let i = 0; i <= 6; i++) {
    const step = i % 2 ? 6 - (i - 1) / 2 : i / 2;
    const angle = (Math.PI * (half > 0 ? step : (step + 3) % 7)) / 6;
    const [x, y] = [38 * Math.cos(angle), FOOT - 1 + half * 17 * Math.sin(angle)];
    shape(ctx, `M${x - 9} ${y}v-14h5v3h8v-3h5v14q-9 3 -18 0Z`, half > 0 ? '#b4bccb' : '#8e97ab', 1.8);
  }
}

export function tower({ owner, level, armour }: Factory): Picture {
  return {
    key: `tower ${owner} ${level} ${armour}`,
    bounds: [-52, -76, 104, 114],
    paint(ctx) {
      shape(ctx, oval(5, FOOT + 3, 34, 12), SHADOW);
      if (armour > 0) rampart(ctx, -1);
      ({ player: roundTower, ai: spikedTower, nobody: ruin })[owner](ctx, level);
      if (armour > 0) rampart(ctx, 1);
    },
  };
}

export function flag({ owner }: Factory): Picture {
  return {
    key: `flag ${owner}`,
    bounds: [-3, -18, 24, 21],
    paint(ctx) {
      const cloth = owner === 'player' ? 'M0 -15h10a5 5 0 0 1 0 10H0Z' : 'M0 -16l18 2l-8 4l7 5H0Z';
      shape(ctx, cloth, LIVERY[owner].light, 1.5);
      line(ctx, 'M0 1V-16', INK, 1.8);
    },
  };
}

const PLATES = {
  player: 'M-9 -13H9a13 13 0 0 1 0 26H-9a13 13 0 0 1 0 -26Z',
  ai: 'M-15 -13H15L27 0L15 13H-15L-27 0Z',
  nobody: 'M-18 -13H18V13H-18Z',
};

/** A factory's strength, on a plate of its owner's shape. */
export function badge({ owner, currentHp }: Factory): Picture {
  const hp = `${Math.ceil(currentHp)}`;
  return {
    key: `badge ${owner} ${hp}`,
    bounds: [-31, -17, 62, 34],
    paint(ctx) {
      line(ctx, PLATES[owner], INK, 6);
      shape(ctx, PLATES[owner], LIVERY[owner].dark, 2, '#fff');
      Object.assign(ctx, { font: 'bold 20px system-ui, sans-serif', textAlign: 'center', fillStyle: '#fff' });
      ctx.fillText(hp, 0, 7);
    },
  };
}
