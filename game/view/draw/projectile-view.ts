import type { Point, ProjectileConfig, ProjectileView } from 'excalibur-scabbard';
import { BURST_FRAMES, eruptionSprite } from '../art/effects/bursts.js';
import { rampFor } from '../art/effects/looks.js';
import { shadowSprite } from '../art/effects/marks.js';
import { POOL_FRAMES, poolSprite, shotSprite } from '../art/effects/shots.js';
import { headingOf, loopFrame, onceFrame } from '../art/sprite.js';
import { clamp } from '../paint/noise.js';
import { teal } from '../paint/palette.js';
import { type AttackPainter, sparesKnight } from './attack-view.js';
import { drawBolt } from './bolts.js';
import type { Brush } from './brush.js';
import type { Frame } from './frame.js';
import type { Watcher } from './watcher.js';

export const ERUPTION_TICKS = 24;
/** Shots fly this far above their shadows. */
export const FLIGHT_HEIGHT = 5;
const LARGEST_RADIUS = 120;

export const aloft = ({ x, y }: Point): Point => ({ x, y: y - FLIGHT_HEIGHT });

export const shotLook = (config: ProjectileConfig): string => config.look ?? config.id;

/** The spikes themselves are all that there is to see of their bite. */
export const isUnseen = ({ id }: ProjectileConfig): boolean => id === 'descent_spikes_bite';

/** A zone that lasts is a pool; a brief one is an eruption. */
export const isPool = ({ speed, lifeTicks }: ProjectileConfig): boolean => !speed && lifeTicks > ERUPTION_TICKS;

/** A radius small enough to paint, and the scale that brings it back to the true one. */
export function fitRadius(radius: number, largest = LARGEST_RADIUS): { radius: number; scale: number } {
  const scale = Math.ceil(radius / largest) || 1;
  return { radius: Math.max(1, Math.round(radius / scale)), scale };
}

/** The part of a projectile that lies on the floor: a warning, a pool or a shadow. */
export function drawProjectileFloor(
  brush: Brush,
  { layout }: Frame,
  projectile: ProjectileView,
  at: Point,
  attacks: AttackPainter,
): void {
  const { config, age, team } = projectile;
  const { radius, scale } = fitRadius(config.radius);
  const armedFor = age - config.armTicks;
  if (armedFor <= 0 && config.armTicks) {
    if (team === 'player' || sparesKnight(config)) return;
    if (config.speed) attacks.drawLine(brush, layout, config, at, projectile.angle, age / config.armTicks, true);
    else attacks.drawZone(brush, config, at, age / config.armTicks);
  } else if (isPool(config)) {
    const opacity = clamp((config.lifeTicks - armedFor) / 20, 0.4, team !== 'player' ? 0.95 : 0.65);
    brush.draw(poolSprite(shotLook(config), radius, loopFrame(age, 8, POOL_FRAMES), team !== 'player'), at.x, at.y, {
      scale,
      opacity,
    });
  } else if (config.speed) {
    brush.draw(shadowSprite(radius + 1), at.x, at.y + 3, { scale, opacity: 0.35 });
  }
}

/** Beads of light behind a reflected shot, which show where it is bound now. */
function drawWake(brush: Brush, { x, y }: Point, { angle, age }: ProjectileView): void {
  for (let bead = 0; bead < Math.min(6, age / 2); bead++) {
    const [back, size] = [12 + bead * 5, 3 - (bead >> 1)];
    brush.rect(teal(5 - bead * 0.3), x - Math.cos(angle) * back - 1, y - Math.sin(angle) * back - 1, size, size);
  }
}

/** The part that is in the air. */
export function drawProjectileAir(brush: Brush, projectile: ProjectileView, at: Point, watcher: Watcher): void {
  const { config, age, team } = projectile;
  const look = shotLook(config);
  if (config.speed) {
    const { radius, scale } = fitRadius(config.radius, 24);
    const own = watcher.isReflected(projectile) ? 'reflected' : 'none';
    const menace = team === 'player' ? own : config.unblockable ? 'unblockable' : 'hostile';
    if (config.chains) drawBolt(brush, aloft(watcher.startOf(projectile)), aloft(at), rampFor(look));
    else if (menace === 'reflected') drawWake(brush, aloft(at), projectile);
    const heading = headingOf(look === 'bone' ? age * 0.35 : projectile.angle);
    brush.draw(shotSprite(look, radius, heading, menace), at.x, at.y - FLIGHT_HEIGHT, { scale });
  } else if (!isPool(config) && !isUnseen(config) && age > config.armTicks) {
    const { radius, scale } = fitRadius(config.radius);
    brush.draw(
      eruptionSprite(look, radius, onceFrame((age - config.armTicks) / ERUPTION_TICKS, BURST_FRAMES)),
      at.x,
      at.y,
      { scale },
    );
  }
}
