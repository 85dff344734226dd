// The rules are Tallow's own, from its model. This file only judges requests against them, and shows the working.
import type { Calculation } from '../../core/rules/calculation.js';
import * as rules from '../../game/model/lounge.js';
import { signalsOf } from '../simulator/figures.js';
import type { Outcome } from './outcome.js';
import type { LoungeAction } from './requests.js';

const seconds = (milliseconds: number) => Math.ceil(milliseconds / 1000);

function explainVisit(name: string, before: rules.Guest, after: rules.Guest, now: number): Calculation {
  const waitSeconds = seconds(rules.waitForBond(before, now));
  const gained = after.bond - before.bond;
  const opens = rules.chaptersOpen(after) > rules.chaptersOpen(before) ? ', and a chapter opens' : '';
  return {
    scene: `You visit ${name}.`,
    relation: "A visit gives a bond point once the wait since the last point is over, by the host's clock.",
    signals: signalsOf({ bond: before.bond, waitSeconds }),
    equation: "bond' = bond + (waitSeconds = 0 ? 1 : 0)",
    steps: [`bond: ${before.bond} + ${gained} = ${after.bond}`, `chapters open: ${rules.chaptersOpen(after)}`],
    result: { label: 'bond', value: after.bond },
    verdict:
      gained > 0
        ? `The bond with ${name} grows to ${after.bond}${opens}.`
        : `No bond point for another ${waitSeconds} s.`,
  };
}

/** For an action that only changes a count. */
function explainCount(label: string, before: number, after: number, words: { scene: string; relation: string }) {
  return {
    ...words,
    signals: signalsOf({ [label]: before, change: after - before }),
    equation: `${label}' = ${label} + change`,
    steps: [`${label}: ${before} → ${after}`],
    result: { label, value: after },
    verdict: words.scene,
  } satisfies Calculation;
}

/** @param name The companion's, for the wording. */
export function actInLounge(
  lounge: rules.Lounge,
  action: LoungeAction,
  name: string,
  now: number,
): { lounge: rules.Lounge; outcome: Outcome } {
  const id = action.companionId;
  const guest = rules.guestOf(lounge, id);
  if (!guest) return { lounge, outcome: { refusal: `${name} is not in the lounge.` } };

  switch (action.type) {
    case 'visit': {
      const next = rules.visit(lounge, id, now);
      return { lounge: next, outcome: { calculation: explainVisit(name, guest, rules.guestOf(next, id)!, now) } };
    }
    case 'select': {
      const words = { scene: `${name} is selected.`, relation: 'One guest at a time is selected.' };
      const calculation = explainCount('selected', Number(lounge.selectedId === id), 1, words);
      return { lounge: rules.select(lounge, id), outcome: { calculation } };
    }
    case 'release': {
      const next = rules.release(lounge, id);
      const words = { scene: `${name} is released.`, relation: 'The record goes, and the selection falls to another.' };
      const calculation = explainCount('guests', lounge.guests.length, next.guests.length, words);
      return { lounge: next, outcome: { calculation } };
    }
    case 'read_chapter': {
      const { chapter } = action;
      if (chapter >= rules.chaptersOpen(guest)) {
        const refusal = `That chapter is not open. They open at a bond of ${rules.CHAPTER_BONDS.join(', ')}.`;
        return { lounge, outcome: { refusal } };
      }
      const next = rules.markRead(lounge, id, chapter);
      const words = {
        scene: `${name} tells chapter ${chapter + 1}.`,
        relation: 'An open chapter is marked once read.',
      };
      const { chaptersRead } = rules.guestOf(next, id)!;
      const calculation = explainCount('chaptersRead', guest.chaptersRead.length, chaptersRead.length, words);
      return { lounge: next, outcome: { calculation } };
    }
  }
}
