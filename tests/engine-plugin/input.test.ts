// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { combatOf } from 'excalibur-scabbard';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { collectWarnings, startGame, tap, TICK_MS } from './support.js';

async function startInput(options) {
  const game = await startGame(options);
  const { input } = game.scabbard;
  input.bind({
    attack: { keys: [ex.Keys.J], pointer: [ex.PointerButton.Left], gamepad: [ex.Buttons.RightTrigger] },
    block: { keys: [ex.Keys.K], pointer: [ex.PointerButton.Right] },
  });
  const presses = [];
  combatOf(game.scene).on('pretick', () => presses.push(...input.pressed));
  return { ...game, input, presses };
}

test.each([{}, { fixedUpdateFps: 30 }])('each tap is seen once, whatever the frames, with %o', async (options) => {
  const { engine, presses, frames } = await startInput(options);
  const frame = fc.record({ ms: fc.integer({ min: 2, max: 120 }), taps: fc.integer({ min: 0, max: 2 }) });
  const property = fc.property(fc.array(frame, { maxLength: 12 }), (script) => {
    presses.length = 0;
    for (const { ms, taps } of script) {
      for (let i = 0; i < taps; i++) tap(engine, ex.Keys.J);
      frames(1, ms);
    }
    frames(3, 180);
    expect(presses).toHaveLength(script.reduce((sum, { taps }) => sum + taps, 0));
  });
  fc.assert(property, { seed: 5, numRuns: 25 });
});

test('asking for presses on frames gives a warning, but not on ticks or in a pause', async () => {
  const warnings = collectWarnings();
  const { engine, scene, input, frames } = await startInput();
  combatOf(scene).on('pretick', () => input.wasPressed('attack'));
  let isPaused = true;
  engine.on('postframe', () => isPaused && input.wasPressed('attack'));
  scene.pause();
  frames(9, 5);
  isPaused = false;
  scene.resume();
  frames(9, 5);
  expect(warnings).toEqual([]);
  scene.on('preupdate', () => input.wasPressed('attack'));
  frames(9, 5);
  expect([...new Set(warnings)]).toEqual([expect.stringContaining('outside a tick')]);
});

test('a key is held until it is let go or the window loses focus, and a tap is held for its tick', async () => {
  const { engine, input, frames } = await startInput();
  engine.input.keyboard.triggerEvent('down', ex.Keys.K);
  tap(engine, ex.Keys.J);
  frames();
  expect([input.held, input.axis('attack', 'block')]).toEqual([['attack', 'block'], 0]);
  frames();
  expect([input.held, input.axis('attack', 'block')]).toEqual([['block'], 1]);
  window.dispatchEvent(new Event('blur'));
  frames();
  expect(input.held).toEqual([]);
});

test('a click is seen while the other mouse button is held', async () => {
  const { engine, input, presses, frames } = await startInput();
  const send = (type, button, buttons) =>
    engine.canvas.dispatchEvent(new PointerEvent(type, { button, buttons, pointerId: 1, pointerType: 'mouse' }));
  send('pointermove', -1, 0);
  send('pointerdown', 2, 2);
  frames();
  send('pointermove', 0, 3);
  send('pointermove', 0, 2);
  frames(2);
  expect([presses, input.held]).toEqual([['block', 'attack'], ['block']]);
  send('pointerup', 2, 0);
  frames();
  expect(input.held).toEqual([]);
});

test("a gamepad's trigger is one press however it is squeezed, and its stick has a dead zone", async () => {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false, value: 0 }));
  const pad = { connected: true, timestamp: 1, buttons, axes: [0.1, 0, 0, 0.9] };
  Object.defineProperty(navigator, 'getGamepads', { value: () => [pad], configurable: true });
  onTestFinished(() => void Reflect.deleteProperty(navigator, 'getGamepads'));
  const { input, presses, frames } = await startInput();
  const held = [0.3, 0.7, 1, 0].map((value) => {
    buttons[ex.Buttons.RightTrigger] = { pressed: value > 0, value };
    pad.timestamp++;
    frames(2);
    return input.isHeld('attack');
  });
  expect([presses, held]).toEqual([['attack'], [true, true, true, false]]);
  expect([input.stick('left').x, input.stick('right').y]).toEqual([0, 0.9]);
});

test.each([{}, { fixedUpdateFps: 60 }])(
  'a gamepad tap within hit-stop is seen once after it, with %o',
  async (options) => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false, value: 0 }));
    const pad = { index: 0, connected: true, timestamp: 1, buttons, axes: [0, 0, 0, 0] };
    Object.defineProperty(navigator, 'getGamepads', { value: () => [pad], configurable: true });
    onTestFinished(() => void Reflect.deleteProperty(navigator, 'getGamepads'));
    const { scene, input, presses, frames } = await startInput(options);
    const squeeze = (value, count) => {
      buttons[ex.Buttons.RightTrigger] = { pressed: value > 0, value };
      pad.timestamp++;
      frames(count);
    };
    frames(2);
    combatOf(scene).freeze(8);
    squeeze(1, 2);
    squeeze(0, 2);
    expect(presses).toEqual([]);
    frames(10);
    expect([presses, input.held]).toEqual([['attack'], []]);

    combatOf(scene).freeze(4);
    squeeze(1, 10);
    expect([presses, input.held]).toEqual([['attack', 'attack'], ['attack']]);
  },
);

test('a click is seen on the new canvas after a fallback to 2D', async () => {
  const { engine, presses, frames } = await startInput();
  engine.useCanvas2DFallback();
  engine.canvas.dispatchEvent(new PointerEvent('pointerdown', { button: 0, buttons: 1, pointerType: 'mouse' }));
  frames(2);
  expect(presses).toEqual(['attack']);
});

test("the game's own control presses and holds, and an action can be bound again", async () => {
  const { engine, input, presses, frames } = await startInput();
  input.bind({ attack: { keys: [ex.Keys.X] } });
  tap(engine, ex.Keys.J);
  input.press('block');
  input.press('block');
  frames(3);
  expect([presses, input.held]).toEqual([['block'], ['block']]);
  input.release('block');
  tap(engine, ex.Keys.X);
  frames();
  expect(input.held).toEqual(['attack']);
});

test('a press made in a pause is dropped', async () => {
  const { engine, scene, presses, frames } = await startInput();
  scene.pause();
  tap(engine, ex.Keys.J);
  frames();
  scene.resume();
  frames(2);
  expect(presses).toEqual([]);
});

const FRAME_LENGTHS = [4, TICK_MS, 50];
const PAUSES = {
  'scene.pause()': ({ scene }, isPaused) => (isPaused ? scene.pause() : scene.resume()),
  'a timescale of 0': ({ engine }, isPaused) => (engine.timescale = Number(!isPaused)),
};

describe.each(Object.entries(PAUSES))('under %s', (_, setPaused) => {
  test.each(FRAME_LENGTHS)('a menu reads each press once, and no tick does, in frames of %d ms', async (ms) => {
    const game = await startInput();
    const { engine, scene, input, presses, frames } = game;
    input.bind({ pause: { keys: [ex.Keys.Escape] } });
    const menu = [];
    let isPaused = false;
    combatOf(scene).on('pretick', () => input.wasPressed('pause') && setPaused(game, (isPaused = true)));
    engine.on('postframe', () => {
      if (!isPaused) return;
      menu.push(...input.pressed);
      if (input.wasPressed('pause')) setPaused(game, (isPaused = false));
    });
    const pausedAfter = [ex.Keys.Escape, ex.Keys.J, ex.Keys.Escape, ex.Keys.K].map((key) => {
      tap(engine, key);
      frames(10, ms);
      return isPaused;
    });
    expect(pausedAfter).toEqual([true, true, false, false]);
    expect({ menu, presses }).toEqual({ menu: ['attack', 'pause'], presses: ['pause', 'block'] });
  });
});

test('what is held is up to date in a pause, and its last press is over a frame after it', async () => {
  const { engine, scene, input, frames } = await startInput();
  scene.pause();
  engine.input.keyboard.triggerEvent('down', ex.Keys.K);
  frames(2);
  tap(engine, ex.Keys.J);
  frames();
  expect([input.pressed, input.held]).toEqual([['attack'], ['attack', 'block']]);
  scene.resume();
  frames(1, 1);
  expect(input.pressed).toEqual([]);
});

test('a binding that names a gamepad hears only that one, and so does a stick', async () => {
  const pads = [0, 1].map((index) => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false, value: 0 }));
    return { index, connected: true, timestamp: 1, buttons, axes: [index ? -0.9 : 0.5, 0, 0, 0] };
  });
  Object.defineProperty(navigator, 'getGamepads', { value: () => pads, configurable: true });
  onTestFinished(() => void Reflect.deleteProperty(navigator, 'getGamepads'));
  const { input, presses, frames } = await startInput();
  const gamepad = [ex.Buttons.Face1];
  input.bind({ one: { gamepad, gamepadIndex: 0 }, two: { gamepad, gamepadIndex: 1 }, either: { gamepad } });
  const held = pads.map((pressedPad) => {
    for (const pad of pads) {
      pad.buttons[ex.Buttons.Face1] = { pressed: pad === pressedPad, value: Number(pad === pressedPad) };
      pad.timestamp++;
    }
    frames(2);
    return input.held;
  });
  expect(held).toEqual([
    ['one', 'either'],
    ['two', 'either'],
  ]);
  expect(presses).toEqual(held.flat());
  expect([0, 1, 2, undefined].map((index) => input.stick('left', 0.2, index).x)).toEqual([0.5, -0.9, 0, -0.9]);
  expect(() => input.bind({ five: { gamepad, gamepadIndex: 4 } })).toThrow('gamepadIndex');
  expect(() => input.stick('left', 0.2, -1)).toThrow('gamepadIndex');
});
