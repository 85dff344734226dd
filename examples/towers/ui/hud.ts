import { levels, text } from '../data/index.js';
import type { Campaign } from '../model/campaign.js';

interface Commands {
  open(levelIndex: number): void;
  togglePause(): void;
  toggleSpeed(): void;
  toggleSound(): void;
}

const byId = (id: string) => document.getElementById(id)!;
const clockOf = (seconds: number) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;

/** Only on a change, or a screen reader would say it again each frame. */
function write(element: HTMLElement, words: string): void {
  if (element.textContent !== words) element.textContent = words;
}

/** The bar, the hint and the card that a pause or an ending shows. */
export class Hud {
  readonly #campaign: Campaign;
  readonly #levelButtons: HTMLButtonElement[];

  constructor(campaign: Campaign, commands: Commands) {
    this.#campaign = campaign;
    this.#levelButtons = levels.map(({ name }, i) =>
      Object.assign(document.createElement('button'), {
        textContent: `${i + 1}`,
        title: name,
        ariaLabel: `Level ${i + 1}: ${name}`,
        onclick: () => commands.open(i),
      }),
    );
    byId('levels').append(...this.#levelButtons);
    byId('pause').onclick = byId('resume').onclick = () => commands.togglePause();
    byId('fast').onclick = () => commands.toggleSpeed();
    byId('sound').onclick = () => commands.toggleSound();
    byId('again').onclick = () => commands.open(campaign.levelIndex);
    byId('next').onclick = () => commands.open(campaign.levelIndex + 1);
    addEventListener('keydown', ({ key }) => key === 'Escape' && commands.togglePause());
  }

  update(): void {
    const { match, lesson, levelIndex, bestTimes, seconds, isFast, isMuted } = this.#campaign;
    write(byId('name'), match.level.name);
    write(byId('clock'), clockOf(seconds));
    write(byId('hint'), lesson ? text.lessons[lesson] : match.level.advice);
    byId('waiting').hidden = this.#campaign.hasBegun;
    byId('fast').ariaPressed = `${isFast}`;
    byId('sound').ariaPressed = `${!isMuted}`;
    for (const [i, button] of this.#levelButtons.entries()) {
      button.ariaCurrent = `${i === levelIndex}`;
      button.classList.toggle('won', bestTimes.has(i));
    }
    for (const side of ['player', 'nobody', 'ai']) {
      const held = match.factories.filter(({ owner }) => owner === side);
      byId(`share-${side}`).style.flexGrow = `${held.length}`;
    }
    this.#updateCard();
  }

  #updateCard(): void {
    const { match, levelIndex, bestTimes, seconds, isPaused } = this.#campaign;
    const card = byId('card');
    const isOpening = card.hidden;
    card.hidden = !isPaused && !match.winner;
    if (card.hidden || !isOpening) return;
    const hasWon = match.winner === 'player';
    const isLast = levelIndex === levels.length - 1;
    const { title, body } = isPaused ? text.paused : !hasWon ? text.lost : isLast ? text.wonAll : text.won;
    card.dataset.winner = match.winner ?? '';
    write(byId('title'), title);
    write(byId('body'), body);
    write(byId('times'), hasWon ? `Time ${clockOf(seconds)} · Best ${clockOf(bestTimes.get(levelIndex)!)}` : '');
    byId('resume').hidden = !isPaused;
    byId('next').hidden = !hasWon || isLast;
    card.querySelector<HTMLElement>('button:not([hidden])')!.focus();
  }
}
