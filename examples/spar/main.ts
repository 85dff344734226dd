import * as ex from 'excalibur';
import { combatOf, CombatPlugin } from 'excalibur-scabbard/hits';
import { bindControls, readAlone, readSeat } from './controls.js';
import { Bot, type Level } from './rules/bot.js';
import { Match } from './rules/match.js';
import type { Input, Seat } from './rules/state.js';
import { images } from './view/art.js';
import { Hud } from './view/hud.js';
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

function begin(mode: keyof typeof MODES): void {
  match.load(newMatch);
  players = MODES[mode]();
  isDemo = hud.hidden = mode === 'demo';
}

const menu = new Menu(input, begin);

combatOf(engine.currentScene).on('pretick', () => {
  if (input.wasPressed('mute')) sounds.isMuted = !sounds.isMuted;
  if (input.wasPressed('boxes')) stage.showsBoxes = !stage.showsBoxes;
  menu.update();
  if (menu.isOpen && !isDemo) return;
  if (isDemo && match.state.phase === 'matchOver') begin('demo');

  const events = match.step(players.map((player) => player()));
  for (const view of isDemo ? [stage] : [stage, hud, sounds]) view.update(events);
});
