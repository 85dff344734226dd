// What the Raven has learnt of its foe. SEEN has a bit for each form, and PROTOCOLS one for each gift.
import numbers from '../data/numbers.json' with { type: 'json' };
import { calculation, integer, query, word } from './query.js';

const { forms } = numbers.foe;
const GIFTS = ['FORECAST', 'REFRACTION'] as const;

export type Gift = (typeof GIFTS)[number];

const bitsFor = (things: readonly unknown[]) => ({ max: 2 ** things.length - 1 });
const PROGRESS = [integer('SEEN', bitsFor(forms)), integer('PROTOCOLS', bitsFor(GIFTS)), integer('MARKS')] as const;

function progressOf(seen: bigint, protocols: bigint, marks: bigint) {
  const gifts = GIFTS.filter((_, bit) => (protocols >> BigInt(bit)) & 1n);
  return { seen, protocols, marks, gifts, slotOpen: seen > 0n && protocols === 0n };
}

export const progressObserve = query(
  [...PROGRESS, integer('FORM', { max: forms.length - 1 })],
  (seen, protocols, marks, form) => {
    const bit = 1n << form;
    const isNew = (seen & bit) === 0n;
    const after = progressOf(seen | bit, protocols, isNew ? marks + 1n : marks);
    const { name } = forms[Number(form)]!;
    return {
      ...after,
      isNew,
      calculation: calculation({
        scene: `The Raven sees the form of ${name}.`,
        relation: 'Each form earns one mark, once. The first opens a slot for a gift.',
        signals: { seen, protocols, marks, form },
        equation: 'seen = seen | 2^form; marks + 1, if that changed it',
        steps: [`${seen} | ${bit} = ${after.seen}`, `marks: ${after.marks}`],
        result: ['marks', after.marks],
        verdict: isNew ? `${name} is a new form, and earns a mark.` : `${name} is already known.`,
      }),
    };
  },
);

export const progressUnlock = query([...PROGRESS, word(GIFTS)], (seen, protocols, marks, gift) => {
  const allowed = progressOf(seen, protocols, marks).slotOpen;
  const after = progressOf(seen, allowed ? 1n << BigInt(GIFTS.indexOf(gift)) : protocols, marks);
  const refusal = seen === 0n ? 'No form has been seen yet.' : 'The one choice has been made.';
  const reason = allowed ? `${gift} is unlocked.` : refusal;
  return {
    allowed,
    ...after,
    reason,
    calculation: calculation({
      scene: `The Raven asks for ${gift}.`,
      relation: 'There is one choice, once a form has been seen. A gift shows more, and changes no damage.',
      signals: { seen, protocols, marks },
      equation: "protocols = the gift's bit, if seen > 0 and protocols = 0",
      steps: [`${seen} > 0 and ${protocols} = 0 is ${allowed}`, `protocols: ${after.protocols}`],
      result: ['protocols', after.protocols],
      verdict: reason,
    }),
  };
});
