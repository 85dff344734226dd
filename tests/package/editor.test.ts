// `scabbard edit` as a new user meets it: installed from the tarball, beside a game that Vite is serving.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium, openPage } from '../browser/support/browser.js';
import {
  asksBeforeClosing,
  button,
  chooseFiles,
  dragOnStage,
  field,
  figures,
  SAMPLE_SHEET,
} from '../support/editor-page.js';
import { createProject, packTarball } from './support/install.js';

const PATIENCE = { timeout: 180_000 };

/** It swings once, and puts its hits in the title. */
const GAME = `import * as ex from 'excalibur';
import { animationsFromMoves, AttackComponent, CombatPlugin, HealthComponent, HurtboxComponent } from 'excalibur-scabbard/hits';
import moves from './moves.json';

const engine = new ex.Engine({ width: 160, height: 90, suppressPlayButton: true, plugins: [new CombatPlugin()] });
const image = new ex.ImageSource(\`./\${moves.sheet.image}\`);
const attacks = new AttackComponent({ team: 'player', attacks: moves.attacks, animations: animationsFromMoves(moves, image) });
const post = new ex.Actor({ x: 78, y: 45, width: 16, height: 30, color: ex.Color.Green });
engine.add(new ex.Actor({ x: 60, y: 45 }).addComponent(attacks));
engine.add(post.addComponent(new HealthComponent({ maxHp: 99 })).addComponent(new HurtboxComponent({ team: 'enemy' })));

const hits: number[] = [];
attacks.on('hit', ({ result }) => (document.title = \`Hits: \${(hits.push(result.finalDamage), hits.join(' '))}\`));
await engine.start(new ex.Loader([image]));
engine.once('postupdate', () => attacks.start('cut'));
`;

let project;
let browser;

beforeAll(async () => {
  project = createProject(packTarball().path, ['excalibur', 'typescript']);
  browser = await launchChromium();
});

afterAll(async () => {
  await browser.close();
  project.remove();
});

const read = (file) => readFileSync(join(project.folder, file), 'utf8');

async function edit(file) {
  const command = join(project.folder, 'node_modules/.bin/scabbard');
  const child = spawn(command, ['edit', file, '--port', '0', '--json'], { cwd: project.folder });
  onTestFinished(() => void child.kill('SIGKILL'));
  const reply = JSON.parse((await once(child.stdout, 'data'))[0]);
  const opened = await openPage(browser, reply.url);
  onTestFinished(() => opened.page.context().close());
  return { ...opened, child, reply };
}

async function runGame() {
  project.write('main.ts', GAME);
  project.write('index.html', '<link rel="icon" href="data:,"><script type="module" src="./main.ts"></script>');
  const server = await createServer({
    root: project.folder,
    configFile: false,
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0 },
  });
  await server.listen();
  const { page } = await openPage(browser, server.resolvedUrls.local[0]);
  onTestFinished(() => page.context().close().then(server.close));
  return page;
}

async function save(page) {
  await page.keyboard.press('Control+s');
  await page.getByText('Unsaved').waitFor({ state: 'detached' });
}

it('a two-hit move goes from a sheet to the dummy, to the file and into a running game', async () => {
  cpSync(SAMPLE_SHEET, join(project.folder, 'art/fencer.png'));
  const { page, errors, reply } = await edit('moves.json');
  expect(reply).toMatchObject({ ok: true, op: 'edit', isNew: true });
  await chooseFiles(page, 'Choose files', join(project.folder, 'art/fencer.png'));
  await button(page, 'Use this grid').click();

  await field(page, 'Move', 'Name').fill('cut');
  for (let added = 0; added < 6; added++) await button(page, 'Add frame').click();
  await button(page, 'Frame 3').click();
  await dragOnStage(page, [28, 8], [43, 23]);
  await button(page, 'Frame 6').click();
  await dragOnStage(page, [30, 12], [43, 33]);
  await expect.poll(() => figures(page, 'Hits'), PATIENCE).toEqual(['1', '1']);
  await field(page, 'Frame', 'New hit').check();
  await button(page, 'Try it').click();
  await expect.poll(() => figures(page, 'Damage'), PATIENCE).toEqual(['20', '0']);
  // The stun, less the 3 ticks left of frame 6 and the 4 of frame 7.
  expect(await figures(page, 'Frame advantage')).toEqual(['+9', '+3']);

  expect(await asksBeforeClosing(page)).toBe(true);
  await save(page);
  const { $schema, sheet, attacks, sprites } = JSON.parse(read('moves.json'));
  expect(JSON.parse(read($schema)).title).toBe('A Scabbard move file');
  expect(sheet).toEqual({ image: 'art/fencer.png', frameWidth: 48, frameHeight: 40, anchor: { x: 24, y: 20 } });
  expect(sprites).toEqual({ cut: [0, 1, 2, 3, 4, 5, 6] });
  expect(attacks.cut.frames[2].boxes).toEqual([
    { shape: { kind: 'box', width: 16, height: 16 }, offset: { x: 12, y: -4 } },
  ]);

  const game = await runGame();
  const title = () => game.title().catch(() => 'reloading');
  await expect.poll(title, PATIENCE).toBe('Hits: 10 10');
  // Saved with the cursor still in the field.
  await field(page, 'Frame', 'Damage').fill('25');
  await page.keyboard.press('Control+s');
  await expect.poll(title, PATIENCE).toBe('Hits: 10 25');

  const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, module: 'preserve', target: 'es2023' };
  project.write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['main.ts'] }));
  expect(project.run('tsc')).toMatchObject({ stdout: '', status: 0 });
  expect(errors).toEqual([]);
  expect(await asksBeforeClosing(page)).toBe(false);
});

it('a file that changed on disk is overwritten only when the user says so, and neither version is lost', async () => {
  cpSync('tools/editor/sample', join(project.folder, 'shared'), { recursive: true });
  const file = 'shared/fencer.json';
  const damageOnDisk = () => JSON.parse(read(file)).attacks.twoCuts.baseDamage;
  const changeOnDisk = (damage) =>
    project.write(file, read(file).replace(/"baseDamage": \d+/, `"baseDamage": ${damage}`));
  const { page, child } = await edit(file);
  const damage = field(page, 'Move', 'Damage');

  await damage.waitFor();
  changeOnDisk(30);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect.poll(() => damage.inputValue(), PATIENCE).toBe('30');

  await damage.fill('40');
  changeOnDisk(50);
  await button(page, 'Save').click();
  await button(page, 'Load it').click();
  await expect.poll(() => damage.inputValue(), PATIENCE).toBe('50');
  await button(page, 'Undo').click();
  expect(await damage.inputValue()).toBe('40');

  changeOnDisk(60);
  await button(page, 'Save').click();
  await button(page, 'Go back').click();
  expect(damageOnDisk()).toBe(60);
  await button(page, 'Save').click();
  await button(page, 'Overwrite it').click();
  await expect.poll(damageOnDisk, PATIENCE).toBe(40);

  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
  await damage.fill('70');
  await button(page, 'Save').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a copy').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).attacks.twoCuts.baseDamage).toBe(70);
});

it('it will not open a file that is no move file', () => {
  const { status, stderr } = project.run('scabbard', ['edit', 'package.json', '--port', '0']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('"format": "scabbard-moves"')]);
});
