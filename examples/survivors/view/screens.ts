// What each screen says.
import { feast, spells, statuses, tuning } from '../data/index.js';
import type { Night } from '../model/night.js';
import type { PlayerRecord } from '../record.js';
import { iconOf, pictureOf } from './art.js';
import { countOf, element, timeOf } from './dom.js';
import type { Screen } from './menu.js';
import type { Sounds } from './sounds.js';

const HELP = matchMedia('(pointer: coarse)').matches
  ? 'Drag anywhere to walk. Spells cast themselves.'
  : 'Walk with WASD, the arrows, a stick or a drag. Spells cast themselves. Esc pauses, and M mutes.';

const PARADE = ['king', 'golem', 'beetle', 'skeleton', 'ghost', 'shroom', 'bat', 'slime', 'witchWalking'];

const statusOf = (upgrade: string) => statuses.find(({ id }) => id === upgrade);

function cardsOf(night: Night): Screen['choices'] {
  return night.offer.map((id) => {
    const [status, stacks] = [statusOf(id), night.stacksOf(id)];
    const text = spells[id]?.levels[stacks]!.text ?? status?.description ?? feast.text;
    const pips = status ? '◆'.repeat(stacks + 1) + '◇'.repeat(status.maxStacks - stacks - 1) : '';
    const rank = element('small', stacks === 0 && id in spells ? 'New spell' : pips);
    const label = [iconOf(id), element('b', status?.displayName ?? feast.name), rank, element('span', text)];
    return { label, act: () => night.choose(id) };
  });
}

export function titleScreen(night: Night, { mostKills }: PlayerRecord): Screen {
  const goal =
    night.number === 1
      ? `Survive for ${tuning.nightSeconds / 60} minutes.`
      : `Night ${night.number}: the monsters are tougher.`;
  const best = mostKills > 0 ? ` Your best is ${countOf(mostKills)} slain.` : '';
  const parade = PARADE.map((name) => pictureOf(name));
  return {
    parade,
    title: 'Till Dawn',
    story: `${goal}${best} Choose your first spell.`,
    choices: cardsOf(night),
    note: HELP,
  };
}

export function offerScreen(night: Night): Screen {
  return { title: night.isOfferFromChest ? 'A chest' : `Level ${night.level}`, choices: cardsOf(night) };
}

export function pauseScreen(sounds: Sounds, reopen: () => void): Screen {
  const toggleSound = () => {
    sounds.toggle();
    reopen();
  };
  const choices = [
    { label: ['Resume'], act: () => {} },
    { label: [sounds.isMuted ? 'Turn sound on' : 'Turn sound off'], act: toggleSound },
  ];
  return { title: 'Paused', choices, note: HELP, isPause: true };
}

export function resultScreen(night: Night, isBest: boolean, play: (number: number) => unknown): Screen {
  const { outcome, number, ticks, level, totalKills } = night;
  const isWon = outcome === 'won';
  const tally = [...night.kills]
    .sort(([, a], [, b]) => b - a)
    .map(([id, kills]) =>
      element('li', iconOf(id), element('span', statusOf(id)!.displayName), element('b', countOf(kills))),
    );
  const next = { label: [`On to night ${number + 1}`], act: () => play(number + 1) };
  const again = { label: [isWon ? 'This night again' : 'Try again'], act: () => play(number) };
  const back = { label: [`Back to night ${number - 1}`], act: () => play(number - 1) };
  const feat = isWon ? `You outlasted night ${number}` : `You lasted ${timeOf(ticks)}`;
  return {
    title: isWon ? 'The sun is up' : 'Overrun',
    story: `${feat}, reached level ${level} and slew ${countOf(totalKills)}.${isBest ? ' A new best!' : ''}`,
    tally,
    choices: isWon ? [next, again] : number > 1 ? [again, back] : [again],
  };
}
