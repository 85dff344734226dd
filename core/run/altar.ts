import type { Loadout } from '../actors/schemas/player.js';
import type { Route } from '../actors/schemas/route.js';
import { lookUp } from '../foundation/lookup.js';
import { RNGService } from '../foundation/rng-service.js';
import { drawOffer } from '../rules/offers.js';
import type { Card } from '../rules/player-perks.js';
import { SACRIFICE_ROLES } from '../rules/sacrifice.js';
import type { SacrificeResult } from '../rules/sacrifice-result.js';
import { withoutLockedCards } from './locked-triggers.js';
import type { RunServices } from './services.js';

/** A card on offer, with exactly what taking it will do. */
export type OfferedSacrifice = Card & { readonly preview: SacrificeResult };

interface RunSoFar {
  readonly loadout: Loadout | undefined;
  readonly route: Route | undefined;
}

const NO_DOORS: readonly Route[] = Object.freeze([]);

/** @internal Holds the doors and the cards on offer, and keeps the cards' previews true. */
export class Altar {
  doors = NO_DOORS;
  chosenDoorId: string | undefined;
  readonly #services: RunServices;
  readonly #run: RunSoFar;
  #offer: readonly OfferedSacrifice[] = [];
  #previewedAgainst: object | undefined;

  constructor(services: RunServices, run: RunSoFar) {
    this.#services = services;
    this.#run = run;
  }

  /** The same list for as long as the state stays as it is. */
  get offer(): readonly OfferedSacrifice[] {
    const isStale = this.#offer.length > 0 && this.#previewedAgainst !== this.#services.state.revision;
    if (isStale) this.show(this.#offer.map((card) => card.id));
    return this.#offer;
  }

  get cardIds(): string[] {
    return this.offer.map((card) => card.id);
  }

  /** The one that the run will leave by. */
  get door(): Route | undefined {
    return this.doors.find(({ id }) => id === this.chosenDoorId) ?? this.doors[0];
  }

  clear(): void {
    this.show([]);
    this.doors = NO_DOORS;
    this.chosenDoorId = undefined;
  }

  /** The cards of the route that led here come first, and the usual draw fills the places that are left. */
  draw(): void {
    const { sacrifices, state, registry, rng } = this.#services;
    const stream = rng.stream(RNGService.STREAM_SACRIFICE);
    const cards = this.#usable([...registry.sacrifices.values()]);
    const usual = drawOffer({ service: sacrifices, state, cards, stream });
    const { cards: ids = [], count = 0 } = this.#run.route?.offer ?? {};
    const earned = cards.filter((card) => ids.includes(card.id) && sacrifices.canOffer(state, card).ok);
    const offer: Card[] = [];
    while (offer.length < count && earned.length > 0)
      offer.push(...earned.splice(stream.randiRange(0, earned.length - 1), 1));
    this.#lay([...new Set([...offer, ...usual])].slice(0, SACRIFICE_ROLES.length));
  }

  /** Lays out these cards, previewed against the state as it is now. One that can no longer be offered is left out. */
  show(cardIds: readonly string[]): void {
    const { registry, events } = this.#services;
    const cards = cardIds.map((id) => lookUp(registry.sacrifices, 'sacrifice', id));
    events.silently(() => this.#lay(this.#usable(cards)));
  }

  #usable(cards: readonly Card[]): readonly Card[] {
    const { registry, state, rules } = this.#services;
    if (!rules.has('offersRespectLocks')) return cards;
    return withoutLockedCards(cards, { content: registry, loadout: this.#run.loadout, locks: state.structuralLocks });
  }

  #lay(cards: readonly Card[]): void {
    const { sacrifices, state } = this.#services;
    const previewed = cards.map((card) => Object.freeze({ ...card, preview: sacrifices.preview(state, card) }));
    this.#offer = Object.freeze(previewed.filter((card) => card.preview.ok));
    this.#previewedAgainst = state.revision;
  }
}
