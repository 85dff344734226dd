import { seedFromText } from 'excalibur-scabbard/core';
import { duration } from '../../model/figures.js';
import { progressOf } from '../../model/progress.js';
import { isUnderWay } from '../../model/run-view.js';
import { useGame, useStore } from '../game-context.js';
import { Button, FileButton } from '../parts/buttons.js';
import { MenuHints } from '../parts/key-prompt.js';
import { Menu } from '../parts/menu.js';
import { Backdrop, Sprite } from '../parts/sprite.js';

const EMBERS = 14;

const counted = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;

function Record() {
  const { model, pictures } = useGame();
  const { history, lounge } = useStore(model.profile);
  const friend = lounge.selectedId;
  if (history.runs === 0 && !friend) return null;
  return (
    <p class="record">
      <span>
        {friend && <b>{model.names.of('companions', friend)} waits for you</b>}
        {counted(history.runs, 'descent', 'descents')} · {counted(history.victories, 'victory', 'victories')}
        {history.fastestVictoryTicks !== null && ` · best ${duration(history.fastestVictoryTicks)}`}
      </span>
      {friend && <Sprite picture={pictures.companion(friend)} />}
    </p>
  );
}

export function Title() {
  const { model, actions, pictures } = useGame();
  const { run, names } = model;
  const canContinue = isUnderWay(run);
  const linked = useStore(model.invitation);
  // Once the link's run has begun, Continue is the way back into it.
  const invitation =
    linked && !(canContinue && seedFromText(linked.seedText) === run.state.runSeed) ? linked : undefined;
  return (
    <Menu label="Title" class="title">
      <Backdrop name="title" />
      <div class="embers">
        {Array.from({ length: EMBERS }, (_, i) => (
          <span key={i} style={{ '--n': i }} />
        ))}
      </div>
      <div class="title-column">
        <h1 aria-label="Tallow">
          <Sprite picture={pictures.logo()} />
        </h1>
        <p class="motto">The less of you there is, the brighter you burn.</p>
        <nav class="entries" aria-label="Main menu">
          {invitation && (
            <Button look="entry" onPress={() => actions.run.prepare(invitation)}>
              Play the shared seed<small>{invitation.seedText}</small>
            </Button>
          )}
          {canContinue && (
            <Button look="entry" onPress={() => actions.run.resume()}>
              Continue
              <small>{progressOf(run, names)}</small>
            </Button>
          )}
          <Button look="entry" onPress={() => actions.run.prepare()}>
            New run
          </Button>
          <Button look="entry" onPress={() => actions.run.prepareDaily()}>
            Daily run
          </Button>
          <Button look="entry" onPress={() => actions.menu.show('lounge')}>
            Lounge
          </Button>
          <FileButton look="entry" name="replay" onChoose={([file]) => actions.replay.import(file!)}>
            Open a replay
          </FileButton>
          <Button look="entry" onPress={() => actions.menu.open('settings')}>
            Settings
          </Button>
        </nav>
      </div>
      <a class="examples" href="./examples/">
        Scabbard examples
      </a>
      <Record />
      <MenuHints />
    </Menu>
  );
}
