import { plainGameOn } from './plain-game.js';
import { excaliburCollision } from './excalibur-collision.js';
import { scabbardCollision } from './scabbard-collision.js';
import { sceneUnits } from './units.js';
import { wholeRun } from './whole-run.js';

/** The Arena has a limit of its own. The others keep the page answering. */
export const LOADS = {
  run: { name: 'A whole run', create: wholeRun, maxEnemies: 25_000 },
  units: { name: 'Units', create: sceneUnits, maxEnemies: 50_000 },
  scabbard: { name: "Scabbard's collision", create: plainGameOn(scabbardCollision), maxEnemies: 25_000 },
  excalibur: { name: "Excalibur's collision", create: plainGameOn(excaliburCollision), maxEnemies: 5000 },
};

export type LoadId = keyof typeof LOADS;
