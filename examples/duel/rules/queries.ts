import { ScabbardError } from 'excalibur-scabbard/core';
import { combatAdmit } from './combat.js';
import { defenseResolve, defenseRoll, livingAdmit } from './defence.js';
import { certificateAdmit, foe, journey, opening } from './journey.js';
import { progressObserve, progressUnlock } from './progress.js';
import { query } from './query.js';
import { beats, fuse, name, promote } from './ranks.js';
import { spellCast, spellLaw, tensionPay } from './spells.js';
import { firstStrike, strikeResolve, tensionCarry, tickStage } from './tension.js';

export const QUERIES = {
  ping: query([], () => ({ version: '0.1' })),
  opening,
  name,
  beats,
  fuse,
  promote,
  foe,
  'defense-roll': defenseRoll,
  'defense-resolve': defenseResolve,
  'living-admit': livingAdmit,
  'tick-stage': tickStage,
  'tension-carry': tensionCarry,
  'tension-pay': tensionPay,
  'first-strike': firstStrike,
  'strike-resolve': strikeResolve,
  'spell-law': spellLaw,
  'spell-cast': spellCast,
  'certificate-admit': certificateAdmit,
  journey,
  'progress-observe': progressObserve,
  'progress-unlock': progressUnlock,
  'combat-admit': combatAdmit,
};

export type Queries = typeof QUERIES;

export function answer(op: string, texts: readonly string[]): object {
  if (!Object.hasOwn(QUERIES, op)) {
    const problem = op === '' ? 'No query was given' : `There is no query "${op}"`;
    throw new ScabbardError('UNKNOWN_ID', `${problem}. The queries are: ${Object.keys(QUERIES).join(', ')}.`);
  }
  const found = QUERIES[op as keyof Queries];
  if (texts.length !== found.usage.length) {
    const usage = [op, ...found.usage].join(' ');
    throw new ScabbardError('INVALID_ARGUMENT', `Expected "${usage}", but found ${texts.length} after "${op}".`);
  }
  return found.answer(texts);
}
