import { duration } from '../../model/figures.js';
import { presentPlanOf, seedTextOf } from '../../model/model.js';
import { cardsOf } from '../../model/past-runs.js';
import { useGame } from '../game-context.js';
import { CardList, Restraint, StatList } from '../parts/build.js';
import { Button } from '../parts/buttons.js';
import { MenuHints } from '../parts/key-prompt.js';
import { Menu } from '../parts/menu.js';
import { Sprite } from '../parts/sprite.js';

export function Pause() {
  const { model, actions, pictures } = useGame();
  const { state, loadout, rank, tick } = model.run;
  return (
    <Menu label="Paused" class="pause sheet" overlay="pause">
      <div class="pause-columns">
        <div>
          <h2 class="heading">Paused</h2>
          <nav class="entries" aria-label="Pause menu">
            <Button look="entry" onPress={() => actions.menu.back()}>
              Resume
            </Button>
            <Button look="entry" onPress={() => actions.menu.open('settings')}>
              Settings
            </Button>
            <Button look="entry" onPress={() => actions.run.copyLink(presentPlanOf(model))}>
              Copy seed link
            </Button>
            <Button look="entry" onPress={() => actions.run.restart({ sameSeed: true })}>
              Start over
            </Button>
            <Button look="entry" onPress={() => actions.run.saveAndQuit()}>
              Save and quit
            </Button>
          </nav>
        </div>
        <section class="panel frame build" aria-label="Your build">
          <div class="build-scroll" tabIndex={0} data-scroll>
            <div class="build-top">
              <header>
                <Sprite picture={pictures.knight(state.integrity, loadout?.id)} />
                <div>
                  <h3>{loadout ? model.names.of('loadouts', loadout.id) : 'The knight'}</h3>
                  <p class="aside">
                    {rank && `${model.names.of('ranks', rank.id)} · `}
                    Seed <span class="seed">{seedTextOf(model)}</span> · {duration(tick)}
                  </p>
                </div>
              </header>
              <StatList />
            </div>
            <div class="restraints">
              {state.structuralLocks.map((id) => (
                <Restraint key={id} kind="locks" id={id} />
              ))}
              {state.actionTaxes.map((id) => (
                <Restraint key={id} kind="taxes" id={id} />
              ))}
            </div>
            <h4 class="rule">Sacrifices</h4>
            <CardList cards={cardsOf(model.run, model.names)} integrity={state.integrity} />
          </div>
        </section>
      </div>
      <MenuHints back="Resume" />
    </Menu>
  );
}
