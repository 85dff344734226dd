import type { Loadout } from '../actors/schemas/player.js';
import { lookUp } from '../foundation/lookup.js';
import { RNGService } from '../foundation/rng-service.js';
import { drawOffer } from '../rules/offers.js';
import type { Card } from '../rules/player-perks.js';
import type { SacrificeResult } from '../rules/sacrifice-result.js';
import { withoutLockedCards } from './locked-triggers.js';
import type { RunServices } from './services.js';

/** A card on offer, with exactly what taking it will do. */
export type OfferedSacrifice = Card & { readonly preview: SacrificeResult };

/** @internal Holds the cards on offer, and keeps their previews true. */
export class Altar {
  readonly #services: RunServices;
  readonly #run: { readonly loadout: Loadout | undefined };
  #offer: readonly OfferedSacrifice[] = [];
  #previewedAgainst: object | undefined;

  constructor(services: RunServices, run: { readonly loadout: Loadout | undefined }) {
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

  draw(): void {
    const { sacrifices, state, registry, rng } = this.#services;
    const stream = rng.stream(RNGService.STREAM_SACRIFICE);
    const cards = this.#usable([...registry.sacrifices.values()]);
    this.#lay(drawOffer({ service: sacrifices, state, cards, stream }));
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
