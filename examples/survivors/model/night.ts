// One go at the game: the hero, her level, and how the night ends. It needs no page.
import { type Point, type RandomStream, TICK_RATE, type Unit } from 'excalibur-scabbard/hits';
import { monsters, spells, statuses, tuning } from '../data/index.js';
import { distance, type Field } from './field.js';
import { Horde } from './horde.js';
import { Loot, type Pickup } from './loot.js';
import { Spellbook } from './spellbook.js';

const { hero: HERO, levels, loot: LOOT } = tuning;
export const NIGHT_TICKS = tuning.nightSeconds * TICK_RATE;
/** Offered when nothing else is left. */
export const FEAST = 'feast';

export type NightEvent =
  | { readonly type: 'killed'; readonly monster: Unit; readonly cause: string }
  | { readonly type: 'cast'; readonly spell: string }
  | { readonly type: 'banner'; readonly text: string }
  | { readonly type: Pickup | 'hurt' };

export class Night {
  /** From 1. Each is harder. */
  readonly number: number;
  readonly hero: Unit;
  readonly horde: Horde;
  ticks = 0;
  level = 1;
  xp = 0;
  /** By the id of the upgrade that made them. */
  readonly kills = new Map<string, number>();
  /** The upgrades to choose from. The game pauses while there are any. */
  offer: readonly string[];
  isOfferFromChest = false;
  readonly #random: RandomStream;
  readonly #loot: Loot;
  readonly #spellbook: Spellbook;
  #chests = 0;
  #events: NightEvent[] = [];

  constructor(field: Field, random: RandomStream, number: number) {
    this.number = number;
    this.#random = random;
    const { maxHp, radius, mass, invulnerabilityTicks, magnet, reach } = HERO;
    field.define('witch', {
      team: 'player',
      maxHp,
      radius,
      mass,
      invulnerabilityTicks,
      stats: { magnet, haste: 1 },
      attacks: {
        collect: { shape: { kind: 'circle', radius: reach }, teams: ['loot'], baseDamage: 1, repeatTicks: 1 },
      },
      open: ['collect'],
      on: { damaged: () => this.#events.push({ type: 'hurt' }) },
    });
    this.hero = field.spawn('witch', { x: 0, y: 0 });
    const toughness = 1 + tuning.toughnessPerNight * (number - 1);
    this.horde = new Horde(field, this.hero, random, toughness, { died: (unit, { cause }) => this.#kill(unit, cause) });
    this.#loot = new Loot(field, this.hero, (pickup) => this.#collect(pickup));
    this.#spellbook = new Spellbook(field, this.hero, random);
    this.offer = this.#draw(Object.keys(spells));
  }

  get xpToLevel(): number {
    const gained = this.level - 1;
    return Math.round(levels.first + levels.step * gained + levels.growth * gained ** levels.curve);
  }

  get totalKills(): number {
    return [...this.kills.values()].reduce((sum, kills) => sum + kills, 0);
  }

  get isDawn(): boolean {
    return this.ticks >= NIGHT_TICKS;
  }

  get outcome(): 'won' | 'lost' | undefined {
    if (!this.hero.health.isAlive) return 'lost';
    return this.isDawn && this.horde.count === 0 ? 'won' : undefined;
  }

  stacksOf(upgrade: string): number {
    return this.hero.health.statuses.stacksOf(upgrade);
  }

  /**
   * Call it before each tick of the combat. It returns what has happened since the last call.
   * @param move At most 1 long.
   */
  tick(move: Point): NightEvent[] {
    const { hero } = this;
    const speed = hero.health.isAlive ? HERO.speed : 0;
    hero.setVelocity(move.x * speed, move.y * speed);
    if (hero.vx !== 0 || hero.vy !== 0) hero.face(Math.atan2(move.y, move.x));
    if (hero.health.isAlive) {
      if (this.isDawn) this.#shine();
      else this.#fight();
      this.ticks++;
    }
    return this.#events.splice(0);
  }

  choose(upgrade: string): void {
    const { health } = this.hero;
    const { maxHp } = health;
    if (upgrade !== FEAST) health.applyStatus(upgrade);
    health.heal(upgrade === FEAST ? maxHp : health.maxHp - maxHp);
    this.#spellbook.refresh();
    this.offer = [];
    this.#offerIfDue();
  }

  #fight(): void {
    const text = this.horde.tick(this.ticks)?.banner;
    if (text) this.#events.push({ type: 'banner', text });
    for (const spell of this.#spellbook.tick()) this.#events.push({ type: 'cast', spell });
    this.#loot.tick(this.ticks);
    if (this.offer.length === 0) this.#offerIfDue();
  }

  /** Daylight spreads from the hero, and no monster outlasts it. */
  #shine(): void {
    if (this.ticks === NIGHT_TICKS) this.#events.push({ type: 'banner', text: 'Dawn' });
    this.hero.health.setInvulnerable(TICK_RATE);
    this.#spellbook.tick();
    const radius = (this.ticks - NIGHT_TICKS) * tuning.field.dawnSpeed;
    for (const monster of this.horde.all) {
      if (distance(monster, this.hero) > radius) continue;
      this.horde.remove(monster);
      this.#events.push({ type: 'killed', monster, cause: 'dawn' });
    }
  }

  #kill(monster: Unit, cause: string): void {
    this.horde.remove(monster);
    this.#loot.drop(monsters[monster.kind]!, monster);
    this.kills.set(cause, (this.kills.get(cause) ?? 0) + 1);
    this.#events.push({ type: 'killed', monster, cause });
  }

  #collect(pickup: Pickup): void {
    if (pickup === 'gem') this.xp++;
    if (pickup === 'topaz') this.xp += LOOT.topazXp;
    if (pickup === 'apple') this.hero.health.heal(LOOT.appleHeal);
    if (pickup === 'chest') this.#chests++;
    this.#events.push({ type: pickup });
  }

  #offerIfDue(): void {
    this.isOfferFromChest = this.#chests > 0;
    if (this.isOfferFromChest) this.#chests--;
    else if (this.xp >= this.xpToLevel) {
      this.xp -= this.xpToLevel;
      this.level++;
    } else return;
    const hasRoom = Object.keys(spells).filter((id) => this.stacksOf(id) > 0).length < levels.mostSpells;
    const open = statuses.filter(({ id, maxStacks }) => this.stacksOf(id) < maxStacks).map(({ id }) => id);
    const openSpells = open.filter((id) => id in spells && (hasRoom || this.stacksOf(id) > 0));
    // One card is always a spell, while any is left.
    const first = this.#draw(openSpells).slice(0, 1);
    const others = open.filter((id) => !first.includes(id) && (!(id in spells) || openSpells.includes(id)));
    this.offer = [...first, ...this.#draw(others), FEAST].slice(0, levels.choices);
  }

  #draw(ids: readonly string[]): string[] {
    const shuffled = ids.map((id) => ({ id, key: this.#random.randf() })).sort((a, b) => a.key - b.key);
    return shuffled.slice(0, levels.choices).map(({ id }) => id);
  }
}
