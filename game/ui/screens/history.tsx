import { duration, percent } from '../../model/figures.js';
import { MOST_PAST_RUNS, type PastRun } from '../../model/past-runs.js';
import { useGame, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';
import { MenuHints } from '../parts/key-prompt.js';
import { Menu } from '../parts/menu.js';
import { Backdrop, Icon, Sprite } from '../parts/sprite.js';
import { epitaphOf, headlineOf } from './result.js';

const WHEN: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' };

function Entry({ past }: { past: PastRun }) {
  const { model, actions, pictures } = useGame();
  const { outcome, loadout, rank, ticks, cards, endedAt, replay } = past;
  const open = () => {
    actions.menu.sound('confirm');
    actions.history.open(past);
  };
  return (
    <button
      type="button"
      class={`past-run ${outcome}`}
      data-first={past === model.shownRun.value || undefined}
      onClick={open}
    >
      <Icon name={outcome === 'victory' ? 'flame' : 'skull'} />
      <span class="past-run-words">
        <b>{headlineOf(past)}</b>
        <small>{outcome === 'victory' ? `Came through, ${percent(past.integrity, 1)} whole` : epitaphOf(past)}</small>
      </span>
      <span class="past-run-cards">
        {cards.map(({ id, tags }) => (
          <Sprite key={id} picture={pictures.emblem(id, tags)} />
        ))}
      </span>
      <span class="past-run-words">
        <span>{[loadout?.name, rank?.name, duration(ticks)].filter(Boolean).join(' · ')}</span>
        <small>
          {!replay && 'No replay · '}
          {new Date(endedAt).toLocaleString(undefined, WHEN)}
        </small>
      </span>
    </button>
  );
}

export function History() {
  const { model, actions } = useGame();
  const runs = useStore(model.pastRuns);
  const warning = useStore(model.historyWarning);
  return (
    <Menu label="History" class="history sheet">
      <Backdrop name="title" />
      <h2 class="heading">History</h2>
      <div class="panel frame">
        {warning && <p class="problems">{warning}</p>}
        {runs.length === 0 && (
          <p class="prose">Your last {MOST_PAST_RUNS} descents will be here, each with its result and its replay.</p>
        )}
        <div class="past-runs">
          {runs.map((past) => (
            <Entry key={past} past={past} />
          ))}
        </div>
      </div>
      <div class="buttons">
        <Button onPress={() => actions.menu.back()}>Back</Button>
        {(runs.length > 0 || warning) && <Button onPress={() => actions.history.clear()}>Clear the history</Button>}
      </div>
      <MenuHints back="Back" />
    </Menu>
  );
}
