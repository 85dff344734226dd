import { readPack } from 'excalibur-scabbard/node';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';

/** Tallow, with the example mod on top. */
export const packs = [basePack, tallowPack, readPack(new URL('../../examples/mod-pack', import.meta.url))];
