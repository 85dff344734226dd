// The canvas: the meadow, the layers of the crowd, the hero and the camera.
import * as ex from 'excalibur';
import { type CombatPlugin, CrowdActor, TICK_RATE } from 'excalibur-scabbard/hits';
import { monsters, spells } from '../data/index.js';
import { PICKUPS } from '../model/loot.js';
import type { Night, NightEvent } from '../model/night.js';
import { animationOf, animationsOf, ground } from './art.js';

/** From corner to corner, in the world's pixels, whatever the window's shape. Monsters appear just beyond it. */
const VIEW_DIAGONAL = 640;
/** A phone shows less, so that its sprites are not too small. */
const LEAST_ZOOM = 1.6;
const MOST_PUFFS = 250;
const HURT_TICKS = 10;
const BAR = {
  width: 18,
  back: ex.Color.fromHex('#14101f'),
  full: ex.Color.fromHex('#7ddc4e'),
  low: ex.Color.fromHex('#f0405a'),
};

function layer(z: number, draw: (ctx: ex.ExcaliburGraphicsContext) => void): ex.Actor {
  const actor = new ex.Actor({ z });
  actor.graphics.forceOnScreen = true;
  actor.graphics.onPostDraw = draw;
  return actor;
}

export class Stage {
  readonly #art = animationsOf(['witch', 'witchWalking', 'puff', 'blaze', 'comet']);
  readonly #night: Night;
  #puffs: { readonly art: ex.Animation; readonly x: number; readonly y: number; ms: number }[] = [];
  #hurtTicks = 0;
  #facesLeft = false;

  constructor(scene: ex.Scene, night: Night, scabbard: CombatPlugin) {
    this.#night = night;
    const { camera, engine } = scene;
    const witch = new ex.Actor({ z: 5, anchor: ex.vec(0.5, 0.62) });
    const shots = animationsOf(Object.keys(spells).filter((id) => id !== 'moon'));
    witch.graphics.forceOnScreen = true;
    // What is under an explosion must still be seen.
    shots.comet!.opacity = 0.7;
    const actors = [
      layer(0, (ctx) => drawGround(ctx, engine.screen.getWorldBounds())),
      new CrowdActor({ z: 1, units: animationsOf(PICKUPS), margin: 16 }),
      new CrowdActor({ z: 2, units: animationsOf(Object.keys(monsters)), flip: true, flashTicks: 4, margin: 32 }),
      layer(3, (ctx) => this.#drawPuffs(ctx)),
      new CrowdActor({ z: 4, units: animationsOf(['moon']), shots }),
      witch,
      new CrowdActor({ z: 6, shots: { seeds: animationOf('seed') } }),
      layer(7, (ctx) => this.#drawHealth(ctx, witch.pos)),
    ];
    for (const actor of actors) scene.add(actor);

    scene.on('predraw', () => {
      witch.pos = scabbard.interpolate(night.hero);
      this.#dress(witch);
      const { width, height } = engine.screen.resolution;
      camera.zoom = Math.max(LEAST_ZOOM, Math.hypot(width, height) / VIEW_DIAGONAL);
      camera.pos = witch.pos.clone();
      // The camera was updated before this frame's ticks.
      camera.update(engine, 0);
    });
  }

  update({ hero }: Night, events: readonly NightEvent[]): void {
    if (hero.vx !== 0) this.#facesLeft = hero.vx < 0;
    this.#hurtTicks = events.some(({ type }) => type === 'hurt') ? HURT_TICKS : Math.max(0, this.#hurtTicks - 1);
    this.#puffs = this.#puffs.filter(
      (puff) => (puff.ms += 1000 / TICK_RATE) < puff.art.frames.length * puff.art.frameDuration,
    );
    for (const event of events) {
      if (event.type !== 'killed' || this.#puffs.length >= MOST_PUFFS) continue;
      const { monster, cause } = event;
      const name = monsters[monster.kind]!.hasChest
        ? 'comet'
        : cause === 'wildfire' || cause === 'dawn'
          ? 'blaze'
          : 'puff';
      this.#puffs.push({ art: this.#art[name]!, x: monster.x, y: monster.y, ms: 0 });
    }
  }

  #dress(witch: ex.Actor): void {
    const { vx, vy, health } = this.#night.hero;
    const art = this.#art[vx === 0 && vy === 0 ? 'witch' : 'witchWalking']!;
    if (witch.graphics.current !== art) witch.graphics.use(art);
    witch.graphics.flipHorizontal = this.#facesLeft;
    witch.graphics.opacity = this.#hurtTicks > HURT_TICKS / 2 ? 0.4 : 1;
    witch.rotation = health.isAlive ? 0 : -Math.PI / 2;
  }

  #drawPuffs(ctx: ex.ExcaliburGraphicsContext): void {
    for (const { art, x, y, ms } of this.#puffs) {
      const graphic = art.frames[Math.floor(ms / art.frameDuration)]!.graphic!;
      graphic.draw(ctx, x - graphic.width / 2, y - graphic.height / 2);
    }
  }

  #drawHealth(ctx: ex.ExcaliburGraphicsContext, at: ex.Vector): void {
    const { currentHp, maxHp } = this.#night.hero.health;
    const share = currentHp / maxHp;
    const corner = at.add(ex.vec(-BAR.width / 2, 9));
    ctx.drawRectangle(corner.sub(ex.Vector.One), BAR.width + 2, 4, BAR.back);
    if (share > 0) ctx.drawRectangle(corner, BAR.width * share, 2, share > 1 / 3 ? BAR.full : BAR.low);
  }
}

function drawGround(ctx: ex.ExcaliburGraphicsContext, { left, right, top, bottom }: ex.BoundingBox): void {
  const { image, width: size } = ground;
  for (let x = Math.floor(left / size) * size; x < right; x += size) {
    for (let y = Math.floor(top / size) * size; y < bottom; y += size) ctx.drawImage(image, x, y);
  }
}
