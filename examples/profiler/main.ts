import * as ex from 'excalibur';
import { BrowserProfiler, ScabbardPlugin } from 'excalibur-scabbard';
import { basePack } from 'excalibur-scabbard/packs';
import { createCharts } from './charts.js';
import { Controls } from './controls.js';
import { LOADS } from './loads/index.js';
import { BURN } from './loads/load.js';
import { hasFailed, largestCrowd, TRIAL } from './search.js';
import { Stage } from './stage.js';

const byId = <E extends HTMLElement>(id: string) => document.getElementById(id) as E;
const isChecked = (id: string) => byId<HTMLInputElement>(id).checked;

const manifest = { id: 'profiler', version: '1.0.0', engine: '*', dependencies: { base: '*' } };
const profiler = new BrowserProfiler({ window: 300 });
const scabbard = new ScabbardPlugin({ packs: [basePack, { manifest, statuses: [BURN] }] });
scabbard.profiler = profiler;
// On a phone it would hide the crowd.
scabbard.showProfiler = byId<HTMLInputElement>('overlay').checked = innerWidth > 800;
const engine = new ex.Engine({
  canvasElementId: 'game',
  displayMode: ex.DisplayMode.FillContainer,
  backgroundColor: ex.Color.fromHex('#171b25'),
  antialiasing: { multiSampleAntialiasing: false },
  pointerScope: ex.PointerScope.Canvas,
  scrollPreventionMode: ex.ScrollPreventionMode.None,
  suppressPlayButton: true,
  suppressConsoleBootMessage: true,
  plugins: [scabbard],
});
await engine.start();

const stage = new Stage(engine, profiler);
const play = (settings = controls.settings) => stage.play(controls.loadId, settings);
const controls = new Controls(document.forms[0]!, () => void play());
await play();

const redrawCharts = createCharts(byId('times'), byId('counts'));
setInterval(() => redrawCharts(profiler.history()), 500);
for (const id of ['drawn', 'instanced'])
  byId(id).onchange = () => stage.setDrawing(isChecked('drawn'), isChecked('instanced'));
byId('overlay').onchange = () => (scabbard.showProfiler = isChecked('overlay'));

let search: AbortController | undefined;

async function holds(enemies: number, signal: AbortSignal): Promise<boolean> {
  byId('status').textContent = `Trying ${enemies.toLocaleString('en')}…`;
  controls.setEnemies(enemies);
  await play({ ...controls.settings, enemies });
  for (let tick = 1; tick <= TRIAL.settling + TRIAL.timed; tick++) {
    await stage.nextTick();
    signal.throwIfAborted();
    if (tick === TRIAL.settling) profiler.reset();
    else if (tick > TRIAL.settling && hasFailed(profiler.history())) return false;
  }
  return true;
}

async function findLargestCrowd(signal: AbortSignal): Promise<void> {
  const { name, maxEnemies } = LOADS[controls.loadId];
  const { projectiles, triggers } = controls.settings;
  const found = await largestCrowd((enemies) => holds(enemies, signal), maxEnemies);
  const crowd =
    found === 0 ? 'no crowd held' : `${found.toLocaleString('en')} enemies${found < maxEnemies ? '' : ', the limit'}`;
  const drawn = controls.loadId === 'units' && isChecked('instanced') ? 'drawn instanced' : 'drawn';
  const terms = `${projectiles} projectiles, ${triggers} triggers, ${isChecked('drawn') ? drawn : 'not drawn'}`;
  const line = document.createElement('li');
  line.append(Object.assign(document.createElement('b'), { textContent: `${name}: ${crowd}` }), terms);
  byId('results').prepend(line);
  if (found > 0) controls.setEnemies(found);
}

function showSearch(): void {
  byId('search').textContent = search ? 'Stop the search' : 'Find the largest crowd at 60 Hz';
  byId<HTMLFieldSetElement>('load').disabled = byId<HTMLInputElement>('drawn').disabled = search !== undefined;
  byId('status').textContent = '';
}

byId('search').onclick = async () => {
  if (search) return search.abort();
  const { signal } = (search = new AbortController());
  showSearch();
  try {
    await findLargestCrowd(signal);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    search = undefined;
    showSearch();
    await play();
  }
};
