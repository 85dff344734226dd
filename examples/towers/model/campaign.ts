import { type Point, TICK_RATE } from 'excalibur-scabbard/core';
import { levels } from '../data/index.js';
import type { Factory } from './factory.js';
import { type Happening, Match, type Services } from './match.js';

/** What the player's hand is doing. */
export interface Gesture {
  /** The factory that an order is being given to. */
  source?: Factory | undefined;
  /** The other factory under the pointer. */
  over?: Factory | undefined;
  /** Where the pointer is, while it is down. */
  point?: Point | undefined;
}

export type Cue =
  | Happening
  | { readonly kind: 'cut' | 'swipe' | 'refuse'; readonly at: Point }
  | { readonly kind: 'open'; readonly at?: undefined };

/** The three levels, the match on one of them, and how far the first one's lessons have come. */
export class Campaign {
  /** Seconds, by level index. */
  readonly bestTimes = new Map<number, number>();
  levelIndex = 0;
  match: Match;
  gesture: Gesture = {};
  lesson: 'drag' | 'wait' | 'cut' | undefined = 'drag';
  hasBegun = false;
  isPaused = false;
  isFast = false;
  isMuted = false;
  readonly #services: Services;
  readonly #listeners: ((cue: Cue) => void)[] = [];

  constructor(services: Services) {
    this.#services = services;
    this.match = new Match(levels[0]!, services);
  }

  get seconds(): number {
    return Math.floor(this.match.tick / TICK_RATE);
  }

  get takesOrders(): boolean {
    return !this.isPaused && !this.match.winner;
  }

  get isUnderWay(): boolean {
    return this.hasBegun && !this.match.winner;
  }

  onCue(listener: (cue: Cue) => void): void {
    this.#listeners.push(listener);
  }

  open(levelIndex: number): void {
    const { rng } = this.#services;
    this.match.dispose();
    // Every battle gets the seed's dice from their start.
    rng.configure(rng.runSeed);
    this.match = new Match(levels[levelIndex]!, this.#services);
    this.levelIndex = levelIndex;
    this.lesson = levelIndex === 0 && !this.bestTimes.has(0) ? 'drag' : undefined;
    this.gesture = {};
    this.hasBegun = this.isPaused = false;
    this.cue({ kind: 'open' });
  }

  invade(source: Factory, target: Factory): void {
    const isGiven = this.match.setInvasion('player', source.actorId, target.actorId);
    this.cue(isGiven ? { kind: 'order', at: source } : { kind: 'refuse', at: target });
    this.hasBegun ||= isGiven;
    if (isGiven && this.lesson) this.lesson = this.lesson === 'cut' ? undefined : 'wait';
  }

  cut(source: Factory, at: Point): void {
    if (!this.match.clearInvasion('player', source.actorId)) return;
    this.cue({ kind: 'cut', at });
    if (this.lesson) this.lesson = this.lesson === 'cut' ? undefined : 'drag';
  }

  beginTick(): void {
    if (this.hasBegun) this.match.beginTick();
  }

  endTick(): void {
    const { match, levelIndex, bestTimes } = this;
    for (const happening of match.endTick()) {
      const { kind, at } = happening;
      if (kind === 'capture' && at.owner === 'player' && this.lesson) this.lesson = 'cut';
      if (kind === 'end' && match.winner === 'player')
        bestTimes.set(levelIndex, Math.min(this.seconds, bestTimes.get(levelIndex) ?? Infinity));
      this.cue(happening);
    }
    if (this.gesture.source?.owner === 'ai' || match.winner) this.gesture = {};
  }

  cue(cue: Cue): void {
    for (const listener of this.#listeners) listener(cue);
  }
}
