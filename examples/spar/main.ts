import * as ex from 'excalibur';
import { combatOf, CombatPlugin } from 'excalibur-scabbard/hits';
import { bindControls, readAlone, readSeat } from './controls.js';
import { addressOf, newRoomName, putRoomInLink, roomInLink } from './online/link.js';
import { Visit } from './online/visit.js';
import { Bot, type Level } from './rules/bot.js';
import { Match } from './rules/match.js';
import { IDLE_INPUT, type Input, type Seat, type SparEvent } from './rules/state.js';
import { images } from './view/art.js';
import { Hud } from './view/hud.js';
import { Lobby } from './view/lobby.js';
import { Menu } from './view/menu.js';
import { Sounds } from './view/sounds.js';
import { Stage } from './view/stage.js';

// The plugin gives the ticks and their input. The fight itself is the match's own headless Combat.
const scabbard = new CombatPlugin();
const { input } = scabbard;
const engine = new ex.Engine({
  canvasElementId: 'game',
  width: 320,
  height: 180,
  backgroundColor: ex.Color.Transparent,
  antialiasing: false,
  suppressHiDPIScaling: true,
  plugins: [scabbard],
});
bindControls(input);
const [match] = await Promise.all([Match.create(), ...images.map((image) => image.load())]);
await engine.start();

const stage = new Stage(engine.currentScene, match);
const hud = new Hud(match);
const sounds = new Sounds(match);
const newMatch = match.save();

type Player = () => Input;

function computer(seat: Seat, level: Level): Player {
  const bot = new Bot(match, seat, Date.now() % 2 ** 32, level);
  return () => bot.decide();
}

/** Who plays each seat. The demo runs behind the title. */
const MODES = {
  demo: () => [computer(0, 'hard'), computer(1, 'hard')],
  easy: () => [() => readAlone(input), computer(1, 'easy')],
  hard: () => [() => readAlone(input), computer(1, 'hard')],
  versus: () => [() => readSeat(input, 0), () => readSeat(input, 1)],
} satisfies Record<string, () => Player[]>;

let isDemo = true;
let players = MODES.demo();
/** While it is set, the room's match is played instead. */
let visit: Visit | undefined;

function begin(mode: keyof typeof MODES): void {
  void visit?.leave();
  visit = undefined;
  putRoomInLink(undefined);
  match.load(newMatch);
  players = MODES[mode]();
  isDemo = hud.hidden = mode === 'demo';
  if (isDemo) menu.openAsTitle();
}

async function enter(room: string): Promise<void> {
  // The old seat must be free first, or one who comes back would only watch.
  const old = visit;
  await old?.leave();
  if (visit !== old) return;
  putRoomInLink(room);
  const restart = () => match.load(newMatch);
  restart();
  visit = new Visit({ url: addressOf(room), match, restart, tickHidden: () => playOnline(IDLE_INPUT) });
  isDemo = hud.hidden = false;
  menu.close();
}

function followLink(): void {
  const room = roomInLink();
  if (room) void enter(room);
  else begin('demo');
}

function show(events: readonly SparEvent[]): void {
  for (const view of isDemo || lobby.isOpen ? [stage] : [stage, hud, sounds]) view.update(events);
}

function playOnline(held: Input): void {
  show(visit!.tick(held));
}

const menu = new Menu(input, (mode) => (mode === 'online' ? void enter(newRoomName()) : begin(mode)));
const lobby = new Lobby(input, { rejoin: followLink, leave: () => begin('demo') });
addEventListener('hashchange', followLink);
// The other player's game cannot be paused.
addEventListener('blur', () => visit ?? menu.open());
followLink();

combatOf(engine.currentScene).on('pretick', () => {
  if (input.wasPressed('mute')) sounds.isMuted = !sounds.isMuted;
  if (input.wasPressed('boxes')) stage.showsBoxes = !stage.showsBoxes;
  const wasMenuOpen = menu.isOpen;
  menu.update();
  if (!wasMenuOpen) lobby.workButtons();
  lobby.update(visit);
  if (visit) return playOnline(menu.isOpen ? IDLE_INPUT : readAlone(input));
  if (menu.isOpen && !isDemo) return;
  if (isDemo && match.state.phase === 'matchOver') begin('demo');
  show(match.step(players.map((player) => player())));
});
