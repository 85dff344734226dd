import { useEffect, useState } from 'preact/hooks';
import { CHAPTER_BONDS, chaptersOpen, type Guest, guestOf, waitForBond } from '../../model/lounge.js';
import { useGame, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';
import { MenuHints } from '../parts/key-prompt.js';
import { Menu } from '../parts/menu.js';
import { Backdrop, Icon, Sprite } from '../parts/sprite.js';

const MINUTE_MS = 60_000;
const CLOCK_CHECK_MS = 1000;

function BondWait({ guest }: { guest: Guest }) {
  const { now } = useGame();
  const [, setTime] = useState(now);
  useEffect(() => {
    const timer = setInterval(() => setTime(now()), CLOCK_CHECK_MS);
    return () => clearInterval(timer);
  }, [now]);
  const minutes = Math.ceil(waitForBond(guest, now()) / MINUTE_MS);
  return (
    <span class="aside">{minutes === 0 ? 'A visit now will deepen it.' : `It can deepen in ${minutes} min.`}</span>
  );
}

function Story({ guest }: { guest: Guest }) {
  const { model, actions } = useGame();
  const { id, bond, chaptersRead } = guest;
  const [reading, setReading] = useState<number>();
  const read = (index: number) => {
    setReading(index === reading ? undefined : index);
    actions.lounge.read(id, index);
  };
  return (
    <section class="panel frame story" aria-label={model.names.of('companions', id)}>
      <h3>{model.names.of('companions', id)}</h3>
      <p class="prose" aria-live="polite">
        {reading === undefined
          ? (model.names.description('companions', id) ?? 'Freed from the crypt, and glad of the fire.')
          : model.names.chapter(id, reading).text}
      </p>
      <p class="bond">
        <Icon name="bond" />
        <b>Bond {bond}</b>
        <BondWait guest={guest} />
      </p>
      <div class="chapters">
        {CHAPTER_BONDS.map((needed, index) =>
          index < chaptersOpen(guest) ? (
            <Button key={needed} isOn={index === reading} onPress={() => read(index)}>
              {model.names.chapter(id, index).title}
              <small>{chaptersRead.includes(index) ? 'Read' : 'New'}</small>
            </Button>
          ) : (
            <p key={needed} class="sealed">
              Chapter {index + 1}
              <small>Opens at bond {needed}</small>
            </p>
          ),
        )}
      </div>
      <div class="buttons">
        <Button look="primary" onPress={() => actions.lounge.visit(id)}>
          Visit
        </Button>
        <Button onPress={() => actions.lounge.release(id)}>Release</Button>
      </div>
    </section>
  );
}

export function Lounge() {
  const { model, actions, pictures } = useGame();
  const { names, run } = model;
  const { lounge } = useStore(model.profile);
  const selected = guestOf(lounge, lounge.selectedId);
  const captives = [...run.registry.companions.values()].filter(({ id }) => !guestOf(lounge, id));
  return (
    <Menu label="Lounge" class="lounge sheet">
      <Backdrop name="lounge" />
      <h2 class="heading">The lounge</h2>
      <div class="lounge-columns">
        <div class="guests">
          {lounge.guests.map(({ id }) => (
            <button
              key={id}
              type="button"
              class="guest"
              aria-pressed={id === lounge.selectedId}
              data-first={id === lounge.selectedId || undefined}
              onClick={() => actions.lounge.select(id)}
            >
              <Sprite picture={pictures.companion(id)} />
              <span class="frame">
                <b>{names.of('companions', id)}</b>
                <small>{id === lounge.selectedId ? 'At your side' : 'By the fire'}</small>
              </span>
            </button>
          ))}
          {captives.map(({ id, freedBy }) => (
            <p key={id} class="guest captive">
              <Sprite picture={pictures.companion(id)} />
              <span class="frame">
                <b>Captive</b>
                <small>Held by {names.of('bosses', freedBy)}</small>
              </span>
            </p>
          ))}
        </div>
        {selected ? (
          <Story key={selected.id} guest={selected} />
        ) : (
          <p class="panel frame prose">
            The fire burns for nobody yet. Each boss keeps a captive: defeat it, and they will wait for you here.
          </p>
        )}
      </div>
      <div class="buttons">
        <Button onPress={() => actions.menu.back()}>Back</Button>
      </div>
      <MenuHints back="Back" />
    </Menu>
  );
}
