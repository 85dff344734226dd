import tuning from '../data/tuning.json';
import type { Banner, Model, Notice, Refusal } from '../model/model.js';

const { bannerMs, refusalMs, newsMs } = tuning.messages;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Puts words before the player, and takes them away again in time. */
export class Messenger {
  readonly #model: Model;
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(model: Model) {
    this.#model = model;
  }

  news(topic: string, text: string): void {
    this.#post({ topic, kind: 'news', text });
    this.#later(topic, newsMs, () => this.dismiss(topic));
  }

  error(topic: string, text: string): void {
    clearTimeout(this.#timers.get(topic));
    this.#post({ topic, kind: 'error', text });
  }

  dismiss(topic: string): void {
    const { notices } = this.#model;
    if (notices.value.some((notice) => notice.topic === topic)) {
      notices.update((shown) => shown.filter((notice) => notice.topic !== topic));
    }
  }

  dismissNews(): void {
    this.#model.notices.update((shown) => shown.filter(({ kind }) => kind !== 'news'));
  }

  banner(banner: Banner | undefined): void {
    this.#model.banner.set(banner);
    this.#later('banner', bannerMs, () => this.#model.banner.set(undefined));
  }

  refusal(refusal: Refusal): void {
    this.#model.refusal.set(refusal);
    this.#later('refusal', refusalMs, () => this.#model.refusal.set(undefined));
  }

  #post(notice: Notice): void {
    this.#model.notices.update((shown) => [...shown.filter(({ topic }) => topic !== notice.topic), notice]);
  }

  #later(name: string, ms: number, work: () => void): void {
    clearTimeout(this.#timers.get(name));
    this.#timers.set(name, setTimeout(work, ms));
  }
}
