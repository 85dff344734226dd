import balanceFile from '../../../data/base/balance.json';
import playerFile from '../../../data/base/player.json';
import { createRegistry, ScabbardError } from '../../../core/index.js';

export const base = { manifest: { id: 'base', version: '1.0.0' }, ...balanceFile, ...playerFile };

/** A pack that depends on `base`. */
export function pack(id, content = {}, manifest = {}) {
  return { manifest: { id, version: '1.0.0', dependencies: { base: '^1.0.0' }, ...manifest }, ...content };
}

export function card(id, fields = {}) {
  const cheap = { strength: 1, roles: ['CONTINUATION'], costMaxHpMultiplier: 0.9, rewardAdditive: 0.1 };
  return { id, displayName: id, ...cheap, ...fields };
}

export const enemy = (id, fields = {}) => ({ id, displayName: id, maxHp: 10, radius: 8, ...fields });
export const boss = (id, fields = {}) =>
  enemy(id, { phases: [{ moves: [{ attack: 'slash', maxRange: 30 }] }], ...fields });
export const altar = (id, after?) => ({ id, kind: 'sacrifice', after });

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof ScabbardError) return error;
    throw error;
  }
  throw new Error('Expected a ScabbardError, but nothing was thrown.');
}

export const linesOf = (error) => error.problems.map(({ path, message }) => `${path}: ${message}`);

/** The problems of some packs beside `base`, as "path: message". */
export const problemsWith = (...packs) => linesOf(errorOf(() => createRegistry([base, ...packs])));
