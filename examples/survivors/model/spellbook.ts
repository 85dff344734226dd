// The weapons, which fire by themselves.
import { type FireOptions, type RandomStream, TICK_RATE, type Unit } from 'excalibur-scabbard/hits';
import { type Spell, type SpellLevel, spells, tuning } from '../data/index.js';
import { bearing, type Field, TAU, toward } from './field.js';

const { moon } = tuning;
const { sight } = tuning.field;

export class Spellbook {
  readonly #field: Field;
  readonly #hero: Unit;
  readonly #random: RandomStream;
  /** By id, the spells that are cast, and the ticks until each is ready. */
  readonly #waits = new Map<string, number>();
  #moons: Unit[] = [];
  #turn = 0;

  constructor(field: Field, hero: Unit, random: RandomStream) {
    this.#field = field;
    this.#hero = hero;
    this.#random = random;
  }

  /** After an upgrade: makes each weapon what the hero's statuses say. */
  refresh(): void {
    for (const [id, { aims, attack }] of Object.entries(spells)) {
      const level = this.#levelOf(id);
      if (!level) continue;
      if (aims === 'orbit') {
        this.#makeMoons(level);
        continue;
      }
      const { damage: baseDamage, hits: maxHits, count, chains } = level;
      const projectile = attack!.projectile && { ...attack!.projectile, count, chains };
      this.#hero.attacks.define(id, { ...attack, tags: ['spell'], baseDamage, maxHits, projectile });
      this.#waits.set(id, this.#waits.get(id) ?? 0);
    }
  }

  /** Returns the ids of the spells that it cast. */
  tick(): string[] {
    const haste = this.#hero.health.stat('haste');
    this.#orbit(haste);
    return [...this.#waits].flatMap(([id, wait]) => {
      const level = this.#levelOf(id)!;
      const casts = wait > 0 ? [] : this.#aim(spells[id]!, level);
      for (const cast of casts) this.#hero.attacks.fire(id, cast);
      this.#waits.set(id, casts.length > 0 ? level.everyTicks! : wait - haste);
      return casts.length > 0 ? id : [];
    });
  }

  #levelOf(id: string): SpellLevel | undefined {
    return spells[id]!.levels[this.#hero.health.statuses.stacksOf(id) - 1];
  }

  #aim({ aims }: Spell, { count }: SpellLevel): FireOptions[] {
    const hero = this.#hero;
    const nearest = this.#field.nearest(hero, { team: 'enemy', range: sight });
    if (!nearest) return [];
    if (aims === 'ahead') return [{ aim: hero.facing }];
    if (aims === 'around') return [{ aim: 0 }];
    if (aims === 'nearest') return [{ aim: bearing(hero, nearest) }];
    return Array.from({ length: count }, () => toward(hero, TAU * this.#random.randf(), sight / 2)).flatMap((spot) => {
      const prey = this.#field.nearest(spot, { team: 'enemy', range: sight / 2 });
      return prey ? { from: { x: prey.x, y: prey.y }, aim: 0 } : [];
    });
  }

  /** A moon is a unit that nothing can hit, with an attack that is always open. */
  #makeMoons({ damage, count }: SpellLevel): void {
    const { radius, repeatTicks, knockback } = moon;
    const baseDamage = damage * this.#hero.health.stat('damage');
    const attacks = { moon: { shape: { kind: 'circle', radius } as const, baseDamage, repeatTicks, knockback } };
    for (const old of this.#moons) old.remove();
    this.#field.define('moon', { team: 'player', maxHp: 1, attacks, open: ['moon'] });
    this.#moons = Array.from({ length: count }, (_, i) => this.#field.spawn('moon', this.#placeOf(i / count)));
  }

  #orbit(haste: number): void {
    this.#turn += (moon.turnRate * haste) / TICK_RATE;
    for (const [i, each] of this.#moons.entries()) {
      const { x, y } = this.#placeOf(i / this.#moons.length);
      each.setVelocity((x - each.x) * TICK_RATE, (y - each.y) * TICK_RATE);
    }
  }

  #placeOf(share: number) {
    return toward(this.#hero, this.#turn + TAU * share, moon.orbit);
  }
}
