// The training dummy. Each edit plays the move twice, on hit and on block. The view follows the selected frame, and
// "Try it" plays the whole record.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../core/foundation/errors.js';
import { TICK_RATE } from '../../../core/foundation/vocabulary.js';
import { anchorOf, cellOf, type Sheet } from '../../../engine-plugin/moves/sheet.js';
import { moveOf, spritesOf } from '../model/history.js';
import { paintedEdges } from '../model/pixels.js';
import { runTrial, type Setup, type Trial } from '../model/trial.js';
import { ActionButton } from './action-button.js';
import { Canvas } from './canvas.js';
import { drag } from './drag.js';
import { Check, NumberField } from './fields.js';
import type { Files } from './files.js';
import { type Framing, framingOf, NUMBER_TICKS, paintTrial } from './paint-trial.js';
import type { Picture } from './picture.js';
import type { Session } from './session.js';

const MOST_PIPS = 240;
const FURTHEST = 10_000;

/** As tall as the sheet's first sprite, and just in front of it. */
function setupFor(sheet: Sheet, picture: Picture | undefined): Setup {
  const cell = picture && cellOf(sheet, picture.bitmap, 0);
  const {
    left = 0,
    top = 0,
    right = sheet.frameWidth,
    bottom = sheet.frameHeight,
  } = (cell && paintedEdges(picture.pixels, cell)) ?? {};
  const height = bottom - top;
  const width = 2 * Math.ceil(Math.min(right - left, height / 2) / 2);
  const middle = (top + bottom) / 2 - anchorOf(sheet).y;
  return { at: { x: width + 2, y: 0 }, width, height, middle, isGuarding: false, isCharged: false };
}

const rounded = (value: number) => String(Number(value.toFixed(1)));

function knockbackOf({ knockback: { x, y } }: Trial): string {
  const [across, down] = [Math.round(x), Math.round(y)];
  return down === 0 ? `${across} px` : `${across}, ${Math.abs(down)}${down < 0 ? '↑' : '↓'} px`;
}

function Figures({ trials }: { trials: readonly Trial[] }) {
  const row = (figure: (trial: Trial) => string | number) =>
    trials.map((trial, i) => <td key={i}>{trial.hits.length > 0 ? figure(trial) : '–'}</td>);
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th>On hit</th>
          <th>On block</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th>Hits</th>
          {trials.map(({ hits }, i) => (
            <td key={i}>{hits.length || 'Misses'}</td>
          ))}
        </tr>
        <tr>
          <th>Damage</th>
          {row(({ hits }) => rounded(hits.reduce((sum, { damage }) => sum + damage, 0)))}
        </tr>
        <tr>
          <th>Knockback</th>
          {row(knockbackOf)}
        </tr>
        <tr class="advantage" title="How many ticks before the dummy the attacker can act again">
          <th>Frame advantage</th>
          {trials.map(({ advantage }, i) => (
            <td key={i} class={advantage ? (advantage > 0 ? 'plus' : 'minus') : ''}>
              {advantage === undefined
                ? '–'
                : `${advantage > 0 ? '+' : advantage < 0 ? '−' : ''}${Math.abs(advantage)}`}
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function Meter({ trial: { moments }, tick }: { trial: Trial; tick: number }) {
  const busy = moments.findLastIndex(({ attacker, dummy }) => attacker.state !== 'plain' || dummy.state !== 'plain');
  const shown = moments.slice(0, Math.min(MOST_PIPS, busy + 2));
  const row = (who: 'attacker' | 'dummy') => (
    <span class={shown.length > 70 ? 'pips long' : 'pips'}>
      {shown.map((moment, i) => (
        <i key={i} class={`${moment[who].state} ${i === tick ? 'now' : ''}`} />
      ))}
    </span>
  );
  return (
    <div class="meter" title="Each mark is a tick. White is hit-stop, yellow is stun, and grey is free to act">
      Move {row('attacker')}
      Dummy {row('dummy')}
    </div>
  );
}

/** The tick of a replay, while one is playing. */
function useReplay(session: Session, length: number): number | undefined {
  const [tick, setTick] = useState<number>();
  const { tries, speed } = session.view;
  const end = useRef(length);
  end.current = length;
  useEffect(() => {
    if (tries === 0) return undefined;
    const [start, { work }] = [performance.now(), session];
    let request = 0;
    const advance = () => {
      const next = Math.floor(((performance.now() - start) * TICK_RATE * speed) / 1000);
      const goesOn = next < end.current && session.work === work;
      setTick(goesOn ? next : undefined);
      if (goesOn) request = requestAnimationFrame(advance);
    };
    advance();
    return () => cancelAnimationFrame(request);
  }, [tries]);
  return tick;
}

export function Dummy({ session, files }: { session: Session; files: Files }) {
  const { work, picture } = session;
  const [move, { sheet }] = [moveOf(work), work.file];
  const [chosen, setChosen] = useState<Partial<Setup>>({});
  const fitted = useMemo(() => setupFor(sheet, picture), [sheet, picture]);
  // At any height, its feet stay on the floor.
  const middle = fitted.middle + (fitted.height - (chosen.height ?? fitted.height)) / 2;
  const setup = useMemo(() => ({ ...fitted, ...chosen, middle }), [fitted, chosen, middle]);
  const [result, setResult] = useState<{ trials: Trial[] } | { error: string }>();
  useEffect(() => {
    let isCurrent = true;
    const playing = move && Promise.all([false, true].map((isGuarding) => runTrial(move, { ...setup, isGuarding })));
    void Promise.resolve(playing)
      .then(
        (trials) => trials && { trials },
        (error: unknown) => ({ error: messageOf(error) }),
      )
      .then((next) => isCurrent && setResult(next));
    return () => void (isCurrent = false);
  }, [move, setup]);

  const trials = result && 'trials' in result ? result.trials : undefined;
  const trial = trials?.[Number(setup.isGuarding)];
  const replayed = useReplay(
    session,
    Math.max(trial?.moments.length ?? 0, (trial?.hits.at(-1)?.tick ?? 0) + NUMBER_TICKS),
  );
  const tick =
    replayed ?? Math.max(0, trial?.moments.findIndex(({ attacker }) => attacker.frame === work.cursor.frame) ?? 0);
  const scene = move && trial && { sheet, picture, sprites: spritesOf(work), move, setup, trial };
  // The view holds still while the dummy is dragged.
  const [heldFraming, holdFraming] = useState<Framing>();
  const trouble =
    result && 'error' in result
      ? result.error
      : trial?.isCutShort && 'The move goes on for longer than the dummy waits.';
  const set = (changes: Partial<Setup>) => setChosen((before) => ({ ...before, ...changes }));
  const within = (value: number, least: number) => Math.max(least, Math.min(FURTHEST, value));

  return (
    <section class="dummy panel" aria-label="Training dummy">
      <header>
        <h2>Dummy</h2>
        <Check label="Guards" value={setup.isGuarding} onCommit={(isGuarding = false) => set({ isGuarding })} />
        {move?.frames?.some(({ hold }) => hold) && (
          <Check
            label="Charged"
            hint="Hold the move to its full charge"
            value={setup.isCharged}
            onCommit={(isCharged = false) => set({ isCharged })}
          />
        )}
        <div class="end">
          <ActionButton session={session} files={files} action="try" showsName />
        </div>
      </header>
      <div class="view">
        <Canvas
          label="The move and the dummy. Drag the dummy to place it"
          title="Drag to place the dummy"
          paint={(context, width, height) =>
            scene && paintTrial(context, scene, tick, heldFraming ?? framingOf(scene, width, height), width, height)
          }
          shows={[work, picture, setup, trial, tick, heldFraming]}
          onPointerDown={(down) => {
            if (!scene) return;
            const framing = framingOf(scene, down.currentTarget.clientWidth, down.currentTarget.clientHeight);
            const moved = (by: number) => Math.round(by / framing.zoom);
            holdFraming(framing);
            drag(
              down,
              ({ clientX, clientY }) => {
                // It stays on the floor until it is clearly lifted.
                const y = setup.at.y + moved(clientY - down.clientY);
                set({
                  at: { x: setup.at.x + moved(clientX - down.clientX), y: Math.abs(y) * framing.zoom < 12 ? 0 : y },
                });
              },
              () => holdFraming(undefined),
            );
          }}
        />
        {trouble && <p class="trouble">{trouble}</p>}
      </div>
      {trial && <Meter trial={trial} tick={tick} />}
      {trials && <Figures trials={trials} />}
      <div class="fields three">
        <NumberField
          label="Distance"
          value={setup.at.x}
          onCommit={(x = fitted.at.x) => set({ at: { ...setup.at, x: within(x, -FURTHEST) } })}
        />
        <NumberField
          label="Dummy width"
          value={setup.width}
          onCommit={(width = fitted.width) => set({ width: within(width, 1) })}
        />
        <NumberField
          label="Dummy height"
          value={setup.height}
          onCommit={(height = fitted.height) => set({ height: within(height, 1) })}
        />
      </div>
    </section>
  );
}
