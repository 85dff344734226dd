import { BrowserStorage, CombatWorld, createRegistry, SaveSlot } from 'excalibur-scabbard';
import { provingPacks } from '../../core/records/proving-ground.js';
import { engineReport } from './engine-report.js';

const registry = createRegistry(provingPacks());
Object.assign(window, { CombatWorld, slot: new SaveSlot({ storage: new BrowserStorage(), name: 'game', registry }) });

// No tool drives a stock Firefox, so the page fetches its own work and posts the result.
const work = new URLSearchParams(location.search).get('work');
if (work) {
  const report = await engineReport(await (await fetch(work)).json()).catch((error) => ({ error: String(error) }));
  await fetch(work, { method: 'POST', body: JSON.stringify({ userAgent: navigator.userAgent, report }) });
}
