import type { Route } from 'excalibur-scabbard/core';
import { useId } from 'preact/hooks';
import { counted } from '../../model/figures.js';
import { floorOf } from '../../model/progress.js';
import { useGame, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';
import { MenuHints } from '../parts/key-prompt.js';
import { Menu } from '../parts/menu.js';
import { Icon, Sprite } from '../parts/sprite.js';

function Door({ route: { id, look = id } }: { route: Route }) {
  const { model, actions, pictures } = useGame();
  const name = model.names.of('routes', id);
  const textId = useId();
  return (
    <button
      type="button"
      class="door frame"
      aria-label={name}
      aria-describedby={textId}
      onClick={() => actions.run.chooseDoor(id)}
    >
      <Sprite picture={pictures.door(look)} />
      <b>{name}</b>
      <span id={textId}>{model.names.description('routes', id)}</span>
    </button>
  );
}

/** The card is only held until a door is chosen, so the player can still go back for another. */
export function Doors() {
  const { model, actions } = useGame();
  const { run, names } = model;
  const cardId = useStore(model.heldCardId);
  const card = run.offeredSacrifices.find(({ id }) => id === cardId);
  const { stages } = run.registry;
  const next = run.stage && stages[stages.indexOf(run.stage) + 1];
  if (!card || !next) return null;
  const boss = next.kind === 'boss' && next.boss;
  const { currentHp, maxHp } = card.preview.after;
  const heals = run.player?.heals ?? 0;
  return (
    <Menu label="Doors" class="doors sheet" overlay="doors" startsBlank>
      <header>
        <h2 class="heading">Which way?</h2>
        <p class="aside">
          {boss
            ? `${names.of('bosses', boss)} waits behind both.`
            : `${names.floor(floorOf(run.registry, next))} lies ahead.`}
        </p>
      </header>
      <div class="door-row">
        {run.doors.map((route) => (
          <Door key={route.id} route={route} />
        ))}
      </div>
      <div class="buttons minor">
        <p class="carried">
          <span>
            <Icon name="hp" /> {Math.min(Math.ceil(currentHp), Math.round(maxHp))}/{Math.round(maxHp)}
          </span>
          <span>
            <Icon name="heal" /> {counted(heals, 'heal', 'heals')}
          </span>
          <span>
            You take <b>{names.of('sacrifices', card.id)}</b>
          </span>
        </p>
        <Button onPress={() => actions.menu.back()}>Back to the cards</Button>
      </div>
      <MenuHints back="Back" />
    </Menu>
  );
}
