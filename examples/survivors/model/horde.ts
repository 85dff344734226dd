// The monsters: their kinds, their waves, and their walk toward the hero.
import { type RandomStream, TICK_RATE, type Unit, type UnitOptions } from 'excalibur-scabbard/hits';
import { type Counts, monsters, seeds, tuning, type Wave, waves } from '../data/index.js';
import { bearing, distance, type Field, TAU, toward } from './field.js';

const { spawnRadius, leashRadius, mostMonsters } = tuning.field;
/** Radians. */
const FLOCK_WIDTH = 0.5;
/** How much further out each monster of a ring or a flock starts than the last, so that they arrive in ranks. */
const RANK_DEPTH = 0.05;

export class Horde {
  count = 0;
  readonly #field: Field;
  readonly #hero: Unit;
  readonly #random: RandomStream;
  #wave: Wave | undefined;
  #king: Unit | undefined;

  /** @param toughness Multiplies every monster's HP. */
  constructor(field: Field, hero: Unit, random: RandomStream, toughness: number, on: NonNullable<UnitOptions['on']>) {
    this.#field = field;
    this.#hero = hero;
    this.#random = random;
    for (const [kind, { maxHp, radius, mass, damage }] of Object.entries(monsters)) {
      const attacks = { bite: { baseDamage: damage, repeatTicks: 1 }, seeds };
      field.define(kind, { team: 'enemy', maxHp: maxHp * toughness, radius, mass, attacks, open: ['bite'], on });
    }
  }

  get all(): Unit[] {
    return this.#field.units().filter(({ team }) => team === 'enemy');
  }

  /** Returns the wave that begins in this tick, if one does. */
  tick(tick: number): Wave | undefined {
    const begun = waves.find(({ at }) => at * TICK_RATE === tick);
    if (begun) this.#begin(begun);
    for (const [kind, perSecond = 0] of Object.entries(this.#wave!.perSecond)) {
      const dueBy = (time: number) => Math.floor((time * perSecond) / TICK_RATE);
      for (let i = dueBy(tick); i < dueBy(tick + 1); i++) this.#spawn(kind, TAU * this.#random.randf(), 0);
    }
    for (const [kind, { speed }] of Object.entries(monsters)) this.#field.steer(kind, this.#hero, { speed });
    if (this.#king?.health.isAlive && tick % tuning.seeds.everyTicks === 0) this.#king.attacks.fire('seeds');
    if (tick % TICK_RATE === 0) this.#leash();
    return begun;
  }

  remove(monster: Unit): void {
    monster.remove();
    this.count--;
  }

  #begin(wave: Wave): void {
    this.#wave = wave;
    const side = TAU * this.#random.randf();
    const spawnAll = (counts: Counts = {}, angleOf: (share: number) => number) => {
      for (const [kind, count = 0] of Object.entries(counts)) {
        for (let i = 0; i < count; i++)
          this.#spawn(kind, side + angleOf(i / count), count * RANK_DEPTH * this.#random.randf());
      }
    };
    spawnAll(wave.ring, (share) => TAU * share);
    spawnAll(wave.flock, (share) => FLOCK_WIDTH * share);
  }

  #spawn(kind: string, angle: number, depth: number): void {
    if (this.count >= mostMonsters && !monsters[kind]!.hasChest) return;
    const monster = this.#field.spawn(kind, toward(this.#hero, angle, spawnRadius + depth));
    if (kind === 'king') this.#king = monster;
    this.count++;
  }

  /** The meadow has no end, so those who are left behind come back from in front. */
  #leash(): void {
    for (const monster of this.all) {
      if (distance(monster, this.#hero) < leashRadius) continue;
      const { x, y } = toward(this.#hero, bearing(monster, this.#hero) + this.#random.randf() - 0.5, spawnRadius);
      monster.setPosition(x, y);
    }
  }
}
