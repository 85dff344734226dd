// The only writer, of the model and of the run. This joins its parts; each has a file of its own.
import * as ex from 'excalibur';
import { type Attachment, type Point, Recorder, type SaveStorage, type ScabbardPlugin } from 'excalibur-scabbard';
import type { Actions } from '../model/actions.js';
import { isFighting, type Model } from '../model/model.js';
import { planInLink } from '../model/seeds.js';
import type { Sound } from '../model/sound.js';
import { keepBackups } from './backups.js';
import { keepDebugPanel } from './debug.js';
import type { Edition } from './edition.js';
import { keepHistory } from './history.js';
import { HistoryShelf } from './history-shelf.js';
import { GamepadReader, isStandard } from './input/gamepad.js';
import { listenToKeyboardAndMouse } from './input/keyboard-and-mouse.js';
import { KnightInput } from './input/knight-input.js';
import { PressGuard } from './input/press-guard.js';
import { clickForSecondFingers } from './input/second-finger.js';
import { keepLounge } from './lounge-keeper.js';
import { Messenger, messageOf } from './messenger.js';
import { keepMods, type ModShelf } from './mods.js';
import { keepPace } from './pacing.js';
import { followPackEdits } from './pack-reload.js';
import { Play } from './play.js';
import { SAVE_NAME, Saves } from './saves.js';
import { Screens } from './screens.js';
import { keepSettings } from './settings.js';
import { Theatre } from './theatre.js';
import { watchLessons } from './tutor.js';

interface ControllerOptions {
  readonly model: Model;
  readonly engine: ex.Engine;
  readonly scabbard: ScabbardPlugin;
  readonly attachment: Attachment;
  readonly sound: Sound;
  readonly storage: SaveStorage;
  readonly shelf: ModShelf;
  readonly edition: Edition;
  readonly now: () => number;
}

/** Resolves once the save is loaded. `start` then begins to listen to the player. */
export async function createController(options: ControllerOptions): Promise<{ actions: Actions; start(): void }> {
  const { model, engine, scabbard, attachment, sound, shelf, edition, now } = options;
  const { run } = attachment;
  const latch = scabbard.input;

  // The recorder listens first, so that whatever saves or shows its recording finds it up to date.
  const recorder = new Recorder(run);
  const messenger = new Messenger(model);
  const screens = new Screens(model, sound);
  const pastRuns = new HistoryShelf(model, options.storage);
  const storage = pastRuns.givingWay;
  const saves = new Saves({ model, run, recorder, storage, screens, messenger });
  const play = new Play({ model, run, edition, saves, screens, messenger, now });
  const theatre = new Theatre({ model, attachment, edition, saves, screens, messenger });
  const debug = keepDebugPanel(model, run, scabbard);
  const knight = new KnightInput(model, latch, ({ x, y }: Point) => engine.screen.pageToWorldCoordinates(ex.vec(x, y)));
  const back = () =>
    model.screen.value === 'replay' && model.overlays.value.length === 0 ? theatre.leave() : screens.back();
  attachment.input = () => knight.read();
  keepPace(model, engine, attachment, latch);
  watchLessons(model, run);

  const actions: Actions = {
    menu: {
      show: (screen) => screens.show(screen),
      open: (overlay) => screens.open(overlay),
      back,
      agree: () => screens.agree(),
      dismiss: (topic) => messenger.dismiss(topic),
      sound: (name) => sound.playUi(name),
    },
    run: play,
    settings: keepSettings({ model, screens, messenger, sound }),
    mods: keepMods(model, shelf, screens),
    backups: keepBackups({ model, storage, screens, messenger }),
    history: keepHistory({ model, run, recorder, pastRuns, saves, screens, now }),
    lounge: keepLounge({ model, events: run.events, screens, messenger, sound, now }),
    replay: theatre,
    touch: {
      tilt: (stick) => void (knight.walkStick = stick),
      press: (action) => latch.press(action),
      release: (action) => latch.release(action),
    },
    debug,
  };

  function stepAway(): void {
    if (isFighting(model)) screens.open('pause');
    if (model.playback.value?.isPlaying) theatre.togglePlaying();
    void saves.saveRun();
  }

  function start(): void {
    const guard = new PressGuard(model);
    const { curtain } = screens;
    const listening = { model, latch, knight, curtain, guard, back, toggleDebug: () => debug.toggle() };
    if (matchMedia('(pointer: coarse)').matches) model.device.set('touch');
    guard.listen();
    clickForSecondFingers();
    listenToKeyboardAndMouse(listening);
    new GamepadReader(listening).listen();
    for (const event of ['blur', 'pagehide']) addEventListener(event, stepAway);
    addEventListener('gamepaddisconnected', ({ gamepad }) => isStandard(gamepad) && stepAway());
    document.addEventListener('visibilitychange', () => document.hidden && stepAway());
    addEventListener('storage', ({ key }) => key === SAVE_NAME && saves.noteConflict());
    addEventListener('beforeunload', (event) => saves.isBehind && event.preventDefault());
    if (import.meta.hot) followPackEdits(import.meta.hot, { model, run, play, saves, messenger });
    const { plan, replay, problem } = edition.errand;
    if (plan) play.beginWith(plan);
    if (replay) theatre.showAlone(replay);
    if (problem) messenger.error('replay', problem);
  }

  await pastRuns.load();
  await (edition.errand.replay ? saves.readProfile() : saves.load());
  try {
    model.invitation.set(planInLink(location.href));
  } catch (error) {
    messenger.error('link', messageOf(error));
  }
  return { actions, start };
}
