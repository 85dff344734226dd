// The right column: the numbers of the selected box, of its frame and of its move.
import { useState } from 'preact/hooks';
import type { AttackOptions, ProjectileOptions } from '../../../core/combat/attack-options.js';
import type { HurtboxBox } from '../../../core/combat/boxes.js';
import type { FrameOptions } from '../../../core/combat/frames.js';
import { messageOf } from '../../../core/foundation/errors.js';
import type { Shape } from '../../../core/physics/shape.js';
import { boxesOn, isSameBox, type PlacedBox, reshaped } from '../model/boxes.js';
import { parseJsonText, printJson } from '../model/document.js';
import { changeBox, changeFrame, changeMove, type Changes, renameMove, setLaunches } from '../model/edits.js';
import { framesOf, moveOf } from '../model/history.js';
import { ActionButton } from './action-button.js';
import { Check, Choice, NumberField, PointFields, TextField } from './fields.js';
import type { Files } from './files.js';
import type { Session } from './session.js';

const TITLES = { boxes: 'Hitbox', hurtboxes: 'Hurtbox', shot: 'Projectile' };
const SIZES = { width: 'Width', height: 'Height', radius: 'Radius', length: 'Length' };
const DEGREE = Math.PI / 180;
const LAUNCH = 'A push in pixels per second, with x forward and y down';

/** A control's value and its edit, for one field of some options. */
const binder =
  <Options extends object>(options: Options, change: (changes: Changes<Options>) => void) =>
  <Field extends keyof Options>(field: Field) => ({
    value: options[field],
    onCommit: (value: Options[Field] | undefined) => change({ [field]: value } as Changes<Options>),
  });

function BoxFields({ session, files, placed: { list, box } }: { session: Session; files: Files; placed: PlacedBox }) {
  const change = (changes: Changes<HurtboxBox>) => void session.edit(changeBox(changes));
  const { shape, offset = { x: 0, y: 0 }, rotation } = box;
  const kinds = {
    box: 'Box',
    circle: 'Circle',
    capsule: 'Capsule',
    ...(shape.kind === 'polygon' && { polygon: 'Polygon' }),
  };
  const flight = list === 'shot' ? moveOf(session.work)?.projectile : undefined;
  const fly = (changes: Partial<ProjectileOptions>) =>
    void session.edit(changeMove({ projectile: { ...flight!, ...changes } }));
  const sizes = Object.entries(SIZES).filter(([size]) => size in shape);
  return (
    <section aria-label="Box">
      <header>
        <h2 class={list}>{TITLES[list]}</h2>
        <div class="group end">
          <ActionButton session={session} files={files} action="carry" />
          <ActionButton session={session} files={files} action="deleteBox" />
        </div>
      </header>
      <div class="fields three">
        <PointFields
          label="Centre"
          hint="In pixels from the anchor"
          value={offset}
          onCommit={(offset) => change({ offset })}
        />
        <NumberField
          label="Angle"
          hint="In degrees, clockwise"
          placeholder={0}
          value={rotation ? rotation / DEGREE : undefined}
          onCommit={(angle) => change({ rotation: angle ? angle * DEGREE : undefined })}
        />
        <Choice<Shape['kind']>
          label="Shape"
          choices={kinds}
          value={shape.kind}
          onCommit={(kind) => kind && kind !== 'polygon' && change({ shape: reshaped(shape, kind) })}
        />
        {sizes.map(([size, label]) => (
          <NumberField
            key={size}
            label={label}
            value={Reflect.get(shape, size) as number}
            onCommit={(value) => change({ shape: { ...shape, [size]: value } })}
          />
        ))}
      </div>
      {list === 'hurtboxes' && (
        <div class="fields">
          <NumberField
            label="Damage taken, times"
            hint="Multiplies the damage of a hit on this box, as for a weak point"
            placeholder={1}
            value={box.damageMultiplier}
            onCommit={(damageMultiplier) => change({ damageMultiplier })}
          />
        </div>
      )}
      {flight && (
        <div class="fields">
          <NumberField
            label="Speed"
            hint="In pixels per second"
            value={flight.speed}
            onCommit={(speed = 0) => fly({ speed })}
          />
          <NumberField
            label="Ticks in flight"
            value={flight.lifeTicks}
            onCommit={(lifeTicks = 1) => fly({ lifeTicks })}
          />
        </div>
      )}
    </section>
  );
}

function FrameFields({ session, frame, move }: { session: Session; frame: FrameOptions; move: AttackOptions }) {
  const { file, cursor } = session.work;
  const change = (changes: Changes<FrameOptions>) => void session.edit(changeFrame(changes));
  const field = binder(frame, change);
  const { cancels = [], hold } = frame;
  const toggleCancel = (name: string) => {
    const next = cancels.includes(name) ? cancels.filter((each) => each !== name) : [...cancels, name];
    change(next.length > 0 ? { cancels: next } : { cancels: undefined, cancelsOn: undefined });
  };
  const others = [...new Set([...Object.keys(file.attacks), ...cancels])];
  return (
    <section aria-label="Frame">
      <header>
        <h2>Frame {cursor.frame + 1}</h2>
      </header>
      <div class="fields three">
        <NumberField label="Ticks" hint="How long it lasts, at 60 a second" {...field('ticks')} />
        <NumberField
          label="Damage"
          hint="In place of the move's"
          placeholder={move.baseDamage}
          {...field('baseDamage')}
        />
        <NumberField
          label="Knockback"
          hint="In place of the move's"
          placeholder={move.knockback}
          {...field('knockback')}
        />
      </div>
      <div class="fields">
        <Check
          label="New hit"
          hint="From this frame on, the move can hit the same target again"
          {...field('newWindow')}
        />
        <Check label="Invulnerable" {...field('invulnerable')} />
        <Check label="Super armour" hint="Hits do their damage, but do not stagger or push" {...field('superArmour')} />
        <Check
          label="Hold to charge"
          hint="The move waits here until it is released"
          value={hold !== undefined}
          onCommit={(isOn) => change({ hold: isOn ? { fullTicks: 30, multiplier: 2 } : undefined })}
        />
        <Check
          label="Fires a shot"
          hint="The move's projectile comes out on this frame"
          value={frame.launches}
          onCommit={(isOn = false) => void session.edit(setLaunches(isOn))}
        />
      </div>
      <div class="fields">
        {hold && (
          <NumberField
            label="Ticks to full charge"
            value={hold.fullTicks}
            onCommit={(fullTicks = 1) => change({ hold: { ...hold, fullTicks } })}
          />
        )}
        {hold && (
          <NumberField
            label="Damage multiplier"
            value={hold.multiplier}
            onCommit={(multiplier = 1) => change({ hold: { ...hold, multiplier } })}
          />
        )}
      </div>
      <details>
        <summary>
          Cancels <span class="quiet">{cancels.join(', ')}</span>
        </summary>
        <div class="chips">
          {others.map((name) => (
            <button key={name} aria-pressed={cancels.includes(name)} onClick={() => toggleCancel(name)}>
              {name}
            </button>
          ))}
        </div>
        {cancels.length > 0 && (
          <div class="fields one">
            <Choice
              label="Allowed"
              choices={{ '': 'Always', hit: 'After a hit', block: 'After a block', contact: 'After either' }}
              {...field('cancelsOn')}
            />
          </div>
        )}
      </details>
      <details>
        <summary>Motion and signal</summary>
        <div class="fields">
          <PointFields label="Move" hint="Moves its owner, in pixels per second, with x forward" {...field('move')} />
          <PointFields label="Launch" hint={`${LAUNCH}, in place of the move's`} {...field('launch')} />
          <TextField
            label="Signal"
            hint="Sent to the game as the frame begins, for a sound or a footstep"
            {...field('signal')}
          />
        </div>
      </details>
    </section>
  );
}

/** Text that is refused stays in the box, to be put right. */
function OptionsAsJson({ session, move }: { session: Session; move: AttackOptions }) {
  const { frames: _, ...options } = move;
  const [typed, setTyped] = useState<{ text: string; over: AttackOptions }>();
  const commit = (text: string) => {
    try {
      const given = parseJsonText(text, 'The text');
      if (typeof given !== 'object' || given === null || Array.isArray(given))
        throw new Error('Expected an object, between { and }.');
      const removed = Object.fromEntries(Object.keys(options).map((field) => [field, undefined]));
      if (session.edit(changeMove({ ...removed, ...given }))) setTyped(undefined);
    } catch (error) {
      session.tell(messageOf(error), true);
    }
  };
  return (
    <details open={!move.frames || undefined}>
      <summary>All options, as JSON</summary>
      <textarea
        aria-label="All options, as JSON"
        rows={10}
        spellcheck={false}
        value={typed?.over === move ? typed.text : printJson(options)}
        onInput={({ currentTarget }) => setTyped({ text: currentTarget.value, over: move })}
        onChange={({ currentTarget }) => commit(currentTarget.value)}
      />
    </details>
  );
}

function MoveFields({ session, move }: { session: Session; move: AttackOptions }) {
  const field = binder(move, (changes) => void session.edit(changeMove(changes)));
  return (
    <section aria-label="Move">
      <header>
        <h2>Move</h2>
      </header>
      <div class="fields one">
        <TextField
          label="Name"
          value={session.work.cursor.move}
          onCommit={(name = '') => void session.edit(renameMove(name))}
        />
      </div>
      <div class="fields three">
        <NumberField label="Damage" {...field('baseDamage')} />
        <NumberField
          label="Knockback"
          hint="A push away from the attacker, in pixels per second"
          {...field('knockback')}
        />
        <NumberField
          label="Priority"
          hint="When two moves that have one touch, the lower is cancelled"
          {...field('priority')}
        />
        <NumberField
          label="Hit stun"
          hint="Ticks for which the target cannot act after a hit"
          {...field('hitStunTicks')}
        />
        <NumberField
          label="Block stun"
          hint="Ticks for which the target cannot act after a block"
          {...field('blockStunTicks')}
        />
        <NumberField label="Hit-stop" hint="Ticks of freeze when it lands" {...field('hitStopTicks')} />
        <PointFields label="Launch" hint={LAUNCH} {...field('launch')} />
        <Choice
          label="Freezes"
          hint="Whom the hit-stop holds: everyone, or only the attacker and its target"
          choices={{ '': 'All', pair: 'Pair' }}
          {...field('hitStopFor')}
          value={move.hitStopFor === 'pair' ? 'pair' : undefined}
        />
      </div>
      <div class="fields">
        <Check label="Unblockable" {...field('unblockable')} />
      </div>
      <OptionsAsJson session={session} move={move} />
    </section>
  );
}

export function Inspector({ session, files }: { session: Session; files: Files }) {
  const { work } = session;
  const [move, frame] = [moveOf(work), framesOf(work)[work.cursor.frame]];
  const placed = boxesOn(move, work.cursor.frame).find((each) => isSameBox(each, work.cursor.box));
  return (
    <aside class="inspector panel scroll" aria-label="Inspector">
      {move && <MoveFields session={session} move={move} />}
      {move && frame && <FrameFields session={session} frame={frame} move={move} />}
      {placed && <BoxFields session={session} files={files} placed={placed} />}
    </aside>
  );
}
