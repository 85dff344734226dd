// The overlay is DOM: sharp at any game resolution, and no part of the drawing that it measures.
import type * as ex from 'excalibur';
import { Profiler, type ProfileReport } from '../../core/foundation/profiler.js';
import { type ProfileFigures, Series } from '../../core/foundation/series.js';
import { CHART, drawHistory, STEP_COLOURS } from './history-chart.js';

const REFRESH_MS = 250;
const MARGIN = 8;
/** How many frames the figures of Excalibur's update cover. */
const FRAMES = 600;
/** Excalibur counts a frame of more than 200 ms as 1 ms. */
const STALLING_FPS = 5;
/** A clock this coarse, in ms, gets a note. */
const COARSE = 0.05;

const PANEL =
  `all:initial;position:fixed;z-index:2147483647;width:${CHART.width}px;padding:10px;border-radius:6px;` +
  'background:#0d1016eb;color:#e9edf4;font:11px/15px ui-monospace,monospace;pointer-events:none';
const BUTTON =
  'padding:3px 8px;border:1px solid #77808f;border-radius:4px;background:none;color:inherit;' +
  'font:inherit;cursor:pointer;pointer-events:auto';

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, css: string, ...children: (Node | string)[]) {
  const made = document.createElement(tag);
  // The page's own rules for a canvas or a button must not reach in.
  made.style.cssText = `all:revert;${css}`;
  made.append(...children);
  return made;
}

function row(label: string, cells: readonly string[], colour = 'none', css = ''): HTMLElement {
  const swatch = element('span', `display:inline-block;width:8px;height:8px;margin-right:6px;background:${colour}`);
  const figures = cells.map((cell) => element('span', 'text-align:right', cell));
  const columns = `display:grid;grid-template-columns:1.3fr 1fr 1fr 1fr;${css}`;
  return element('div', columns, element('span', '', swatch, label), ...figures);
}

function rowsOf(
  { total, steps, counts, resolution }: ProfileReport,
  update: ProfileFigures,
  fps: number,
): HTMLElement[] {
  const isCoarse = resolution >= COARSE;
  // A coarse clock reads 0 for most short steps, although they take time.
  const rank = (ms: number) => (!isCoarse ? ms.toFixed(2) : ms > 0 ? ms.toFixed(1) : `<${resolution.toFixed(1)}`);
  const times = ({ mean, p50, p99 }: ProfileFigures) => [mean.toFixed(2), rank(p50), rank(p99)];
  const amounts = ({ mean, p50, p99 }: ProfileFigures) => [mean.toFixed(1), `${p50}`, `${p99}`];
  const rule = 'margin-top:3px;padding-top:3px;border-top:1px solid #39404d';
  const note = (text: string) => element('div', `color:#a9b2c2;${rule}`, text);
  return [
    row('ms', ['mean', 'p50', 'p99'], 'none', 'color:#a9b2c2'),
    ...Profiler.STEPS.flatMap((step) => [
      ...(step === 'draw'
        ? [row('tick', times(total), 'none', `font-weight:bold;${rule}`), row('update', times(update))]
        : []),
      row(step, times(steps[step]), STEP_COLOURS[step]),
    ]),
    ...Object.entries(counts).map(([name, figures], i) => row(name, amounts(figures), 'none', i === 0 ? rule : '')),
    ...(isCoarse ? [note(`Clock step ${resolution.toFixed(1)} ms; means are finer.`)] : []),
    ...(fps < STALLING_FPS
      ? [note(`Below ${STALLING_FPS} fps Excalibur stops time, so few ticks run. Look at update and draw.`)]
      : []),
  ];
}

function download(figures: object): void {
  const href = `data:application/json,${encodeURIComponent(JSON.stringify(figures))}`;
  Object.assign(document.createElement('a'), { href, download: 'scabbard-profile.json' }).click();
}

/** The profiler's figures, in the top right corner of an engine's canvas. */
export class Overlay {
  readonly #engine: ex.Engine;
  readonly #title = element('b', 'flex:1');
  readonly #chart = element(
    'canvas',
    `display:block;margin:8px 0;width:100%;height:${CHART.height}px;background:#0006`,
  );
  readonly #table = element('div', '');
  readonly #export = element('button', BUTTON, 'Export JSON');
  readonly #panel: HTMLElement;
  /** For each frame, what Excalibur's update took besides the ticks. */
  readonly #updates = new Series(FRAMES);
  #lastFrame: { readonly profiler: Profiler; readonly tickTime: number; readonly resets: number } | undefined;
  #refreshedAt = -Infinity;

  constructor(engine: ex.Engine) {
    this.#engine = engine;
    const head = element('div', 'display:flex;align-items:center', this.#title, this.#export);
    this.#panel = element('aside', PANEL, head, this.#chart, this.#table);
    this.#panel.setAttribute('aria-label', 'Scabbard profiler');
    // With the focus, the game's Space or Enter would export again.
    this.#export.onmousedown = (event) => event.preventDefault();
  }

  /** Called each frame. It redraws four times a second, as often as figures can be read. */
  update(profiler: Profiler): void {
    const { canvas, clock, stats } = this.#engine;
    this.#sampleUpdate(profiler, stats.currFrame.duration.update);
    if (Math.abs(clock.now() - this.#refreshedAt) < REFRESH_MS) return;
    this.#refreshedAt = clock.now();

    const parent = document.fullscreenElement ?? document.body;
    if (this.#panel.parentNode !== parent) parent.append(this.#panel);
    const { top, right } = canvas.getBoundingClientRect();
    this.#panel.style.top = `${Math.max(0, top) + MARGIN}px`;
    this.#panel.style.right = `${Math.max(0, document.documentElement.clientWidth - right) + MARGIN}px`;

    const shown = { ...profiler.toJSON(), update: this.#updates.figures(), fps: stats.currFrame.fps };
    this.#title.textContent = `${Math.round(shown.fps)} fps, last ${shown.ticks} ticks`;
    this.#table.replaceChildren(...rowsOf(shown, shown.update, shown.fps));
    this.#export.onclick = () => download(shown);
    drawHistory(this.#chart, shown.history);
  }

  remove(): void {
    this.#panel.remove();
  }

  #sampleUpdate(profiler: Profiler, updateMs: number): void {
    const [last, { tickTime, resets }] = [this.#lastFrame, profiler];
    this.#lastFrame = { profiler, tickTime, resets };
    if (last?.profiler !== profiler || last.resets !== resets) return this.#updates.clear();
    this.#updates.pending = Math.max(0, updateMs - (tickTime - last.tickTime));
    this.#updates.commit();
  }
}
