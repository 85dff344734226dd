// The passes over every body of a world, in AssemblyScript. `kernel.ts` is their only caller.
// Replays depend on every bit, so keep double precision and the order of operations, and use no relaxed SIMD.
export {
  flags,
  fromX,
  fromY,
  groups,
  integrate,
  inverseMass,
  isNearWall,
  listed,
  listFastOrAngular,
  listUnclear,
  nextX,
  nextY,
  radius,
  reach,
  resize,
  sweepReach,
  vx,
  vy,
  x,
  y,
} from './bodies';
export { circles, crowdSlots, pairCrowd, relaxRoundPairs, scatterCrowd, schedule, schedulePairs } from './crowd';
export { found } from './grid';
export { findAlong, indexHurtboxes, listReaching, tested } from './hurtboxes';
export { moves } from './memory';
