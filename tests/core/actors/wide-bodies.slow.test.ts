import { RNGService } from 'excalibur-scabbard/core';
import { expect, it } from 'vitest';
import { BRAWLER, SANDBOX, startTestRun } from '../../support/packs.js';

const [SIDE, SIZE] = [14, 32];

/** A room with scattered pillars, and a wide enemy somewhere in it. */
async function scatteredRoom(seed) {
  const random = new RNGService(seed).stream('room');
  const radius = [17, 18, 24, 31, 33, 40, 47][seed % 7];
  const density = radius > SIZE ? 0.04 : 0.1;
  const start = random.randiRange(0, SIDE * SIDE - 1);
  const marks = Array.from({ length: SIDE * SIDE }, (_, i) =>
    i === start ? 'P' : random.randf() < density ? '#' : '.',
  );
  const tiles = Array.from({ length: SIDE }, (_, row) => marks.slice(row * SIDE, (row + 1) * SIDE).join(''));
  const t = await startTestRun({
    arenas: [{ id: 'den', tiles, spawnClearance: 300 }],
    enemies: [{ ...BRAWLER, id: 'ogre', radius, speed: 150, moves: [] }],
    stages: [{ ...SANDBOX, arena: 'den', spawns: [{ enemy: 'ogre' }] }],
  });
  t.run.step();
  return { ...t, tiles, ogre: t.run.liveEnemies[0] };
}

/** Whether a square as wide as the ogre can slide from under it to every place where it covers the player. */
function hasWideWay(tiles, ogre, player) {
  const side = Math.ceil((2 * ogre.radius) / SIZE);
  const floor = '.'.repeat(side);
  const offsets = [...Array(side).keys()];
  const isOpen = (x, y) => x >= 0 && offsets.every((i) => tiles[y + i]?.slice(x, x + side).replace('P', '.') === floor);
  const reached = new Set();
  const visit = (x, y) => {
    if (reached.has(`${x},${y}`) || !isOpen(x, y)) return;
    reached.add(`${x},${y}`);
    for (const step of [-1, 1]) {
      visit(x + step, y);
      visit(x, y + step);
    }
  };
  visit(Math.round(ogre.x / SIZE - side / 2), Math.round(ogre.y / SIZE - side / 2));
  const [column, row] = [Math.floor(player.x / SIZE), Math.floor(player.y / SIZE)];
  const covering = offsets.flatMap((i) => offsets.map((j) => [column - i, row - j]));
  const open = covering.filter(([x, y]) => isOpen(x, y));
  return open.length > 0 && open.every(([x, y]) => reached.has(`${x},${y}`));
}

it('a wide enemy stays in the room, and reaches the player whenever there is a wide way', async () => {
  const stuck = [];
  let ways = 0;
  for (let seed = 0; seed < 210; seed++) {
    const { run, tiles, ogre } = await scatteredRoom(seed);
    const isReachable = hasWideWay(tiles, ogre, run.player);
    const hasArrived = () => ogre.distanceTo(run.player) < 1.5 * ogre.radius + 8;
    while (run.tick < 900 && !hasArrived()) run.step();
    expect(Math.min(ogre.x, ogre.y, SIDE * SIZE - ogre.x, SIDE * SIZE - ogre.y)).toBeGreaterThan(ogre.radius - 1);
    if (isReachable) ways++;
    if (isReachable && !hasArrived()) stuck.push(seed);
  }
  expect(stuck).toEqual([]);
  expect(ways).toBeGreaterThan(100);
});
