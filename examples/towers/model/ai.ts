import type { RandomStream } from 'excalibur-scabbard/core';
import type { Side, Temper } from '../data/index.js';
import type { Factory } from './factory.js';
import { distance } from './geometry.js';

export interface Order {
  readonly srcId: string;
  readonly dstId: string;
}

/** What an AI sees: no more than the player does. */
interface Board {
  readonly tick: number;
  readonly factories: readonly Factory[];
  neighboursOf(factory: Factory): readonly Factory[];
  /** How many units it would take to capture it, if it stood still. */
  costOf(factory: Factory): number;
}

/** Proposes invasions for one side, and changes nothing itself. */
export class Ai {
  readonly #side: Side;
  readonly #temper: Temper;
  readonly #stream: RandomStream;

  constructor(side: Side, temper: Temper, stream: RandomStream) {
    this.#side = side;
    this.#temper = temper;
    this.#stream = stream;
  }

  decide(board: Board): Order[] {
    const { firstTick, thinkTicks } = this.#temper;
    if (board.tick < firstTick || (board.tick - firstTick) % thinkTicks !== 0) return [];
    const isAttacking = ({ target }: Factory) => Number(target !== undefined && target.owner !== this.#side);
    return board.factories
      .filter(({ owner }) => owner === this.#side)
      .sort((a, b) => isAttacking(a) - isAttacking(b) || b.level - a.level)
      .flatMap((source) => {
        const target = this.#bestFoe(board, source) ?? this.#wayToFront(board, source);
        return target && target !== source.target ? [{ srcId: source.actorId, dstId: target.actorId }] : [];
      })
      .slice(0, 1);
  }

  #bestFoe(board: Board, source: Factory): Factory | undefined {
    const temper = this.#temper;
    const friends = board.factories.filter((other) => other !== source && other.owner === this.#side);
    const priceOf = (foe: Factory) =>
      board.costOf(foe) +
      temper.whim * this.#stream.randf() +
      temper.distance * distance(source, foe) -
      temper.teamwork * friends.filter(({ target }) => target === foe).length -
      (foe.target === source ? temper.defence : 0) -
      (source.target === foe ? temper.loyalty : 0);
    const foes = board.neighboursOf(source).filter(({ owner }) => owner !== this.#side);
    return foes.map((foe) => ({ foe, price: priceOf(foe) })).sort((a, b) => a.price - b.price)[0]?.foe;
  }

  /** The first step of the shortest chain of friends that ends beside a foe. */
  #wayToFront(board: Board, source: Factory): Factory | undefined {
    const firstStepTo = new Map(board.neighboursOf(source).map((next) => [next, next]));
    for (const [reached, firstStep] of firstStepTo) {
      if (reached.owner !== this.#side) return firstStep;
      for (const next of board.neighboursOf(reached)) if (!firstStepTo.has(next)) firstStepTo.set(next, firstStep);
    }
    return undefined;
  }
}
