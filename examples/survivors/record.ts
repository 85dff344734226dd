// What the browser keeps between visits.
import type { Night } from './model/night.js';

const KEY = 'scabbard-till-dawn';

export class PlayerRecord {
  nightsWon = 0;
  mostKills = 0;

  constructor() {
    try {
      const { nightsWon, mostKills } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
      if (Number.isSafeInteger(nightsWon) && nightsWon > 0) this.nightsWon = nightsWon;
      if (Number.isSafeInteger(mostKills)) this.mostKills = mostKills;
    } catch (error) {
      console.warn('The record could not be read.', error);
    }
  }

  /** Returns whether it had more kills than any before. */
  add({ outcome, number, totalKills }: Night): boolean {
    const isBest = totalKills > this.mostKills;
    if (isBest) this.mostKills = totalKills;
    if (outcome === 'won') this.nightsWon = Math.max(this.nightsWon, number);
    try {
      localStorage.setItem(KEY, JSON.stringify(this));
    } catch (error) {
      console.warn('The record could not be saved.', error);
    }
    return isBest;
  }
}
