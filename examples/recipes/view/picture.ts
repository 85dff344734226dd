// Draws a stage, and turns its events into effects.
import * as ex from 'excalibur';
import { AttackComponent, type DamageResult } from 'excalibur-scabbard/hits';
import { STAGE } from '../data/index.js';
import { healthOf, type Stage } from '../stage.js';
import { Effects } from './effects.js';
import { drawFigure, SHOCKWAVE_RADIUS, topOf } from './figure.js';
import { drawRoom } from './looks.js';
import { at, oval, type Pen, write } from './pen.js';

type HitListener = (cause: string, target: string, result: DamageResult) => void;

const SHOTS: Readonly<Record<string, { colour: string; radius: number }>> = {
  arrow: { colour: '#fff6d8', radius: 2 },
  hex: { colour: '#d08bff', radius: 5 },
  fireball: { colour: '#ff8a30', radius: 7 },
  kiss: { colour: '#ff8fc8', radius: 5 },
  bolt: { colour: '#bfe4ff', radius: 4 },
};

const BLAST_RADIUS = 64;
const FLASH_TICKS = 6;

/** The line at the top of the picture. */
function captionOf(stage: Stage): string {
  const { readout } = stage.entry;
  if (readout === 'alliance')
    return stage.combat.isHostile('guards', 'wolves') ? 'No alliance' : 'Guards and wolves are allies';
  const health = healthOf(stage.hero);
  if (!health || !readout) return '';
  const hp = `HP ${Math.ceil(health.currentHp)} / ${health.maxHp}`;
  if (readout === 'attack') return `${hp}    Attack ${health.stat('attack')}`;
  if (readout !== 'mana') return hp;
  const cooldown = stage.hero.get(AttackComponent).cooldown('fireball');
  return `Mana ${Math.floor(health.resource('mana'))} / ${health.stat('mana.max')}    Cooldown ${cooldown}`;
}

class Picture {
  readonly #stage: Stage;
  readonly #effects = new Effects();
  /** Each shot in flight, and where it was a tick ago. */
  readonly #shots = new Map<ex.Actor, ex.Vector>();
  readonly #hurtAt = new Map<ex.Actor, number>();
  #tick = 0;

  constructor(stage: Stage, onHit: HitListener) {
    this.#stage = stage;
    stage.combat.on('posttick', () => this.#advance());
    for (const actor of stage.cast) {
      this.#watchHealth(actor, onHit);
      this.#watchAttacks(actor);
    }
  }

  draw(pen: Pen): void {
    const stage = this.#stage;
    const depthOf = ({ name, pos }: ex.Actor) => (name === 'spikes' ? 0 : pos.y);
    Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
    for (const actor of stage.cast.filter(({ isKilled }) => !isKilled).sort((a, b) => depthOf(a) - depthOf(b))) {
      drawFigure(pen, actor, stage, this.#tick, this.#tick < (this.#hurtAt.get(actor) ?? -Infinity) + FLASH_TICKS);
    }
    this.#effects.draw(pen);
    for (const { name, pos } of this.#shots.keys()) {
      const { colour, radius } = SHOTS[name]!;
      at(pen, pos, () => {
        oval(pen, colour, [0, 0, radius], false);
        oval(pen, '#ffffff', [0, 0, radius / 2], false);
      });
    }
    write(pen, '#fbe9c0', 12, captionOf(stage), STAGE.room.width / 2, 32);
  }

  #advance(): void {
    this.#tick++;
    this.#effects.tick();
    for (const [shot, last] of this.#shots) {
      const { colour, radius } = SHOTS[shot.name]!;
      if (shot.isKilled) {
        this.#shots.delete(shot);
        continue;
      }
      if (shot.name === 'bolt') this.#effects.bolt(last, shot.pos);
      else this.#effects.streak(last, shot.pos, colour, radius * 1.4);
      this.#shots.set(shot, shot.pos.clone());
    }
  }

  #watchHealth(actor: ex.Actor, onHit: HitListener): void {
    const [health, effects] = [healthOf(actor), this.#effects];
    if (!health) return;
    const say = (colour: string, text: string) =>
      effects.text(actor.pos.add(ex.vec(0, -topOf(actor) - 4)), colour, text);
    health.on('guarded', () => say('#ffd75a', 'Blocked'));
    health.on('damaged', ({ result, cause }) => {
      onHit(cause, actor.name, result);
      if (result.finalDamage === 0) return;
      this.#hurtAt.set(actor, this.#tick);
      say(actor.name === 'hero' ? '#ff7b7b' : '#ffffff', String(Math.round(result.finalDamage)));
    });
    health.on('died', () => {
      if (actor.name === 'keg') effects.blast(actor.pos, '#ff8a30', BLAST_RADIUS);
      else effects.sparks(actor.pos, '#fbe9c0', 30);
    });
    let hp = health.currentHp;
    this.#stage.combat.on('posttick', () => {
      if (health.currentHp > hp) say('#6fe08a', `+${Math.round(health.currentHp - hp)}`);
      hp = health.currentHp;
    });
  }

  #watchAttacks(actor: ex.Actor): void {
    const attacks = actor.get(AttackComponent);
    if (!attacks) return;
    attacks.on('launched', ({ projectile }) => this.#shots.set(projectile, projectile.pos.clone()));
    attacks.on('hit', ({ point }) => this.#effects.sparks(point, '#ffd75a', 14));
    attacks.on('released', ({ attack }) => {
      if (attack === 'shout') this.#effects.blast(actor.pos, '#6fe3ff', SHOCKWAVE_RADIUS);
      if (attack === 'slam') this.#effects.blast(actor.pos, '#ff4d5e', SHOCKWAVE_RADIUS);
    });
  }
}

export function addPicture(stage: Stage, onHit: HitListener): void {
  const picture = new Picture(stage, onHit);
  const size = { width: STAGE.room.width, height: STAGE.room.height, quality: stage.scene.engine.pixelRatio };
  const room = new ex.Canvas({ ...size, cache: true, draw: (pen) => drawRoom(pen, stage.entry.isSideView ?? false) });
  const action = new ex.Canvas({ ...size, cache: false, draw: (pen) => picture.draw(pen) });
  for (const [z, graphic] of [room, action].entries()) {
    stage.scene.add(new ex.Actor({ anchor: ex.Vector.Zero, z, graphic }));
  }
}
