// Works the move editor's page as a user does.
export const SAMPLE_SHEET = 'tools/editor/sample/fencer.png';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const field = (page, section, label) =>
  page.getByRole('region', { name: section, exact: true }).getByLabel(label, { exact: true });

export async function chooseFiles(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(files);
}

/** From one pixel of the sprite to another. */
export async function dragOnStage(page, from, to) {
  const stage = page.getByRole('img', { name: 'The frame and its boxes' });
  const { x: left, y: top } = await stage.boundingBox();
  const [x, y, zoom] = (await stage.getAttribute('data-camera')).split(' ').map(Number);
  const onScreen = ([column, row]) => [left + x + (column + 0.4) * zoom, top + y + (row + 0.4) * zoom];
  await page.mouse.move(...onScreen(from));
  await page.mouse.down();
  await page.mouse.move(...onScreen(to), { steps: 3 });
  await page.mouse.up();
}

/** One row of the dummy's table: on hit, and on block. */
export const figures = (page, name) => page.getByRole('row', { name }).getByRole('cell').allTextContents();

/** Whether the browser asks before the page closes. If it does, the page stays. */
export async function asksBeforeClosing(page) {
  const asked = new Promise((resolve) => {
    page.once('dialog', (dialog) => void dialog.dismiss().then(() => resolve(dialog.type() === 'beforeunload')));
    page.once('close', () => resolve(false));
  });
  await page.close({ runBeforeUnload: true });
  return asked;
}
