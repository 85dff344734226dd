import * as ex from 'excalibur';
import { combatOf, ScabbardPlugin, seedFromText, servicesOf } from 'excalibur-scabbard';
import { createCommands } from './controller/commands.js';
import { Gestures } from './controller/gestures.js';
import { Campaign } from './model/campaign.js';
import { Hud } from './ui/hud.js';
import { BoardView } from './view/board-view.js';
import { playSounds } from './view/sounds.js';

const query = new URLSearchParams(location.search);
const scabbard = new ScabbardPlugin({ seed: seedFromText(query.get('seed') ?? `${Date.now()}`) });
scabbard.showBoxes = scabbard.showProfiler = query.has('debug');
const engine = new ex.Engine({
  canvasElementId: 'game',
  displayMode: ex.DisplayMode.FillContainer,
  // Every picture has soft edges of its own.
  antialiasing: { multiSampleAntialiasing: false, filtering: ex.ImageFiltering.Blended },
  suppressPlayButton: true,
  suppressConsoleBootMessage: true,
  plugins: [scabbard],
});
await engine.start();

const { run, rng } = servicesOf(engine);
const combat = combatOf(engine.currentScene);
const campaign = new Campaign({ world: combat.world, resolver: run.resolver, rng });
combat.on('pretick', () => campaign.beginTick());
combat.on('posttick', () => campaign.endTick());

engine.add(new BoardView(campaign));
playSounds(campaign);
new Gestures(campaign, engine);
const hud = new Hud(campaign, createCommands(campaign, engine));
engine.on('postframe', () => hud.update());
