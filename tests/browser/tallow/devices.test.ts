// Gamepads, rebinding and the graphics card.
import { expect, test } from 'vitest';
import {
  ALL_PACKS,
  button,
  eventually,
  focused,
  lesson,
  lessonsLearned,
  loaded,
  nextFrames,
  rest,
  savedKnight,
  saveWhere,
  steerTo,
  stored,
  takeCard,
  useTallow,
  whereIs,
} from './support.js';

const { open } = useTallow();

const [A, B, X, Y, VIEW, START, UP, DOWN, RIGHT] = [0, 1, 2, 3, 8, 9, 12, 13, 15];

const plugIn = (pad) => (page) =>
  page.addInitScript((fields) => {
    window.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })), ...fields };
    navigator.getGamepads = () => [null, window.pad];
  }, pad);

/** Each is down for exactly one frame, however slow that frame is. */
const pressing =
  (page, ...indexes) =>
  () =>
    page.evaluate(async (all) => {
      for (const i of all) {
        for (const pressed of [true, false]) {
          window.pad.buttons[i].pressed = pressed;
          await new Promise(requestAnimationFrame);
        }
      }
    }, indexes);

async function beginRun(page) {
  await button(page, 'New run').click();
  await button(page, 'Descend').click();
  await lesson(page, 'Walk');
}

test('a gamepad works the menus, is rebound, takes a card and fights', async () => {
  const { save } = await saveWhere(({ phase }) => phase === 'sacrifice', { packs: ALL_PACKS });
  const page = await open('', { save, prepare: plugIn({ mapping: 'standard' }) });
  const press = (...indexes) => pressing(page, ...indexes)();
  const steer = (name, direction) => steerTo(page, name, pressing(page, direction));

  await steer('Settings', UP);
  await press(A);
  await steer('Controls', RIGHT);
  await press(A);
  await button(page, /^Heavy, button 1/).focus();
  await rest(page);
  await press(A, START);
  expect([await focused(page), await whereIs(page)]).toEqual(['Heavy, button 1: Y', 'title > Settings']);
  await press(A, B);
  expect(await page.textContent('.moved')).toBe('B moved from Heal to Heavy. Heal is now Y.');
  await button(page, /^Dodge, button 2/).focus();
  await press(A, VIEW);
  await page.reload();
  await loaded(page);

  await press(A);
  await page.waitForSelector('.altar.open');
  await steer(await page.textContent('.card h3'), RIGHT);
  await takeCard(page, pressing(page, A));
  const { x } = (await stored(page)).run.snapshot.now.encounter.player.fighter;
  await page.evaluate(() => (window.pad.axes[0] = -1));
  await eventually(() => lessonsLearned(page)).toEqual(['move']);
  await page.evaluate(() => (window.pad.axes[0] = 0));
  await press(START);
  expect((await savedKnight(page)).x).toBeLessThan(x - 10);

  // The second A was meant for Resume, and is no dodge.
  await press(A, A, B);
  await eventually(() => lessonsLearned(page)).toEqual(['move', 'heavy_attack']);
  expect(await page.textContent('.lesson kbd.pad')).toMatch(/^(A|LB)$/);
  await eventually(() => press(VIEW).then(() => lessonsLearned(page))).toContain('dodge');
  await page.evaluate(() => dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad: window.pad })));
  await press(DOWN, DOWN, DOWN, A);
  expect([await whereIs(page), await focused(page)]).toEqual(['fight > Paused > Give up your run?', 'Keep my run']);
});

test('a controller with an unknown layout is ignored', async () => {
  const page = await open('', { prepare: plugIn({ mapping: '', axes: [0, 1, -1, -1] }) });
  await pressing(page, A, X, Y)();
  expect([await whereIs(page), await focused(page)]).toEqual(['title', 'New run']);
});

test('rebinding says what it moved, Done cancels it, and either Shift blocks', async () => {
  const page = await open();
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await button(page, /^Heal, key 2/).click();
  await page.keyboard.press('Space');
  expect(await page.textContent('.moved')).toBe('Space moved from Dodge to Heal. Dodge now has no key.');
  await button(page, /^Dodge, key 1: None/).click();
  await page.mouse.click(5, 5, { button: 'middle' });
  await button(page, /^Up, key 1/).click();
  await button(page, 'Done').click();
  expect(await whereIs(page)).toBe('title');
  const { bindings } = (await stored(page)).profile.data;
  expect([bindings.up[0], bindings.attack[0], bindings.dodge[0]]).toEqual(['KeyW', 'Mouse0', 'Mouse1']);

  await beginRun(page);
  await page.keyboard.down('ShiftRight');
  await eventually(() => lessonsLearned(page)).toEqual(['block']);
});

/** Has the software renderer pass for a graphics card, and keeps what it draws for the test to read. */
function claimCard() {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function read(name) {
    const value = getParameter.call(this, name);
    return /swiftshader/i.test(value) ? 'A card' : value;
  };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function keep(kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
}

function coloursDrawn() {
  const gl = canvas.getContext('webgl2');
  const pixels = new Uint8Array(canvas.width * canvas.height * 4);
  gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return new Set(new Uint32Array(pixels.buffer)).size;
}

test('a fight is drawn with WebGL, and when the context is lost it stops, is saved, and goes on after Try again', async () => {
  const page = await open('', { prepare: (blank) => blank.addInitScript(claimCard), expectedErrors: /graphics card/ });
  await beginRun(page);
  await eventually(() => page.evaluate(coloursDrawn)).toBeGreaterThan(200);
  await page.keyboard.press('Backquote');
  const tick = async () => Number(/tick (\d+)/.exec(await page.textContent('.debug code'))[1]);
  await eventually(tick).toBeGreaterThan(5);

  await page.evaluate(() => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await page.waitForSelector('#loading.failed :text("graphics card")');
  const stoppedAt = await tick();
  await nextFrames(page, 10);
  expect(await tick()).toBe(stoppedAt);

  await button(page, 'Try again').click();
  await button(page, /Continue/).click();
  expect((await stored(page)).run.snapshot.now.tick).toBe(stoppedAt);
  await eventually(() => page.evaluate(coloursDrawn)).toBeGreaterThan(200);
});
