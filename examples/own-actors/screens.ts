import type { OfferedSacrifice, RunCoordinator } from 'excalibur-scabbard';
import type { Harvest } from './harvest.js';

const dialog = document.querySelector('dialog')!;

function ask(title: string, choices: [label: string, choose: () => void][]): void {
  const buttons = choices.map(([label, choose]) => {
    const button = document.createElement('button');
    button.textContent = label;
    button.onclick = () => {
      dialog.close();
      choose();
    };
    return button;
  });
  dialog.querySelector('h2')!.textContent = title;
  dialog.querySelector('#choices')!.replaceChildren(...buttons);
  dialog.showModal();
}

function describe({ displayName, shortText, preview: { before, after } }: OfferedSacrifice): string {
  const change = (stat: 'maxHp' | 'dpsEstimate') => `${Math.round(before[stat])} → ${Math.round(after[stat])}`;
  return `${displayName}\n${shortText}\n\nMax HP ${change('maxHp')}\nDPS ${change('dpsEstimate')}`;
}

/** The altar and the result. */
export function showScreens(run: RunCoordinator<Harvest>): void {
  run.on('sacrifice_offered', ({ offer }) =>
    ask(
      'What will you give up?',
      offer.map((offered) => [describe(offered), () => run.confirmSacrifice(offered)]),
    ),
  );
  run.on('run_finished', ({ outcome }) =>
    ask(outcome === 'victory' ? 'The field is safe' : 'The crows have won', [['Again', () => run.restartRun(false)]]),
  );
}

export function showStatus({ stage, state, liveEnemies }: RunCoordinator<Harvest>): void {
  const hp = `${Math.round(state.currentHp)}/${Math.round(state.maxHp)} HP`;
  document.querySelector('#status')!.textContent =
    `${stage?.displayName ?? 'Altar'} · ${hp} · ${liveEnemies.length} crows`;
}
