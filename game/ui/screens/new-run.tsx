import type { Loadout } from 'excalibur-scabbard/core';
import { counted } from '../../model/figures.js';
import { isUnderWay } from '../../model/run-view.js';
import { LONGEST_SEED } from '../../model/seeds.js';
import { useGame, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';
import { MenuHints } from '../parts/key-prompt.js';
import { Menu } from '../parts/menu.js';
import { Backdrop, Icon, Sprite } from '../parts/sprite.js';
import { RankChoice } from './ranks.js';

function LoadoutChoice({ loadout: { id, heals }, isChosen }: { loadout: Loadout; isChosen: boolean }) {
  const { model, actions, pictures } = useGame();
  const charges = heals ?? model.run.registry.player.heal.charges;
  // By key or gamepad, a second press sets off. A pointer has Descend within easy reach.
  const choose = ({ detail: clicks }: MouseEvent) => {
    actions.menu.sound('confirm');
    if (isChosen && clicks === 0) actions.run.begin();
    else actions.run.revise({ loadoutId: id });
  };
  return (
    <button
      type="button"
      class="loadout frame"
      role="radio"
      aria-checked={isChosen}
      data-first={isChosen || undefined}
      onClick={choose}
    >
      <Sprite picture={pictures.knight(1, id)} class="portrait" />
      <span class="loadout-words">
        <b>{model.names.of('loadouts', id)}</b>
        <span>{model.names.description('loadouts', id)}</span>
        <small>
          <Icon name="heal" /> {counted(charges, 'heal', 'heals')}
        </small>
      </span>
      {isChosen && (
        <span class="seal" aria-hidden="true">
          Chosen
        </span>
      )}
    </button>
  );
}

export function NewRun() {
  const { model, actions } = useGame();
  const { seedText, loadoutId } = useStore(model.plan);
  const beginOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or the same press would go on to whichever button has the focus next.
    event.preventDefault();
    actions.run.begin();
  };
  return (
    <Menu label="New run" class="new-run sheet">
      <Backdrop name="title" />
      <h2 class="heading">Choose your candle</h2>
      <div class="loadouts" role="radiogroup" aria-label="Loadout">
        {[...model.run.registry.loadouts.values()].map((loadout) => (
          <LoadoutChoice key={loadout.id} loadout={loadout} isChosen={loadout.id === loadoutId} />
        ))}
      </div>
      <RankChoice />
      <div class="buttons">
        <Button onPress={() => actions.menu.back()}>Back</Button>
        <Button look="primary" isFirst onPress={() => actions.run.begin()}>
          Descend
        </Button>
        <label class="seed-field">
          Seed
          <input
            type="text"
            value={seedText}
            placeholder="random"
            maxLength={LONGEST_SEED}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={({ currentTarget }) => actions.run.revise({ seedText: currentTarget.value })}
            onKeyDown={beginOnEnter}
          />
        </label>
      </div>
      {isUnderWay(model.run) && <p class="aside">A new run ends the one that you have under way.</p>}
      <MenuHints back="Back" />
    </Menu>
  );
}
