// Bots for Duel, and a core that answers in this process. A bot sees only what the screen shows.
import { answer } from '../../../examples/duel/rules/queries.js';
import { CoreClient } from '../../../examples/duel/shell/core-client.js';

const plain = (value) => JSON.parse(JSON.stringify(value, (_, v) => (typeof v === 'bigint' ? Number(v) : v)));

export function localCore() {
  return new CoreClient({ query: async (op, ...args) => plain({ ok: true, op, ...answer(op, args.map(String)) }) });
}

const best = (choices, worth) => choices.reduce((a, b) => (worth(b) > worth(a) ? b : a));

function margin({ terms, thresholds }, spell) {
  const chosen = terms.filter(({ term }) => spell.split(' ').includes(term));
  return Object.keys(thresholds).reduce(
    (sum, quality) => sum + Math.min(0, chosen.reduce((total, term) => total + term[quality], 0) - thresholds[quality]),
    0,
  );
}

/** Solves each spell and times its strikes. With `lean`, it gives up some power to keep the same axes open. */
export function carefulBot({ gift = 'FORECAST', lean = 0 } = {}) {
  return async ({ tension, ticks, opening, living }, question) => {
    if (question.kind === 'gift') return gift;
    if (question.kind === 'spell') return best(question.choices, (spell) => margin(question.law, spell));
    if (question.kind === 'plane') {
      const axes = ['X', 'Y', 'Z', 'W'];
      const most = best(axes, (axis) => living[axis.toLowerCase()]);
      const least = best(axes, (axis) => -living[axis.toLowerCase()]);
      const bias = (plane) => lean * (plane.includes(least) - plane.includes(most));
      return best(question.choices, (plane) => question.roll.planes[plane] + bias(plane));
    }
    const { damage, guards, form, fusion } = question;
    const isSure = damage > (guards[form] ?? Math.max(...guards));
    const isDesperate = tension + 2 * ticks + 6 >= opening.tensionLimit;
    return (isSure && fusion !== 'later') || (isDesperate && (isSure || form === undefined)) ? 'STRIKE' : 'ENDURE';
  };
}

/** Presses Enter at every question. */
export const idleBot = async (_board, { choices }) => choices[0];
