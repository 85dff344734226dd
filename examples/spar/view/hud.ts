// Health bars, the clock and the banners, as HTML over the canvas.
import { TICK_RATE } from 'excalibur-scabbard/core';
import type { Match } from '../rules/match.js';
import { NAMES, otherSeat, type Seat, SEATS, type SparEvent } from '../rules/state.js';
import tuning from '../tuning.json';
import { find, write } from './page.js';

/** How long "Fight!" stays, and how long a round's end is named before its winner is. */
const BANNER_TICKS = { fight: 36, roundOver: 100 };

function bannerOf({ state, units }: Match): string {
  const { phase, phaseTicks, round, wins, winner } = state;
  const result = winner === null ? 'Draw' : `${NAMES[winner]} wins`;
  switch (phase) {
    case 'ready':
      return wins.every((count) => count === tuning.round.toWin - 1) ? 'Final round' : `Round ${round}`;
    case 'fight':
      return phaseTicks < BANNER_TICKS.fight ? 'Fight!' : '';
    case 'roundOver':
      if (phaseTicks >= BANNER_TICKS.roundOver) return result;
      return units.every(({ health }) => health.isAlive) ? 'Time' : 'K.O.';
    case 'matchOver':
      return `${result} ${Math.max(...wins)}-${Math.min(...wins)}`;
  }
}

export class Hud {
  readonly #match: Match;
  readonly #root = find('#hud');
  readonly #sides = [find('#hud .red'), find('#hud .blue')] as const;

  constructor(match: Match) {
    this.#match = match;
  }

  set hidden(hidden: boolean) {
    this.#root.hidden = hidden;
  }

  /** Call it once a tick, with that tick's events. */
  update(events: readonly SparEvent[]): void {
    const { state } = this.#match;
    for (const seat of SEATS) this.#showSide(seat);
    write(find('#clock'), String(Math.ceil(state.clockTicks / TICK_RATE)));
    write(find('#hint'), state.phase === 'matchOver' ? 'Slash for a rematch · Esc for the menu' : '');
    const banner = find('#banner');
    if (write(banner, bannerOf(this.#match))) banner.animate({ scale: [1.8, 1], opacity: [0, 1] }, 120);
    for (const event of events) {
      if (event.type === 'parry') this.#callOut(event.seat, 'Parry!');
      if (event.type === 'hit' && event.comboHits > 1) this.#callOut(otherSeat(event.seat), `${event.comboHits} hits`);
    }
  }

  #showSide(seat: Seat): void {
    const { units, state } = this.#match;
    const { currentHp, maxHp } = units[seat].health;
    const side = this.#sides[seat];
    const meter = find('[role=meter]', side);
    const percent = String(Math.ceil((100 * currentHp) / maxHp));
    meter.ariaValueNow = percent;
    meter.style.setProperty('--health', `${percent}%`);
    // The trail waits for the end of a combo, to show what all of it cost.
    const isInCombo = state.fighters[seat].comboHits > 0 && currentHp > 0;
    if (!isInCombo) meter.style.setProperty('--trail', `${percent}%`);
    side.style.setProperty('--wins', String(state.wins[seat]));
    side.style.setProperty('--to-win', String(tuning.round.toWin));
  }

  #callOut(seat: Seat, text: string): void {
    const callout = find('.callout', this.#sides[seat]);
    callout.textContent = text;
    callout.animate({ opacity: [1, 1, 1, 0], scale: [1.4, 1, 1, 1], offset: [0, 0.08, 0.8, 1] }, 1100);
  }
}
