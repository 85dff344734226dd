import { useState } from 'preact/hooks';
import { useGame, useRun, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';

const DAMAGE = 25;

function Readout() {
  const text = useRun(({ phase, stage, tick, liveEnemies }) => {
    return `${phase} ${stage?.id ?? ''}\ntick ${tick} · ${liveEnemies.length} alive`;
  });
  return <code>{text}</code>;
}

export function DebugPanel() {
  const { model, actions } = useGame();
  const { debug } = actions;
  const { isOpen, showsBoxes, showsProfiler, answer } = useStore(model.debug);
  const [cardId, setCardId] = useState('');
  if (!isOpen) return null;
  return (
    <aside class="debug frame" aria-label="Debug panel">
      <Readout />
      <div class="buttons minor">
        <Button onPress={() => debug.heal()}>Heal</Button>
        <Button onPress={() => debug.damage(DAMAGE)}>Take {DAMAGE}</Button>
        <Button onPress={() => debug.spawn()}>Spawn</Button>
        <Button onPress={() => debug.beginBoss()}>Next boss</Button>
        <select aria-label="Card" value={cardId} onChange={({ currentTarget }) => setCardId(currentTarget.value)}>
          <option value="">The first card that fits</option>
          {[...model.run.registry.sacrifices.keys()].map((id) => (
            <option key={id} value={id}>
              {model.names.of('sacrifices', id)}
            </option>
          ))}
        </select>
        <Button onPress={() => debug.previewCard(cardId || undefined)}>Preview card</Button>
        <Button onPress={() => debug.applyCard(cardId || undefined)}>Apply card</Button>
        <Button isOn={showsBoxes} onPress={() => debug.toggleBoxes()}>
          Boxes
        </Button>
        <Button isOn={showsProfiler} onPress={() => debug.toggleProfiler()}>
          Profiler
        </Button>
        <Button onPress={() => debug.toggle()}>Close</Button>
      </div>
      <output>{answer}</output>
    </aside>
  );
}
