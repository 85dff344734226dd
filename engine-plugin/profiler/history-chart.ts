import { type ProfileHistory, Profiler, type ProfileStep } from '../../core/foundation/profiler.js';
import { TICK_MS } from '../scene/tick-clock.js';

/** Okabe and Ito's palette, which stays apart under colour blindness, and grey for what is not the tick. */
export const STEP_COLOURS: Readonly<Record<ProfileStep, string>> = {
  decide: '#56b4e9',
  spawn: '#cc79a7',
  move: '#009e73',
  detect: '#f0e442',
  resolve: '#d55e00',
  publish: '#0072b2',
  draw: '#77808f',
};

export const CHART = { width: 280, height: 84 };
const BAR_WIDTH = 2;
const HEADROOM = 1.25;
const SHOWN_WHOLE = 0.9;

/** A bar for each of the latest ticks, its steps stacked in order from below, under a line at the budget. */
export function drawHistory(canvas: HTMLCanvasElement, history: ProfileHistory): void {
  const { width, height } = CHART;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const ctx = canvas.getContext('2d')!;
  ctx.scale(devicePixelRatio, devicePixelRatio);

  const latest = (samples: number[]) => samples.slice(-width / BAR_WIDTH);
  const draws = latest(history.draw);
  const bars = Float64Array.from(latest(history.total), (ms, i) => ms + draws[i]!).sort();
  // The scale goes in whole budgets, so that it holds still, and a rare spike runs off the top.
  const tallest = bars[Math.floor(bars.length * SHOWN_WHOLE)] ?? 0;
  const scale = height / (TICK_MS * HEADROOM * Math.max(1, Math.ceil(tallest / (TICK_MS * HEADROOM))));
  const tops = draws.map(() => height);
  for (const step of Profiler.STEPS) {
    ctx.fillStyle = STEP_COLOURS[step];
    for (const [i, ms] of latest(history[step]).entries()) {
      tops[i]! -= ms * scale;
      ctx.fillRect(width - (tops.length - i) * BAR_WIDTH, tops[i]!, BAR_WIDTH, ms * scale);
    }
  }

  const budget = Math.round(height - TICK_MS * scale);
  ctx.fillStyle = '#fff';
  ctx.fillRect(0, budget, width, 1);
  ctx.font = '10px ui-monospace, monospace';
  ctx.lineWidth = 3;
  ctx.strokeText(`${TICK_MS.toFixed(1)} ms`, 3, budget - 4);
  ctx.fillText(`${TICK_MS.toFixed(1)} ms`, 3, budget - 4);
}
