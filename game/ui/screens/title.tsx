import { counted, duration } from '../../model/figures.js';
import { presentPlanOf } from '../../model/model.js';
import { progressOf } from '../../model/progress.js';
import { isUnderWay } from '../../model/run-view.js';
import { isSameRun } from '../../model/seeds.js';
import { useGame, useStore } from '../game-context.js';
import { Button, FileButton } from '../parts/buttons.js';
import { MenuHints } from '../parts/key-prompt.js';
import { Menu } from '../parts/menu.js';
import { Backdrop, Sprite } from '../parts/sprite.js';

const EMBERS = 14;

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
  const invitation = linked && !(canContinue && isSameRun(linked, presentPlanOf(model))) ? linked : undefined;
  const loadoutId = invitation?.loadoutId;
  const loadout = loadoutId && run.registry.loadouts.has(loadoutId) ? `${names.of('loadouts', loadoutId)} · ` : '';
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
              Play the shared seed
              <small>
                {loadout}
                {invitation.seedText}
              </small>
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
          <Button look="entry" onPress={() => actions.menu.show('history')}>
            History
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
