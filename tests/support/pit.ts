// A whole game that a bot plays in a few hundred ticks and wins about half the time, and a folder to keep it in.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BRAWLER, CLAW, card, frozenBase } from './packs.js';

export const MARKUP = '<img src=x onerror="document.title=1"></td><script>document.title=2</script>';

const wave = (id, count) => ({ id, kind: 'wave', arena: 'pit', spawns: [{ enemy: 'brawler', count }] });
const altar = (id) => ({ id, kind: 'sacrifice' });

/** It depends on `base` alone. The card `ruin` is far too strong, and has markup for a name. */
export function pitPack(changes = {}) {
  return {
    manifest: { id: 'pit', version: '1.0.0', dependencies: { base: '*' } },
    arenas: [{ id: 'pit', spawnClearance: 50, tiles: ['.....', '.....', '..P.B', '.....', '.....'] }],
    attacks: [{ ...CLAW, displayName: 'Claw' }],
    enemies: [{ ...BRAWLER, maxHp: 40, attack: 45, speed: 120, poise: 99 }],
    bosses: [{ id: 'warden', displayName: 'Warden', maxHp: 5, radius: 10, phases: [{ moves: BRAWLER.moves }] }],
    stages: [
      altar('first_altar'),
      wave('first', 2),
      altar('second_altar'),
      wave('second', 3),
      { id: 'last', kind: 'boss', arena: 'pit', boss: 'warden' },
    ],
    sacrifices: [
      ...['ash', 'bone', 'coal', 'dust'].map((id) => card(id, { tags: ['grey'] })),
      card('ruin', { displayName: MARKUP, rewardAdditive: 10 }),
    ],
    loadouts: [{ id: 'plain', displayName: 'Plain' }],
    companions: [{ id: 'moth', displayName: 'Moth', freedBy: 'warden', chapters: [{ title: 'Wings', text: MARKUP }] }],
    ...changes,
  };
}

/** Writes files, each given as text, bytes or a JSON value. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
}

/** A folder that goes with the test, holding base.json, pit.json and these files. Returns the way to a path in it. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'scabbard-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFiles(folder, { 'base.json': frozenBase, 'pit.json': pitPack(), ...files });
  return (name = '') => join(folder, name);
}
