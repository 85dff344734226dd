// The screens that are not a question.
import type { Calculation } from 'excalibur-scabbard/core';
import { boardView } from './board-view.js';
import type { Ending } from './game.js';
import { bad, bold, cold, dim, eerie, gold, heading, wrap } from './ink.js';

export function helpPage(): string[] {
  return [
    gold(bold('D U E L')),
    '',
    `You are the ${cold('Raven')}, under a curse. Lay a road of ${gold('bricks')} to the castle, while`,
    `a ${eerie('Shade')} hunts you. ${bad('Tension')} is your wound and your weapon: fill the gauge,`,
    'and you break.',
    '',
    heading('Each round'),
    `${bold('Strike')}  Give back all your tension, if you dare. A strike above the Shade's`,
    '        guard routs it and ends the round. Its guard depends on a form that',
    '        you cannot see, and grows every round, so do not linger.',
    `${bold('Cast')}    Pick three words that meet the law, and a brick is laid.`,
    `${bold('Defend')}  Four dice fall. Hold two: the higher they are, the less gets in.`,
    '',
    heading('Worth knowing'),
    `${bold('Fusion')}      The Shade gains a rank each round. Rout it at your own rank, and`,
    '            you gain a rank and a brick. Rank makes spells easier.',
    `${bold('Reflection')}  Leave the same axes open again and again, and your strikes grow`,
    '            stronger at no cost in tension. You will need that near the end.',
    `${bold('Ticks')}       Each round since the last rout makes the next blow strain more.`,
  ];
}

export function workingPage({ scene, relation, equation, steps, verdict }: Calculation, title: string): string[] {
  return [
    heading(title),
    '',
    ...wrap(scene).map(bold),
    ...wrap(relation),
    '',
    ...wrap(equation).map(cold),
    '',
    ...steps.map((step) => `  ${step}`),
    '',
    ...wrap(verdict).map(gold),
  ];
}

const TITLES = {
  castle: 'The castle is reached',
  broken: 'The Raven breaks',
  unfinished: 'The game is left unfinished',
};

export function endingPage({ outcome, board }: Ending): string[] {
  const { round, raven, journey, journal, seed } = board;
  return [
    ...boardView(board),
    heading(TITLES[outcome]),
    `Round ${bold(round)}, brick ${bold(journey.roadBricks)}, rank ${bold(raven.rank)}: ${raven.name}.`,
    dim(`Journal: epoch ${journal.epoch}, head ${journal.head}.`),
    dim(`The same road again: npm run duel -- --seed ${seed}`),
  ];
}
