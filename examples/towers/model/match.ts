// One battle. It needs no Excalibur: the page hands it the plugin's services, and a test hands it bare ones.
import type { CombatResolver, CombatWorld, Hit, Point, RNGService } from 'excalibur-scabbard/core';
import { type Level, rules, type Side } from '../data/index.js';
import { Ai } from './ai.js';
import { Factory } from './factory.js';
import { Unit } from './unit.js';

export interface Services {
  readonly world: CombatWorld;
  readonly resolver: CombatResolver;
  readonly rng: RNGService;
}

/** What a tick did, for the view to show. */
export type Happening =
  | { readonly kind: 'clash'; readonly at: Point }
  | { readonly kind: 'order' | 'send' | 'level' | 'heal' | 'damage' | 'capture'; readonly at: Factory }
  | { readonly kind: 'end'; readonly at?: undefined };

const BLOW = { baseDamage: rules.unit.damage };

export class Match {
  readonly level: Level;
  readonly factories: readonly Factory[];
  readonly #services: Services;
  readonly #ai: Ai;
  readonly #scenery: { remove(): void }[] = [];
  readonly #neighbours: ReadonlyMap<Factory, readonly Factory[]>;
  readonly #units = new Set<Unit>();
  readonly #happenings: Happening[] = [];
  #unitsSent = 0;
  #tick = 0;
  #winner: Side | undefined;

  constructor(level: Level, services: Services) {
    const { world, resolver, rng } = services;
    this.level = level;
    this.#services = services;
    this.#ai = new Ai('ai', level.ai, rng.stream('towers_ai'));
    this.factories = level.factories.map((plan) => new Factory(plan, resolver));

    for (const { x, y, radius } of level.crags)
      this.#scenery.push(world.addWall({ x, y, shape: { kind: 'circle', radius } }));
    const shape = { kind: 'circle', radius: rules.factory.radius } as const;
    for (const factory of this.factories) {
      const body = world.addBody({ team: 'player', x: factory.x, y: factory.y, actor: factory });
      // A hurtbox of each team, so that friend and foe both arrive through a sensor, whoever owns it.
      for (const team of ['player', 'enemy'] as const) body.addHurtbox({ shape, team });
      this.#scenery.push(body);
    }
    const seenFrom = (from: Factory) =>
      this.factories.filter(
        (to) => to !== from && world.raycast({ from, to, team: 'player', ignore: from })?.actor === to,
      );
    this.#neighbours = new Map(this.factories.map((factory) => [factory, seenFrom(factory)]));
  }

  get tick(): number {
    return this.#tick;
  }

  get winner(): Side | undefined {
    return this.#winner;
  }

  get units(): ReadonlySet<Unit> {
    return this.#units;
  }

  /** Those that no crag or other factory hides from it. */
  neighboursOf(factory: Factory): readonly Factory[] {
    return this.#neighbours.get(factory) ?? [];
  }

  costOf({ currentHp, armour }: Factory): number {
    return currentHp / this.#services.resolver.resolve({ ...BLOW, targetArmour: armour }).finalDamage;
  }

  /** Points a factory at another, in place of its last target. False if the side may not. */
  setInvasion(side: Side, srcId: string, dstId: string): boolean {
    const source = this.#commandedBy(side, srcId);
    const target = source && this.neighboursOf(source).find(({ actorId }) => actorId === dstId);
    if (!source || !target) return false;
    // A ring of friends would pass the same units round for ever, so the new line breaks it.
    let next: Factory | undefined = target;
    while (next?.owner === side && next !== source) next = next.target;
    if (next === source) target.target = undefined;
    source.target = target;
    return true;
  }

  /** Units already on their way march on. False if there was nothing for the side to end. */
  clearInvasion(side: Side, srcId: string): boolean {
    const source = this.#commandedBy(side, srcId);
    if (!source?.target) return false;
    source.target = undefined;
    return true;
  }

  /** A tick is this, then the world's step, in which the units move and meet, then `endTick`. */
  beginTick(): void {
    if (this.#winner) return;
    this.#tick++;
    this.#runAi();
    this.#runFactories();
  }

  /** Returns what the tick did, in order. */
  endTick(): readonly Happening[] {
    if (!this.#winner) this.#checkWinner();
    return this.#happenings.splice(0);
  }

  /** Leaves the world as it found it. */
  dispose(): void {
    for (const unit of this.#units) this.#retire(unit);
    for (const piece of this.#scenery) piece.remove();
  }

  #runAi(): void {
    for (const { srcId, dstId } of this.#ai.decide(this)) {
      if (this.setInvasion('ai', srcId, dstId)) this.#happenings.push({ kind: 'order', at: this.#find(srcId)! });
    }
  }

  #runFactories(): void {
    for (const factory of this.factories) {
      if (factory.owner === 'nobody') continue;
      if (factory.grow()) this.#happenings.push({ kind: 'level', at: factory });
      if (factory.work() && !this.#send(factory)) factory.heal(rules.unit.healing);
    }
  }

  #checkWinner(): void {
    const holdsAny = (side: Side) => this.factories.some(({ owner }) => owner === side);
    this.#winner = !holdsAny('player') ? 'ai' : !holdsAny('ai') ? 'player' : undefined;
    if (!this.#winner) return;
    for (const unit of this.#units) this.#retire(unit);
    this.#happenings.push({ kind: 'end' });
  }

  #meet(unit: Unit, { actor, x, y }: Hit): void {
    if (!this.#units.has(unit)) return;
    if (actor === unit.target) return this.#arrive(unit);
    if (!(actor instanceof Unit) || !this.#units.has(actor)) return;
    // Both blows land here, so that each unit cancels exactly one, however many meet at once.
    for (const each of [unit, actor]) if (each.receiveDamage(BLOW).isLethal) this.#retire(each);
    this.#happenings.push({ kind: 'clash', at: { x, y } });
  }

  #arrive(unit: Unit): void {
    const { side, target } = unit;
    this.#retire(unit);
    if (target.owner === side) {
      if (target.heal(rules.unit.healing) > 0) this.#happenings.push({ kind: 'heal', at: target });
      else this.#send(target);
      return;
    }
    const { isLethal } = target.receiveDamage(BLOW);
    if (isLethal) target.fallTo(side);
    this.#happenings.push({ kind: isLethal ? 'capture' : 'damage', at: target });
  }

  #send(from: Factory): boolean {
    const { owner: side, target: to } = from;
    if (side === 'nobody' || !to) return false;
    const { world, resolver } = this.#services;
    const unit = new Unit({ id: `unit-${++this.#unitsSent}`, side, from, to }, world, resolver);
    unit.sensor.on('hit', (hit) => this.#meet(unit, hit));
    this.#units.add(unit);
    this.#happenings.push({ kind: 'send', at: from });
    return true;
  }

  #retire(unit: Unit): void {
    unit.body.remove();
    this.#units.delete(unit);
  }

  #find(id: string): Factory | undefined {
    return this.factories.find(({ actorId }) => actorId === id);
  }

  #commandedBy(side: Side, id: string): Factory | undefined {
    const factory = this.#find(id);
    return !this.#winner && factory?.owner === side ? factory : undefined;
  }
}
