import { statuses } from '../data/index.js';
import { type Night, NIGHT_TICKS, type NightEvent } from '../model/night.js';
import { iconOf } from './art.js';
import { byId, countOf, element, timeOf } from './dom.js';

/** The page is laid out again only once in so many ticks. */
const REFRESH_TICKS = 6;

export class Hud {
  #held = '';

  reset(): void {
    byId('hud').hidden = true;
    document.body.className = byId('banner').textContent = '';
  }

  update(night: Night, events: readonly NightEvent[]): void {
    for (const event of events) {
      if (event.type === 'hurt') byId('pain').animate({ opacity: [1, 0] }, 400);
      if (event.type !== 'banner') continue;
      byId('banner').textContent = event.text;
      byId('banner').animate({ opacity: [0, 1, 1, 1, 1, 0] }, 3000);
    }
    if (night.ticks % REFRESH_TICKS !== 1 && night.offer.length === 0 && !night.outcome) return;
    byId('hud').hidden = false;
    document.body.className = night.isDawn ? 'dawn' : '';
    byId<HTMLProgressElement>('xp').value = night.xp / night.xpToLevel;
    byId('level').textContent = `Level ${night.level}`;
    byId('clock').textContent = timeOf(Math.max(0, NIGHT_TICKS - night.ticks));
    byId('kills').textContent = `${countOf(night.totalKills)} slain`;
    byId('crowd').textContent = `${countOf(night.horde.count)} coming`;

    const held = statuses.map(({ id }) => [id, night.stacksOf(id)] as const).filter(([, stacks]) => stacks > 0);
    if (held.join() === this.#held) return;
    this.#held = held.join();
    byId('held').replaceChildren(...held.map(([id, stacks]) => element('li', iconOf(id), element('b', `${stacks}`))));
  }
}
