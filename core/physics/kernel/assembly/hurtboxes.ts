// A grid of hurtboxes for each side, and the searches that propose targets for a hitbox or a query.
import { count, listed, reach, x, y } from './bodies';
import { found, Grid, isOutside, searchAround } from './grid';

const playerGrid = new Grid();
const enemyGrid = new Grid();

function gridOf(isPlayer: bool): Grid {
  return isPlayer ? playerGrid : enemyGrid;
}

let inBox = 0;

/** How many circles the last search looked at. */
export function tested(): i32 {
  return inBox;
}

export function indexHurtboxes(isPlayer: bool): void {
  gridOf(isPlayer).build(x, y, Infinity);
}

/**
 * Lists the slots whose circles may touch both a box and a path through its centre, and returns how many.
 * @param dx The whole length of the path, along x.
 */
export function findAlong(
  isPlayer: bool,
  centreX: f64,
  centreY: f64,
  halfWidth: f64,
  halfHeight: f64,
  dx: f64,
  dy: f64,
  pathRadius: f64,
): i32 {
  const grid = gridOf(isPlayer);
  searchAround(centreX, centreY, halfWidth, halfHeight);
  inBox = grid.find();
  if (inBox === 0) return 0;
  const travel = sqrt(dx * dx + dy * dy);
  const headingX = travel > 0 ? dx / travel : 1;
  const headingY = travel > 0 ? dy / travel : 0;
  let length = 0;
  for (let i = 0; i < inBox; i++) {
    const entry = found[i];
    const offX = grid.x[entry] - centreX;
    const offY = grid.y[entry] - centreY;
    const past = abs(offX * headingX + offY * headingY) - travel / 2;
    const beyond = (past + abs(past)) / 2;
    const aside = offX * headingY - offY * headingX;
    const within = grid.radius[entry] + pathRadius;
    found[length] = grid.slots[entry];
    length += i32(beyond * beyond + aside * aside <= within * within);
  }
  return length;
}

/** Lists the bodies whose `reach` may touch a hurtbox of the side, and returns how many. */
export function listReaching(isPlayer: bool): i32 {
  const grid = gridOf(isPlayer);
  const lowest = grid.lowest;
  let length = 0;
  for (let slot = 0; slot < count; slot++) {
    const r = reach[slot];
    if (r === 0) continue;
    searchAround(x[slot], y[slot], r, r);
    // Most of a horde is nowhere near its few foes.
    if (!lowest.above && inline.always(isOutside(lowest))) continue;
    if (grid.find() > 0) listed[length++] = slot;
  }
  return length;
}
