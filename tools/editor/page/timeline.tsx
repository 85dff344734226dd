// A card for each frame, as wide as its ticks. Drag a card to reorder it, and its right edge to change its length.
import { useEffect, useRef } from 'preact/hooks';
import type { FrameOptions } from '../../../core/combat/frames.js';
import { changeFrame, moveFrame, select } from '../model/edits.js';
import { framesOf, moveOf, spritesOf } from '../model/history.js';
import { phasesOf } from '../model/phases.js';
import { ActionButton } from './action-button.js';
import { drag } from './drag.js';
import type { Files } from './files.js';
import type { Session } from './session.js';
import { Thumbnail } from './thumbnail.js';

const CARD_WIDTH = 58;
const TICK_WIDTH = 9;
/** A longer frame is drawn no wider. */
const MOST_PIPS = 40;

const BADGES = [
  ['newWindow', 'New hit'],
  ['launches', 'Shot'],
  ['hold', 'Hold'],
  ['cancels', 'Cancel'],
  ['invulnerable', 'Invuln.'],
  ['superArmour', 'Armour'],
  ['move', 'Moves'],
  ['signal', 'Signal'],
] as const satisfies [keyof FrameOptions, string][];

function reorder(session: Session, down: PointerEvent, track: HTMLElement): void {
  // Measured once, or a narrow card would flicker to and fro across a wide one.
  const middles = [...track.querySelectorAll('.card:not(.selected)')].map((card) => {
    const { left, right } = card.getBoundingClientRect();
    return (left + right) / 2;
  });
  drag(down, ({ clientX }) => session.edit(moveFrame(middles.filter((middle) => middle < clientX).length), down));
}

function stretch(session: Session, down: PointerEvent, ticks: number): void {
  drag(down, ({ clientX }) =>
    session.edit(changeFrame({ ticks: Math.max(1, ticks + Math.round((clientX - down.clientX) / TICK_WIDTH)) }), down),
  );
}

export function Timeline({ session, files }: { session: Session; files: Files }) {
  const { work, view } = session;
  const [frames, sprites] = [framesOf(work), spritesOf(work)];
  const phases = phasesOf(frames);
  const track = useRef<HTMLDivElement>(null);
  const ticksIn = (phase: string) => frames.reduce((sum, { ticks }, i) => sum + (phases[i] === phase ? ticks : 0), 0);
  useEffect(() => {
    track.current!.querySelector('.selected')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [work.cursor.frame, work.cursor.move]);
  const on = { session, files };
  return (
    <section class="timeline panel" aria-label="Timeline">
      <header>
        <div class="group">
          <ActionButton {...on} action="previous" />
          <ActionButton {...on} action="play" />
          <ActionButton {...on} action="next" />
          <select
            aria-label="Playback speed"
            value={view.speed}
            onChange={({ currentTarget }) => session.look({ speed: Number(currentTarget.value) })}
          >
            <option value="1">1×</option>
            <option value="0.5">½×</option>
            <option value="0.25">¼×</option>
          </select>
        </div>
        <div class="group">
          <ActionButton {...on} action="addFrame" showsName />
          <ActionButton {...on} action="duplicateFrame" />
          <ActionButton {...on} action="deleteFrame" />
        </div>
        <p class="legend end" title="In ticks, at 60 a second">
          <span class="windup">
            Wind-up <b>{ticksIn('windup')}</b>
          </span>
          <span class="active">
            Active <b>{ticksIn('active')}</b>
          </span>
          <span class="recovery">
            Recovery <b>{ticksIn('recovery')}</b>
          </span>
          <span>
            Total <b>{frames.reduce((sum, { ticks }) => sum + ticks, 0)}</b>
          </span>
        </p>
      </header>
      <div class="track" ref={track}>
        {frames.map((frame, i) => (
          <button
            key={i}
            class={`card ${phases[i]} ${i === work.cursor.frame ? 'selected' : ''}`}
            style={{ width: `${CARD_WIDTH + Math.min(frame.ticks, MOST_PIPS) * TICK_WIDTH}px` }}
            aria-label={`Frame ${i + 1}`}
            aria-current={i === work.cursor.frame}
            onMouseDown={(event) => event.preventDefault()}
            onClick={({ detail }) => detail === 0 && session.edit(select({ frame: i }))}
            onPointerDown={(down) => {
              session.edit(select({ frame: i }));
              if ((down.target as Element).matches('.edge')) stretch(session, down, frame.ticks);
              else reorder(session, down, track.current!);
            }}
          >
            <span class="caption">
              <b>{i + 1}</b> {frame.ticks} {frame.ticks === 1 ? 'tick' : 'ticks'}
            </span>
            <Thumbnail session={session} cell={sprites[i]} move={moveOf(work)} frame={i} />
            <span class="badges">
              {BADGES.map(
                ([field, name]) =>
                  frame[field] && (
                    <i key={field} data-field={field}>
                      {name}
                    </i>
                  ),
              )}
            </span>
            <span class="pips">
              {Array.from({ length: Math.min(frame.ticks, MOST_PIPS) }, (_, pip) => (
                <i key={pip} />
              ))}
            </span>
            <span class="edge" title="Drag to change its ticks" />
          </button>
        ))}
      </div>
    </section>
  );
}
