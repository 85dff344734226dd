// The lower part of the screen: the question, with one of its choices under the cursor.
import { bad, bold, cold, dim, gold, good, heading, padEnd, picked } from './ink.js';
import type { Board, Question } from './table.js';

type Asked<Kind> = Extract<Question, { kind: Kind }>;

const FUSION = {
  now: gold('Your ranks are equal: rout it now, and you fuse for a rank and a brick.'),
  later: dim('It is still below your rank. Rout it as an equal, and you fuse.'),
  missed: dim('It has outgrown you, so this one will not fuse.'),
};

/** The arrow marks the choice where there is no colour. */
const marked = (label: string, isPicked: boolean) => (isPicked ? `▸${picked(` ${label} `)}` : `  ${label} `);

function menu(entries: readonly (readonly [label: string, remark: string])[], cursor: number): string[] {
  return entries.map(([label, remark], i) => ` ${cold(i + 1)} ${padEnd(marked(label, i === cursor), 14)} ${remark}`);
}

function strikeView({ opening, foe }: Board, { damage, guards, form, fusion }: Asked<'strike'>, cursor: number) {
  const forms = guards.map((guard, i) => `${opening.forms[i]} ${bold(guard)}`);
  return [
    heading('Strike first?'),
    `Ticks, tension and reflection make a strike of ${gold(bold(damage))}. It must pass the guard.`,
    form === undefined
      ? `The ${foe?.name}'s guard may be: ${forms.join(', ')}.`
      : `${cold('Forecast:')} the ${foe?.name} will be ${opening.forms[form]}, with a guard of ${bold(guards[form]!)}.`,
    FUSION[fusion],
    '',
    ...menu(
      [
        ['Strike', 'A rout spends all your tension. A miss recoils.'],
        ['Endure', 'Cast a spell, and take one more blow.'],
      ],
      cursor,
    ),
  ];
}

function spellView({ law: { terms, thresholds }, choices }: Asked<'spell'>, cursor: number) {
  const spell = choices[cursor]!.split(' ');
  const cells = (values: readonly (string | number)[], ink: (text: string) => string) =>
    values.map((value) => ink(String(value).padStart(11))).join('');
  const qualities = Object.keys(thresholds) as (keyof typeof thresholds)[];
  const rows = spell.map((chosen, index) => {
    const pair = terms.filter((scores) => scores.pair === index);
    const labels = pair.map(({ term }) => padEnd(marked(term, term === chosen), 11)).join('');
    const scores = pair.find(({ term }) => term === chosen)!;
    const other = pair.find(({ term }) => term !== chosen)!;
    const numbers = qualities.map((q) => `${bold(String(scores[q]).padStart(7))} ${dim(`(${other[q]})`)}`).join('');
    return ` ${cold(index + 1)} ${labels}${numbers}`;
  });
  return [
    heading('Cast a spell, to lay a brick'),
    'Swap words until each column adds up to its need. One point short is a strain.',
    dim('In brackets is what the other word would score.'),
    padEnd('', 25) + cells(qualities, dim),
    ...rows,
    padEnd('     needs at least', 25) +
      qualities.map((q) => gold(bold(padEnd(String(thresholds[q]).padStart(7), 11)))).join(''),
  ];
}

function planeView({ foe }: Board, { roll, choices, outlook }: Asked<'plane'>, cursor: number) {
  const dice = (['x', 'y', 'z', 'w'] as const).map((axis) => `${axis.toUpperCase()} ${gold(`[${roll[axis]}]`)}`);
  const entries = Object.values(roll.planes).map((power, i) => {
    const seen = outlook?.[i];
    const sight = seen ? `damage ${padEnd(bad(seen.damage), 4)} reflection ${cold(seen.reflection)}` : '';
    return [choices[i]!, `${padEnd(`${good('■'.repeat(power))} ${power}`, 18)}${sight}`] as const;
  });
  return [
    heading(`The ${foe?.name} attacks for ${roll.impact}: hold a plane`),
    `${dice.join('  ')}   ${dim('The two axes left open gain charge.')}`,
    ...menu(entries, cursor),
  ];
}

function giftView(cursor: number) {
  return [
    heading('You have seen a form: take one gift, for good'),
    '',
    ...menu(
      [
        ['Forecast', "Know the foe's form, and so its guard, before you strike."],
        ['Refraction', "Know each plane's damage and reflection before you hold it."],
      ],
      cursor,
    ),
  ];
}

export function questionView(board: Board, question: Question, cursor: number): string[] {
  switch (question.kind) {
    case 'strike':
      return strikeView(board, question, cursor);
    case 'spell':
      return spellView(question, cursor);
    case 'plane':
      return planeView(board, question, cursor);
    case 'gift':
      return giftView(cursor);
  }
}
