// Real presses that carry their own times, so that a busy machine cannot pull a double press apart, and a test need
// not wait between two separate ones.
import { nextFrames } from './support.js';

const DOUBLE_GAP_S = 0.15;
const SEPARATE_GAP_S = 10;

export async function centreOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function handsOn(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = 0;
  const send = (name, event) =>
    session.send(`Input.dispatch${name}Event`, { ...event, timestamp: (timestamp += 0.02) });
  const touch = (type, ...touchPoints) => send('Touch', { type, touchPoints });
  const pause = () => void (timestamp = Math.max(timestamp, Date.now() / 1000) + SEPARATE_GAP_S);

  /** The next screen is drawn between the presses, so that the second really lands on it. */
  const twice = (press) => async (control) => {
    const at = control && (await centreOf(control));
    pause();
    for (const count of [1, 2]) {
      await press(at, count);
      await nextFrames(page);
      timestamp += DOUBLE_GAP_S;
    }
  };
  pause();
  return {
    touch,
    pause,
    doubleClick: twice(async (at, clickCount) => {
      for (const type of ['mousePressed', 'mouseReleased'])
        await send('Mouse', { type, ...at, button: 'left', clickCount });
    }),
    // A finger does not land twice on the same pixel.
    doubleTap: twice(async ({ x, y }, count) => {
      await touch('touchStart', { x: x + 3 * count, y });
      await touch('touchEnd');
    }),
    doubleEnter: twice(async () => {
      const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 };
      await send('Key', { type: 'keyDown', text: '\r', ...key });
      await send('Key', { type: 'keyUp', ...key });
    }),
  };
}
