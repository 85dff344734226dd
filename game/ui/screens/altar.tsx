import { useState } from 'preact/hooks';
import { givesBarrier, statusesIn } from '../../model/glossary.js';
import { useGame, useRun, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';
import { MenuHints } from '../parts/key-prompt.js';
import { Menu } from '../parts/menu.js';
import { Card } from './card.js';

function Glossary() {
  const { run, names } = useGame().model;
  const explained = statusesIn(run.offeredSacrifices, run.registry).filter((id) => names.description('statuses', id));
  const hasBarrier = run.offeredSacrifices.some(givesBarrier);
  if (explained.length === 0 && !hasBarrier) return null;
  return (
    <div class="glossary">
      {explained.map((id) => (
        <p key={id}>
          <b>{names.of('statuses', id)}.</b> {names.description('statuses', id)}
        </p>
      ))}
      {hasBarrier && (
        <p>
          <b>Barrier.</b> Takes damage ahead of your health, until the fight ends.
        </p>
      )}
    </div>
  );
}

export function Altar() {
  const { model, actions } = useGame();
  const curtain = useStore(model.curtain);
  const [showsWorking, setShowsWorking] = useState(false);
  // A debug command can change the offer, or its previews, while it is on show.
  useRun(({ offeredSacrifices }) => offeredSacrifices.map(({ id, preview }) => [id, preview.before]));
  if (curtain === 'closed') return null;
  return (
    <Menu label="Altar" class={`altar sheet ${curtain}`} startsBlank>
      <header>
        <h2 class="heading">What will you melt?</h2>
        <p class="aside">
          {curtain === 'open' ? 'Take one. What you lose never grows back.' : 'Be still a moment.'}
          {curtain === 'open' && <span class="roomy"> The less of you is left, the more an altar can pay.</span>}
        </p>
      </header>
      <div class="cards">
        {model.run.offeredSacrifices.map((card) => (
          <Card key={card.id} card={card} showsWorking={showsWorking} />
        ))}
      </div>
      {!showsWorking && <Glossary />}
      <div class="buttons minor" inert={curtain !== 'open'}>
        <Button isOn={showsWorking} onPress={() => setShowsWorking(!showsWorking)}>
          {showsWorking ? 'Hide' : 'Show'} the working
        </Button>
        <Button onPress={() => actions.menu.open('pause')}>Your build</Button>
      </div>
      <MenuHints />
    </Menu>
  );
}
