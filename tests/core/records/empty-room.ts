// For recordings in which only the inputs matter.
import { provingPacks } from './proving-ground.js';

export const ACTIONS = ['attack', 'block', 'dodge', 'heal', 'heavy_attack'];

/** Nobody ever appears, so the run lasts as long as it is stepped. */
export const emptyRoom = () => ({
  packs: provingPacks((pack) => (pack.stages[0].spawns = [{ enemy: 'mite', delayTicks: 1_000_000 }])),
});
