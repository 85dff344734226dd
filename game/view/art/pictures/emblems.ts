// A card's emblem is a motif on a ground whose shape and colour both tell its build.
import { Bitmap } from '../../paint/bitmap.js';
import { noise, pick, seedOf, TURN } from '../../paint/noise.js';
import { arc, type Painter, painted } from '../../paint/painter.js';
import { bone, brass, cold, crimson, dust, flame, INK, type Ramp, steel, violet, wax } from '../../paint/palette.js';
import { votive, wickling } from '../creatures/allies.js';
import { type Creature, REST } from '../creatures/rig.js';
import { CARD_EMBLEMS } from './card-emblems.js';
import * as m from './motifs.js';

type Paint = (p: Painter) => void;

const UP_RIGHT = -TURN / 8;
const layers =
  (...paints: Paint[]): Paint =>
  (p) =>
    paints.forEach((paint) => paint(p));
const small =
  (scale: number, y: number, paint: Paint): Paint =>
  (p) =>
    p.at({ scale, y }, () => paint(p));

const figure =
  (creature: Creature, x: number, y: number, scale: number): Paint =>
  (p) =>
    p.bitmap.paste(
      painted(32, (own) => own.at({ scale }, () => creature.paint(own, REST))),
      x,
      y,
    );

const EMBLEMS = {
  blade: {
    sword: (p) => m.sword(p, UP_RIGHT, 21),
    crossed: layers(
      (p) => m.sword(p, UP_RIGHT * 3, 20),
      (p) => m.sword(p, UP_RIGHT, 20),
    ),
    eye: (p) => m.eye(p, cold),
    pierced: layers((p) => m.sword(p, TURN * 0.36, 22), small(0.8, 1, m.heart)),
    glint: layers(
      (p) => m.rays(p, 8, 1, 20, steel),
      (p) => p.ball(0, 0, 4, 4, cold, { gloss: true, tone: 1 }),
    ),
    gauntlet: (p) => m.hand(p, steel),
    maul: m.maul,
    headsman: layers((p) => m.sword(p, TURN / 4, 21), small(0.8, 4, m.skull)),
    knives: (p) =>
      [-0.6, 0.6, 0].forEach((fan) =>
        p.at({ x: fan * 13, y: Math.abs(fan) * 3, scale: 0.85 }, () => m.sword(p, fan - TURN / 4, 17)),
      ),
    crescent: (p) => m.moon(p, steel),
  },
  flame: {
    fire: (p) => m.fire(p, 17, 36),
    brand: layers(
      (p) => m.fire(p, 10, 28, 4),
      (p) => m.sword(p, UP_RIGHT, 20),
    ),
    sun: layers(
      (p) => m.rays(p, 12, 7, 20, flame),
      (p) => p.ball(0, 0, 9, 9, flame, { tone: 1 }),
    ),
    pyre: layers(
      (p) => m.fire(p, 12, 34),
      small(0.8, 7, (p) => m.skull(p, flame(4))),
    ),
    hearth: layers((p) => m.fire(p, 4, 25), small(0.9, 5, m.heart)),
    lantern: m.lantern,
    palm: layers(
      small(0.9, 4, (p) => m.hand(p, wax)),
      (p) => m.fire(p, 9, 15, 1),
    ),
    sparks: (p) =>
      [
        [-10, 6],
        [10, 3],
        [0, 18],
      ].forEach(([x, y]) => m.fire(p, y, 20, x)),
    brazier: layers(
      small(0.85, 6, (p) => m.chalice(p, flame)),
      (p) => m.fire(p, -1, 20),
    ),
  },
  wax: {
    shield: layers(
      (p) => m.shield(p, wax),
      small(0.5, 0, (p) => m.drop(p, crimson)),
    ),
    candle: (p) => m.candle(p, 16),
    seal: m.seal,
    chalice: (p) => m.chalice(p, wax),
    drop: (p) => m.drop(p, wax),
    bell: m.bell,
    thorns: layers(
      (p) => m.rays(p, 8, 8, 22, steel),
      small(0.85, 0, (p) => m.shield(p, crimson)),
    ),
    mended: layers(
      (p) => m.heart(p, wax),
      (p) => m.crack(p, brass(2)),
    ),
    riposte: layers(
      (p) => m.sword(p, UP_RIGHT, 23),
      small(0.75, 1, (p) => m.shield(p, steel)),
    ),
  },
  smoke: {
    cloud: m.cloud,
    boot: m.boot,
    dart: (p) => m.dart(p, UP_RIGHT),
    volley: (p) => [-9, 9, 0].forEach((y) => p.at({ scale: 0.9 }, () => m.dart(p, UP_RIGHT, y))),
    feather: (p) => m.feather(p, violet),
    spiral: (p) => m.spiral(p, dust),
    moth: m.mothWings,
    moon: (p) => m.moon(p, violet),
    cinders: layers(
      (p) => [-8, 0, 8].forEach((x) => m.fire(p, x ? 14 : 18, 12, x)),
      (p) => m.cloud(p, -6),
    ),
  },
  gutter: {
    stub: (p) => m.candle(p, 5),
    skull: (p) => m.skull(p, crimson(4)),
    broken: layers(m.heart, (p) => m.crack(p, INK)),
    hourglass: (p) => m.hourglass(p, crimson),
    ribs: layers(small(0.6, 0, m.heart), m.ribs),
    blood: (p) =>
      [
        [-8, -4, 0.55],
        [9, -7, 0.45],
        [2, 5, 0.8],
      ].forEach(([x, y, size]) => m.drop(p, crimson, x, y, size)),
    crown: m.crown,
    stare: layers(
      (p) => m.drop(p, crimson, 0, 12, 0.5),
      small(1, -3, (p) => m.eye(p, crimson)),
    ),
    grasp: (p) => m.hand(p, bone),
    chain: m.chain,
  },
} satisfies Record<string, Record<string, Paint>>;

type Build = keyof typeof EMBLEMS;

/** These show one card's own subject, so no other card is given them by chance. */
const PARTICULAR: Record<string, Paint> = {
  polished: layers(
    (p) => m.shield(p, cold),
    (p) => m.twinkle(p, 2, -2, 10, bone),
  ),
  mirror: layers(m.mirror, small(0.6, 18, m.cloud)),
  bright: layers(
    (p) => m.sword(p, UP_RIGHT, 21, cold),
    (p) => m.twinkle(p, -6, -9, 8, bone),
    (p) => m.twinkle(p, 10, 6, 6, bone),
  ),
  brothers: layers(figure(wickling, -9, 10, 1.1), figure(wickling, 5, 15, 1.2)),
  votive: figure(votive, 0, 15, 1.7),
  shed: layers((p) => m.drop(p, wax, -9, -7, 0.65), figure(wickling, 3, 15, 1.25)),
  leaping: (p) => m.leap(p, flame, (x, y) => m.fire(p, y + 3, 14, x)),
  ricochet: (p) => m.leap(p, steel, (x, y) => m.twinkle(p, x, y, 7, cold)),
  relay: (p) => m.leap(p, violet, (x, y) => p.ball(x, y, 4.5, 4.5, flame, { tone: 1.5 })),
  skin: layers(small(0.8, 0, m.heart), (p) => m.bubble(p, 15)),
  shells: layers(
    ...[17, 12].map((radius) => (p: Painter) => m.bubble(p, radius)),
    small(0.55, 0, (p) => m.shield(p, wax)),
  ),
  gleanings: layers(small(0.8, 0, m.skull), (p) => m.bubble(p, 15)),
  knuckle: layers(
    (p) => m.rays(p, 12, 9, 20, brass),
    small(0.85, 0, (p) => m.hand(p, bone)),
  ),
  paschal: layers(
    small(1, -7, (p) => m.rays(p, 8, 5, 15, brass)),
    (p) => m.candle(p, 14),
  ),
  honeycomb: m.honeycomb,
  thurible: m.thurible,
  scissors: m.scissors,
  urn: m.urn,
  lamp: layers((p) => m.rays(p, 8, 9, 21, flame), small(0.85, 0, m.lantern)),
  coin: m.coin,
  thumbprint: m.thumbprint,
  book: m.book,
  pin: m.pin,
  match: m.match,
  flower: m.flower,
};

const BY_NAME = new Map([...Object.values(EMBLEMS), PARTICULAR].flatMap((set) => Object.entries<Paint>(set)));

const star = (points: number, inner: number) =>
  Array.from({ length: points * 2 }, (_, i) => {
    const [angle, reach] = [(i / points) * Math.PI, i % 2 ? inner : 23.5];
    return [Math.sin(angle) * reach, -Math.cos(angle) * reach];
  }).flat();

const GROUNDS: Record<Build, readonly [ramp: Ramp, outline: number[]]> = {
  blade: [steel, star(4, 18)],
  flame: [crimson, star(12, 19)],
  wax: [brass, star(3, 23.5)],
  smoke: [violet, arc(0, 0, 22, 22)],
  gutter: [crimson, [-20, -21, 20, -21, 20, 8, 0, 23.5, -20, 8]],
};

/** The 48 by 48 emblem of any card. One that Tallow does not know gets a motif of its build, chosen by its id. */
export function paintEmblem(cardId: string, tags: readonly string[]): Bitmap {
  const luck = noise(seedOf(cardId));
  const build = tags.find((tag): tag is Build => Object.hasOwn(EMBLEMS, tag)) ?? 'wax';
  const [ramp, outline] = GROUNDS[build];
  const ground = painted(24, (p) => {
    for (const [scale, tone] of [
      [1, 2.5],
      [0.94, 0.5],
      [0.86, 1],
      [0.6, 1.5],
    ] as const)
      p.at({ scale }, () => p.fill(outline, ramp(tone)));
  });
  const motif = painted(24, (p) => {
    (BY_NAME.get(CARD_EMBLEMS.get(cardId) ?? '') ?? pick(Object.values<Paint>(EMBLEMS[build]), luck))(p);
    p.outline();
  });
  return new Bitmap(48, 48, 24, 24).paste(ground).paste(motif);
}
