import { createRegistry } from 'excalibur-scabbard/core';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { describe, expect, test } from 'vitest';
import { ROSTER } from '../../../game/view/art/creatures/roster.js';
import { creatureSprite, deathSprite } from '../../../game/view/art/creatures/sprites.js';
import { MELT_STAGES, meltOf } from '../../../game/view/art/knight/body.js';
import { knightSprite, weaponSprite, wickSprite } from '../../../game/view/art/knight/sprites.js';
import { CARD_EMBLEMS } from '../../../game/view/art/pictures/card-emblems.js';
import { hasDoor, paintDoor } from '../../../game/view/art/pictures/doors.js';
import { paintEmblem } from '../../../game/view/art/pictures/emblems.js';
import { paintIcon } from '../../../game/view/art/pictures/icons.js';
import { DRESSINGS } from '../../../game/view/art/rooms/dressings.js';
import { Layout, THEMES } from '../../../game/view/art/rooms/layout.js';
import { paintRoom, paintRoomSlowly } from '../../../game/view/art/rooms/room.js';
import { venueOf } from '../../../game/view/draw/venues.js';
import { Bitmap } from '../../../game/view/paint/bitmap.js';

const registry = createRegistry([basePack, tallowPack, descentPack]);
const creatures = [...registry.enemies.values(), ...registry.bosses.values()];

const area = (bitmap) => bitmap.pixels.filter(Boolean).length;
const countDistinct = (bitmaps) =>
  new Set(bitmaps.map((bitmap) => `${bitmap.originY} ${Buffer.from(bitmap.pixels).toString('latin1')}`)).size;
const still = (look, radius, clip = 'idle', frame = 0, enraged = false, dress = 'plain') =>
  creatureSprite(look, radius, clip, frame, enraged, dress).paint();

describe('a creature', () => {
  test.each(creatures)(
    '$id has art of its own, and its wind-up, blow and death can be told from rest',
    ({ id, look = id, radius }) => {
      expect(ROSTER.has(look)).toBe(true);
      const poses = [
        still(look, radius),
        still(look, radius, 'windup', 3),
        still(look, radius, 'attack', 1),
        deathSprite(look, radius, 4).paint(),
      ];
      expect(countDistinct(poses)).toBe(4);
    },
  );

  test.each([...registry.bosses.values()])('$id looks different in its second phase', ({ id, radius }) => {
    expect(countDistinct([still(id, radius), still(id, radius, 'idle', 0, true)])).toBe(2);
  });

  test('that is elite has a larger outline', () => {
    expect(still('ghoul', 8, 'idle', 0, false, 'elite').width).toBe(still('ghoul', 8).width + 4);
  });

  test.each(['lich', 'constructor', '__proto__'])(
    'with the unknown look %s is drawn to the size of its body',
    (look) => {
      expect(area(still(look, 8))).toBeGreaterThan(200);
      expect(still(look, 16).height).toBeGreaterThan(still(look, 8).height * 1.7);
    },
  );
});

describe('the knight', () => {
  test('passes through every stage of melting as integrity falls to 0.35', () => {
    expect([1, 0.9, 0.8, 0.7, 0.35, 0].map(meltOf)).toEqual([0, 1, 2, 3, 4, 4]);
  });

  test('thins at each stage, while the flame grows', () => {
    for (let melt = 1; melt < MELT_STAGES; melt++) {
      const body = (stage) => area(knightSprite(stage, 'idle', 0, false, false).paint());
      const flame = (stage) => area(wickSprite(stage, 0, 0).paint());
      expect(body(melt)).toBeLessThan(body(melt - 1));
      expect(flame(melt)).toBeGreaterThan(flame(melt - 1));
    }
  });

  test('carries a different weapon in each loadout', () => {
    expect(countDistinct([...registry.loadouts.keys()].map((id) => weaponSprite(id, 0).paint()))).toBe(
      registry.loadouts.size,
    );
  });
});

describe('pictures', () => {
  test('every card has an emblem that was chosen for it, and no two are alike', () => {
    const cards = [...registry.sacrifices.values()];
    expect(cards.filter(({ id }) => !CARD_EMBLEMS.has(id)).map(({ id }) => id)).toEqual([]);
    expect(countDistinct(cards.map(({ id, tags }) => paintEmblem(id, tags)))).toBe(cards.length);
  });

  test('every route has a door that was drawn for it, and every rank an icon of its own', () => {
    const looks = [...registry.routes.values()].map(({ id, look = id }) => look);
    expect(looks.filter((look) => !hasDoor(look))).toEqual([]);
    expect(countDistinct([...looks, 'constructor'].map((look) => paintDoor(look, 0)))).toBe(looks.length + 1);
    expect(countDistinct([...registry.ranks.keys(), 'unknown'].map(paintIcon))).toBe(registry.ranks.size + 1);
  });

  test('an unknown card, tag or icon still gets a picture', () => {
    expect(area(paintEmblem('from_a_pack', ['constructor']))).toBeGreaterThan(1000);
    expect(area(paintIcon('toString'))).toBeGreaterThan(40);
  });
});

describe('a room', () => {
  const tiles = ['########', '#i.==.,#', '#.O==~~#', '#..P=C~#', '########'];

  test('of each arena has a theme that was drawn', () => {
    expect([...registry.arenas.values()].filter(({ theme }) => !THEMES.has(theme))).toEqual([]);
  });

  test('is dressed by the route that led to it, in any layout, and a mod can borrow a look', () => {
    const arena = registry.arenas.get('bone_gallery');
    const routes = [undefined, ...['den', 'shrine', 'traps', 'powder'].map((id) => registry.routes.get(id))];
    const paint = (route) => paintRoom(new Layout(arena, venueOf(arena, route).dressing), 320, -30, 120, 70);
    expect(countDistinct(routes.map(paint))).toBe(routes.length);
    expect(venueOf(arena, { id: 'lair', look: 'den' }).dressing).toBe('den');
  });

  test.each([
    ...[...THEMES.keys()].map((theme) => ({ theme })),
    ...[...DRESSINGS.keys()].map((dressing) => ({ dressing })),
  ])('with %o is the same painted whole as in pieces', (look) => {
    const layout = new Layout({ theme: look.theme, tiles, tileSize: 32, solid: '#OC' }, look.dressing);
    const whole = paintRoom(layout, 40, -10, 120, 110);
    const pieces = new Bitmap(120, 110, -40, 10)
      .paste(paintRoom(layout, 40, -10, 35, 110))
      .paste(paintRoom(layout, 75, -10, 85, 110));
    expect(countDistinct([whole, pieces])).toBe(1);
  });

  test('has carpet and water under a prop that stands amid them, and plain floor under one at their edge', () => {
    const paint = (...rows) =>
      paintRoom(new Layout({ tiles: rows, tileSize: 32, solid: '#', props: { b: 'barrel' } }), 0, 0, 96, 96);
    expect(countDistinct([paint('===', '=b=', '==='), paint('===', '===', '===')])).toBe(1);
    expect(countDistinct([paint('.~.', '.b.', '.~.'), paint('.~.', '.~.', '.~.')])).toBe(1);
    expect(new Layout({ tiles: ['=b.'], tileSize: 32, solid: '#', props: { b: 'barrel' } }).mark(1, 0)).toBe('b');
  });

  test('with traps has no harmless grate in its floor', () => {
    const arena = registry.arenas.get('descent_bellows_hall');
    const hasGrates = (layout) =>
      arena.tiles.some((marks, row) => marks.split('').some((_, i) => layout.hasInlay(i, row)));
    expect([false, true].map((hasTraps) => hasGrates(new Layout(arena, '', hasTraps)))).toEqual([true, false]);
  });

  test('is painted ahead no more than a tile at a time, so that no frame of a fight is late for it', () => {
    const bitmap = new Bitmap(96, 64);
    paintRoomSlowly(new Layout({ tiles, tileSize: 32, solid: '#OC' }), bitmap).next();
    expect(area(bitmap)).toBe(32 * 32);
  });

  test.each([8, 21, 256])(
    'from a pack, with tiles of %i and its own marks, has no holes and shows every solid',
    (tileSize) => {
      const layout = new Layout({ theme: 'moon', tiles: ['P?O', '.X.'], tileSize, solid: 'XO' });
      expect(area(paintRoom(layout, -20, -20, 100, 100))).toBe(100 * 100);
      expect([layout.isWall(1, 0), layout.isWall(2, 0), layout.isWall(1, 1)]).toEqual([false, true, true]);
    },
  );
});
