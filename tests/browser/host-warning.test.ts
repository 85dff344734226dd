import { writeFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startHost } from '../../tools/host/server.js';
import { frozenBase } from '../support/packs.js';
import { pitPack, scratch } from '../support/pit.js';
import { launchChromium, openPage } from './support/browser.js';

it("the host's page says that its save was cut short, and plays on", async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const save = scratch()('save.json');
  const host = await startHost({ packs: [frozenBase, pitPack()], port: 0, save, seed: 1 });
  onTestFinished(() => host.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const { page, errors } = await openPage(browser, host.url);
  await page.getByText('Connected.').waitFor();
  expect(await page.locator('#save-warning').isVisible()).toBe(false);

  writeFileSync(save, '{ "form');
  await page.getByRole('button', { name: 'Take' }).first().click();
  await page.getByRole('img', { name: 'A map of the room' }).waitFor();
  expect(await page.getByRole('alert').innerText()).toContain('The host has kept its run');
  expect(errors).toEqual([]);
});
