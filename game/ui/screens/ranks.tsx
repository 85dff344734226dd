import { useState } from 'preact/hooks';
import { isWon, openRanks, rankAfter } from '../../model/ranks.js';
import { useGame, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';
import { Icon } from '../parts/sprite.js';

/** A rank that is shut can be looked at, and says what opens it. */
export function RankChoice() {
  const { model, actions } = useGame();
  const { names } = model;
  const { registry } = model.run;
  const profile = useStore(model.profile);
  const { rankId } = useStore(model.plan);
  const [lookedAt, lookAt] = useState<string>();
  const ranks = [...registry.ranks.values()];
  if (ranks.length < 2) return null;
  const open = openRanks(registry, profile);
  const index = ranks.findIndex(({ id }) => id === (lookedAt ?? rankId));
  const shown = ranks[index]!;
  return (
    <div class="ranks">
      <div role="radiogroup" aria-label="Rank">
        {ranks.map((rank) => {
          const { id } = rank;
          const isOpen = open.includes(rank);
          const choose = () => {
            actions.menu.sound(isOpen ? 'confirm' : 'refuse');
            lookAt(id);
            if (isOpen) actions.run.revise({ rankId: id });
          };
          return (
            <button
              key={id}
              type="button"
              class="rank button"
              role="radio"
              aria-checked={id === rankId}
              aria-disabled={!isOpen}
              onClick={choose}
              onFocus={() => lookAt(id)}
              onBlur={() => lookAt(undefined)}
            >
              <Icon name={isOpen ? id : 'lock'} />
              <span class="rank-name">{names.of('ranks', id)}</span>
              {isWon(registry, profile, rank) && <span class="rank-won" role="img" aria-label="won" />}
            </button>
          );
        })}
      </div>
      <p class="aside" aria-live="polite">
        <b>{names.of('ranks', shown.id)}.</b>{' '}
        {open.includes(shown)
          ? names.description('ranks', shown.id)
          : `Win at ${names.of('ranks', ranks[index - 1]!.id)} to open it.`}
      </p>
    </div>
  );
}

/** After a victory: the rank that it has opened, if there is a higher one. */
export function NextRank() {
  const { model, actions } = useGame();
  const { run, names } = model;
  const next = rankAfter(run.registry, run.rank);
  if (!next) return null;
  return (
    <div class="next-rank">
      <Icon name={next.id} />
      <p>
        <b>{names.of('ranks', next.id)} is open.</b> {names.description('ranks', next.id)}
      </p>
      <Button onPress={() => actions.run.prepare({ rankId: next.id })}>Go deeper</Button>
    </div>
  );
}
