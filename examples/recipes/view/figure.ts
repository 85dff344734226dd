// One actor, with its weapon, statuses and bars. It only reads the components.
import * as ex from 'excalibur';
import { AttackComponent, type HealthComponent } from 'excalibur-scabbard/hits';
import { type Kind, STAGE } from '../data/index.js';
import { healthOf, type Stage } from '../stage.js';
import { LOOKS } from './looks.js';
import { arc, at, line, oval, type Pen, polygon, slab, write } from './pen.js';

export const SHOCKWAVE_RADIUS = 56;

const radiusOf = ({ name }: ex.Actor) => STAGE.bodies[name as Kind].radius;

/** How far above its centre its picture ends. */
export const topOf = (actor: ex.Actor) => (actor.name === 'golem' ? 58 : radiusOf(actor) + 8);

/** Drawn as its holder faces right. */
function drawWeapon(pen: Pen, actor: ex.Actor, { entry, input, combat }: Stage): void {
  const attack = actor.get(AttackComponent)?.current;
  if (healthOf(actor)?.isGuarding) {
    arc(pen, '#14121f', 8, 20, -1.2, 1.2);
    arc(pen, '#ffd75a', 5, 20, -1.2, 1.2);
  }
  if (attack?.name === 'slam' && attack.phase === 'windup') {
    oval(pen, '#ff4d5e33', [0, 0, SHOCKWAVE_RADIUS * attack.progress], false);
    arc(pen, '#ff4d5eaa', 1, SHOCKWAVE_RADIUS);
  }
  if (actor.name !== 'hero' || entry.isSideView) return;

  if (entry.held === 'ward' && input.isHeld('act')) {
    oval(pen, '#6fe3ff33', [0, 0, 19], false);
    arc(pen, '#a9efff', 2, 19);
  } else if (entry.held === 'laser' && actor.get(AttackComponent).isOpen('laser')) {
    const to = actor.pos.add(ex.Vector.fromAngle(actor.rotation).scale(400));
    const length = combat.world.raycast({ from: actor.pos, to })?.distance ?? 400;
    line(pen, '#ff3d7f55', 9, [14, 0, length, 0]);
    line(pen, '#ffe3ee', 3, [14, 0, length, 0]);
    oval(pen, '#ffe3ee', [length, 0, 5], false);
  } else if (entry.held === 'sword') {
    const turn = attack ? 2 * attack.progress - 1 : -1;
    if (attack) arc(pen, '#ffffff33', 14, 37, -1, turn);
    pen.rotate(turn);
    polygon(pen, '#e8edff', [17, -2, 41, -2, 45, 0, 41, 2, 17, 2]);
    slab(pen, '#ffd75a', [15, -5, 3, 10, 1]);
  } else if (entry.held === 'wand' || entry.held === 'laser') {
    polygon(pen, '#ffd75a', [18, -4, 25, 0, 18, 4]);
  }
}

function drawBar(pen: Pen, colour: string, y: number, width: number, share: number): void {
  slab(pen, '#3d425e', [-width / 2, y, width, 3, 1]);
  slab(pen, colour, [-width / 2, y, width * share, 3, 1], false);
}

function drawVitals(pen: Pen, health: HealthComponent, top: number, tick: number): void {
  const { currentHp, maxHp, statuses, team } = health;
  if (maxHp < Infinity) {
    const isFriend = team === 'player' || health.owner?.name === 'hero';
    drawBar(pen, isFriend ? '#6fe08a' : '#ff6b6b', -top - 3, 14 + maxHp / 4, currentHp / maxHp);
  }
  if (statuses.stacksOf('charm')) write(pen, '#ff8fc8', 14, '♥', 0, -top - 7 + Math.sin(tick / 8));
  if (!statuses.isStunned) return;
  for (const turn of [0, 2.1, 4.2]) {
    write(pen, '#ffd75a', 10, '★', 15 * Math.cos(tick / 9 + turn), -top + 11 + 4 * Math.sin(tick / 9 + turn));
  }
}

export function drawFigure(pen: Pen, actor: ex.Actor, stage: Stage, tick: number, isFlashing: boolean): void {
  const [health, radius] = [healthOf(actor), radiusOf(actor)];
  at(pen, actor.pos, () => {
    if (!stage.entry.isSideView) oval(pen, '#00000055', [0, radius * 0.9, radius, radius * 0.35], false);
    at(pen, ex.Vector.Zero, () => {
      pen.rotate(actor.rotation);
      drawWeapon(pen, actor, stage);
    });
    at(pen, ex.Vector.Zero, () => {
      const isLively = actor.body.collisionType !== ex.CollisionType.Fixed && actor.name !== 'spikes';
      const squash = isFlashing ? 0.15 : isLively ? 0.04 * Math.sin(tick / 7 + actor.id) : 0;
      pen.scale((Math.cos(actor.rotation) < 0 ? -1 : 1) * (1 + squash), 1 - squash);
      if (health?.isInvulnerable && tick % 12 < 6) pen.globalAlpha = 0.4;
      if (health?.statuses.stacksOf('thorns')) {
        for (let i = 0; i < 10; i++) {
          pen.rotate(Math.PI / 5);
          polygon(pen, '#8fd06a', [9, -3, 17, 0, 9, 3]);
        }
      }
      LOOKS[actor.name as Kind](pen);
    });
    if (health) drawVitals(pen, health, topOf(actor), tick);
  });
}
