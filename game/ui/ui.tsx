// Tallow's DOM. It reads the model and asks for actions, and changes nothing itself.
import { type FunctionComponent, render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isOutsideCrypt, type Overlay, type Screen, settingsOf } from '../model/model.js';
import { type Game, GameContext, useGame, useStore } from './game-context.js';
import { Hud } from './hud/hud.js';
import { Notices } from './parts/notices.js';
import { Altar } from './screens/altar.js';
import { DebugPanel } from './screens/debug-panel.js';
import { Doors } from './screens/doors.js';
import { History } from './screens/history.js';
import { Lounge } from './screens/lounge.js';
import { NewRun } from './screens/new-run.js';
import { Pause } from './screens/pause.js';
import { Question } from './screens/question.js';
import { Replay } from './screens/replay.js';
import { PastResult, Result } from './screens/result.js';
import { Settings } from './screens/settings.js';
import { Title } from './screens/title.js';
import './styles/index.css';

const SCREENS: Record<Screen, FunctionComponent> = {
  title: Title,
  'new-run': NewRun,
  lounge: Lounge,
  history: History,
  'past-run': PastResult,
  fight: () => null,
  altar: Altar,
  result: Result,
  replay: Replay,
};

const OVERLAYS: Record<Overlay, FunctionComponent> = {
  pause: Pause,
  settings: Settings,
  doors: Doors,
  question: Question,
};

/** Tells the style sheets what is going on, through attributes of the root element. */
function RootAttributes() {
  const { model } = useGame();
  useStore(model.profile);
  useStore(model.systemReducesMotion);
  const attributes = {
    screen: useStore(model.screen),
    place: isOutsideCrypt(model.screen.value) ? 'outside' : 'crypt',
    fight: useStore(model.overlays).length === 0 && ['fight', 'replay'].includes(model.screen.value) ? 'on' : 'off',
    device: useStore(model.device),
    motion: settingsOf(model).reducedMotion ? 'reduced' : 'full',
  };
  useLayoutEffect(() => void Object.assign(document.documentElement.dataset, attributes));
  return null;
}

function App() {
  const { model } = useGame();
  const screen = useStore(model.screen);
  const isCurtainClosed = useStore(model.curtain) === 'closed';
  const Shown = SCREENS[screen];
  return (
    <>
      <RootAttributes />
      <div class="screens">
        {(screen === 'fight' || screen === 'replay' || isCurtainClosed) && <Hud />}
        <Shown />
        {useStore(model.overlays).map((overlay) => {
          const Over = OVERLAYS[overlay];
          return <Over key={overlay} />;
        })}
        <DebugPanel />
      </div>
      <Notices kind="news" />
      <Notices kind="error" />
    </>
  );
}

export function mountUi(root: HTMLElement, game: Game): void {
  render(
    <GameContext.Provider value={game}>
      <App />
    </GameContext.Provider>,
    root,
  );
}
