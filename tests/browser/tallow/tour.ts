// A way through the controls of Tallow that change the screen, but for those that reload the page or need a victory
// or a failed save. Add a new one here.
import { readFileSync } from 'node:fs';
import { createRegistry, parsePack } from 'excalibur-scabbard/core';
import { EMPTY_LOUNGE, free } from '../../../game/model/lounge.js';
import mods from '../../game/fixtures/mods-1.json';
import { ALL_PACKS, button, die, saveWhere } from './support.js';

const isGraveAltar = ({ offeredSacrifices, doors }) =>
  doors.length > 1 && offeredSacrifices.some(({ warningLevel }) => warningLevel === 'high');

/** What the tour begins with: a run at an altar with a grave card and two doors, a companion, a mod, a backup and a history. */
export async function tourStart() {
  const [companionId] = createRegistry(ALL_PACKS).companions.keys();
  const profile = { lounge: free(EMPTY_LOUNGE, companionId) };
  const packs = [...ALL_PACKS, ...mods.mods.map(({ files, main }) => parsePack(files, main))];
  const { run, save } = await saveWhere(isGraveAltar, { packs, profile });
  const history = readFileSync('tests/game/fixtures/history-1.json', 'utf8');
  const items = {
    'tallow.save.migration-backup': save,
    'tallow.history': history,
    'tallow.mods': JSON.stringify(mods),
  };
  return { run, options: { save, items } };
}

export const TOUR_QUERY = '?seed=7';

const named = (name) => (page) =>
  page.locator('.menu:not([inert])').getByRole('button', { name, exact: typeof name === 'string' });
const first = (selector) => (page) => page.locator(selector).first();
const graveCard = first('.warning-high .take');
const pauseButton = (page) => button(page, 'Pause');

/**
 * Each step is a control and where it leads, or something to do in between.
 * @param hasPauseButton Only a touch screen shows one.
 */
export function tourOf({ hasPauseButton }) {
  const pause = hasPauseButton ? [pauseButton, 'fight > Paused'] : (page) => page.keyboard.press('Escape');
  const steps = [
    ['Lounge', 'lounge'],
    ['Release', /^lounge > Release .*\?$/],
    ['Stay with me', 'lounge'],
    ['Release', /^lounge > Release .*\?$/],
    ['Release', 'lounge'],
    ['Back', 'title'],

    ['Settings', 'title > Settings'],
    (page) => button(page, 'Controls').evaluate((tab) => tab.click()),
    ['Reset keys', 'title > Settings > Reset the controls?'],
    ['Keep mine', 'title > Settings'],
    ['Reset keys', 'title > Settings > Reset the controls?'],
    ['Reset', 'title > Settings'],
    (page) => button(page, 'Mods').evaluate((tab) => tab.click()),
    ['Remove snuff', 'title > Settings > Remove snuff?'],
    ['Keep it', 'title > Settings'],
    (page) => button(page, 'Backups').evaluate((tab) => tab.click()),
    ['Restore', 'title > Settings > Go back to this save?'],
    ['Stay as I am', 'title > Settings'],
    ['Delete', 'title > Settings > Delete this backup?'],
    ['Delete', 'title > Settings'],
    ['Done', 'title'],

    [/shared seed/, 'new-run'],
    ['Back', 'title'],
    ['New run', 'new-run'],
    ['Back', 'title'],
    ['Daily run', 'new-run'],
    ['Descend', 'new-run > Give up your run?'],
    ['Keep my run', 'new-run'],
    ['Back', 'title'],

    [/Continue/, 'altar'],
    ['Your build', 'altar > Paused'],
    ['Settings', 'altar > Paused > Settings'],
    ['Done', 'altar > Paused'],
    ['Save and quit', 'title'],
    [/Continue/, 'altar'],
    ['Your build', 'altar > Paused'],
    ['Resume', 'altar'],
    [graveCard, /^altar > Take .*\?$/],
    ['Think again', 'altar'],
    [graveCard, /^altar > Take .*\?$/],
    ['Take it', 'altar > Doors'],
    ['Back to the cards', 'altar'],
    [first('.card:not(.warning-high) .take'), 'altar > Doors'],
    [first('.door'), 'fight'],

    pause,
    ['Start over', 'fight > Paused > Give up your run?'],
    ['Start over', 'fight'],
    pause,
    ['Resume', 'fight'],
    die,
    ['Watch replay', 'replay'],
    ['Leave', 'result'],
    ['Same seed', 'fight'],
    die,
    ['Descend again', 'fight'],
    die,
    ['Title', 'title'],

    ['History', 'history'],
    [first('.past-run'), 'past-run'],
    ['Back', 'history'],
    ['Clear the history', 'history > Clear the history?'],
    ['Keep it', 'history'],
    [first('.past-run.victory'), 'past-run'],
    ['Play this seed', 'new-run'],
    ['Descend', 'fight'],
    pause,
    ['Save and quit', 'title'],
    ['History', 'history'],
    ['Clear the history', 'history > Clear the history?'],
    ['Clear', 'history'],
    ['Back', 'title'],
    ['New run', 'new-run'],
    ['Descend', 'new-run > Give up your run?'],
    ['Begin a new run', 'fight'],
  ];
  return steps.map((step) => {
    if (typeof step === 'function') return { act: step };
    const [control, leadsTo] = step;
    return { find: typeof control === 'function' ? control : named(control), leadsTo };
  });
}
