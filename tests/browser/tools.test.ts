// The balance report and the host's page, in Chromium.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { startHost } from '../../tools/host/server.js';
import { reportOf } from '../../tools/simulator/report/report.js';
import { summarise } from '../../tools/simulator/summary.js';
import { clientOf } from '../support/host-client.js';
import { frozenBase } from '../support/packs.js';
import { MARKUP, pitPack, scratch } from '../support/pit.js';
import { idleCards, madeUpSweep } from '../tools/simulator/made-up-sweep.js';
import { launchChromium, openPage } from './support/browser.js';

let browser;
beforeAll(async () => {
  browser = await launchChromium();
  return () => browser.close();
});

it("the report shows markup in a card's name as text, and fits a phone", async () => {
  const sweep = madeUpSweep({ runs: 400, cards: { ruin: { effect: 0 }, ...idleCards(10) } });
  sweep.legend.cards[0].name = MARKUP;
  const file = scratch()('report.html');
  writeFileSync(file, await reportOf(sweep, summarise(sweep)));

  const { page, errors } = await openPage(browser, pathToFileURL(file).href, { viewport: { width: 390, height: 800 } });
  expect(await page.locator('#outliers li').allInnerTexts()).toEqual([
    expect.stringContaining(`${MARKUP} ▲ too strong`),
  ]);
  expect(await page.locator('img, script').count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  const overflowOf = (part) => page.locator(part).evaluate((box) => box.scrollWidth - box.clientWidth);
  expect([await overflowOf('#stages .scroll'), await overflowOf('#causes .scroll')]).toEqual([0, 0]);
  expect(errors).toEqual([]);
  await page.close();
});

it("the host's page takes a card, follows another client, and visits the lounge", async () => {
  const { stages, sacrifices } = pitPack();
  const pack = pitPack({ stages: [stages[0], stages.at(-1)], sacrifices: sacrifices.slice(-1) });
  const host = await startHost({ packs: [frozenBase, pack], port: 0, save: scratch()('save.json') });
  onTestFinished(() => host.close());
  const client = clientOf(host.port);
  const { page, errors } = await openPage(browser, host.url);
  const press = (name) => page.getByRole('button', { name }).click();
  const see = (words) => page.locator('main').getByText(words).waitFor();

  await page.getByText('Connected.').waitFor();
  await see(MARKUP);
  await press('Take');
  await page.getByRole('img', { name: 'A map of the room' }).waitFor();
  await client.playUntil(({ phase }) => phase === 'result');
  await see('The run ended in victory.');

  await press('Visit');
  await see('Bond 1. The next point is due in 10 min.');
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Visit');
  page.once('dialog', (dialog) => dialog.accept());
  await press('Release');
  await see('Someone is held by Warden.');

  await page.getByLabel('Seed').fill('42');
  await press('New run');
  await see('One card must be taken.');
  expect((await client.state()).run).toMatchObject({ seed: 42, loadoutId: 'plain' });
  expect(await page.locator('img').count()).toBe(0);
  expect(errors).toEqual([]);
  await page.close();
});

it("the host's page takes a double click as it was meant, and asks before a new run", async () => {
  const host = await startHost({ packs: [frozenBase, pitPack()], port: 0, save: scratch()('save.json'), seed: 1 });
  onTestFinished(() => host.close());
  const client = clientOf(host.port);
  const runOf = () => client.state().then(({ run }) => run);
  const eventually = (read) => expect.poll(read, { timeout: 120_000 });
  const { page, errors } = await openPage(browser, host.url);
  const button = (name) => page.getByRole('button', { name }).first();
  await page.getByText('Connected.').waitFor();

  await button('Take').dblclick();
  await button('Let a second pass').dblclick();
  await eventually(() => page.textContent('#said')).toContain('by tick 120');
  expect((await runOf()).cards).toHaveLength(1);

  await page.getByLabel('Seed').fill(String(Number.MAX_SAFE_INTEGER));
  page.once('dialog', (dialog) => dialog.dismiss());
  await button('New run').click();
  expect((await runOf()).seed).toBe(1);
  page.once('dialog', (dialog) => dialog.accept());
  await button('New run').click();
  await eventually(() => page.innerText('#player')).toMatch(/Loadout\s+Plain\s+Seed\s+9007199254740991/i);
  expect(errors).toEqual([]);
  await page.close();
});
