const wall = '#'.repeat(14);
const floor = `#${'.'.repeat(12)}#`;

/** A small run for the Arena: one room, and ghouls that close in but never strike. */
export const pitPack = {
  manifest: { id: 'pit', version: '1.0.0', engine: '>=0.1.0', dependencies: { base: '*' } },
  enemies: [{ id: 'ghoul', displayName: 'Ghoul', maxHp: 500, speed: 40, radius: 8 }],
  arenas: [{ id: 'pit', tiles: [wall, floor, floor, floor, '#.....P......#', floor, floor, floor, wall] }],
  stages: [{ id: 'first', kind: 'wave', arena: 'pit', spawns: [{ enemy: 'ghoul', count: 6 }] }],
};
