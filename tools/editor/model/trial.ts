// Plays one move against the training dummy in a real `Combat`, and records each tick. Nothing here works out what a
// move should do: every figure is read from the fight.
import type { AttackOptions } from '../../../core/combat/attack-options.js';
import { Combat } from '../../../core/combat/headless-combat.js';
import type { AttackPhase } from '../../../core/combat/index.js';
import type { Unit } from '../../../core/combat/unit.js';
import type { Point } from '../../../core/foundation/vocabulary.js';

export interface Setup {
  /** The dummy's position, from the attacker's. */
  readonly at: Point;
  /** Its hurtbox, whose middle is `middle` pixels below its position. */
  readonly width: number;
  readonly height: number;
  readonly middle: number;
  readonly isGuarding: boolean;
  /** Whether a `hold` frame is held to its full charge. */
  readonly isCharged: boolean;
}

/** What a fighter did with a tick. `plain` is free to act. */
export type State = AttackPhase | 'stun' | 'frozen' | 'plain';

export interface Moment {
  readonly attacker: Point & { readonly state: State; readonly frame: number | undefined };
  readonly dummy: Point & { readonly state: State };
  readonly shots: readonly (Point & { readonly angle: number })[];
}

export interface Trial {
  /** One for each tick, with positions as they were at its end. */
  readonly moments: readonly Moment[];
  readonly hits: readonly (Point & { readonly tick: number; readonly damage: number; readonly isBlocked: boolean })[];
  /** How far the dummy was pushed. */
  readonly knockback: Point;
  /** How many ticks before the dummy the attacker can act again. None if the move missed. */
  readonly advantage: number | undefined;
  /** It was still going on at the end of the record. */
  readonly isCutShort: boolean;
}

const MOST_TICKS = 1800;
const MOVE = 'move';

/** Without what only its game can give it, such as resources, teams, other moves and named statuses, and without luck. */
function standingAlone(given: AttackOptions): AttackOptions {
  const { costs: _costs, staminaCost: _stamina, teams: _teams, summons, inflicts, frames, ...move } = given;
  return {
    ...move,
    critRate: 0,
    ...(frames && { frames: frames.map(({ cancels: _cancels, ...frame }) => frame) }),
    ...(summons && { summons: [] }),
    ...(inflicts && { inflicts: inflicts.filter(({ status }) => typeof status !== 'string') }),
  };
}

const isHeld = (combat: Combat, { health }: Unit) => combat.isFrozen || health.isFrozen;

/** The first tick from which a fighter is free for good. */
const freeFrom = (states: readonly State[]) => states.findLastIndex((state) => state !== 'plain') + 1;

function play(combat: Combat, move: AttackOptions, { at, width, height, middle, isGuarding, isCharged }: Setup): Trial {
  const hurtbox = { shape: { kind: 'box', width, height }, offset: { x: 0, y: middle } } as const;
  combat.define('attacker', { team: 'player', maxHp: Infinity, hurtbox, attacks: { [MOVE]: standingAlone(move) } });
  combat.define('dummy', { team: 'enemy', maxHp: Infinity, hurtbox });
  const attacker = combat.spawn('attacker', { x: 0, y: 0 });
  const dummy = combat.spawn('dummy', at);
  // All round, so that a move which carries its owner past the dummy is still blocked.
  if (isGuarding) dummy.health.guard({ arc: 2 * Math.PI });

  const moments: Moment[] = [];
  const hits: Trial['hits'][number][] = [];
  let isBlocked = false;
  attacker.attacks.on('guarded', () => (isBlocked = true));
  attacker.attacks.on('hit', ({ point, result }) => {
    hits.push({ ...point, tick: moments.length, damage: result.finalDamage, isBlocked });
    isBlocked = false;
  });

  attacker.attacks.start(MOVE);
  let isOver = false;
  while (!isOver && moments.length < MOST_TICKS) {
    const { current } = attacker.attacks;
    if (!isCharged || current?.charge === 1) attacker.attacks.release();
    const own = isHeld(combat, attacker) ? 'frozen' : undefined;
    const other = isHeld(combat, dummy) ? 'frozen' : dummy.health.isStaggered ? 'stun' : 'plain';
    const [phase, frame] = [current?.phase, current?.frame];
    combat.step();
    const moment: Moment = {
      attacker: {
        x: attacker.x,
        y: attacker.y,
        state: own ?? phase ?? 'plain',
        frame: own ? moments.at(-1)?.attacker.frame : frame,
      },
      dummy: { x: dummy.x, y: dummy.y, state: other },
      shots: combat.shots.map(({ x, y, angle }) => ({ x, y, angle })),
    };
    const isStill = dummy.x === dummy.previousX && dummy.y === dummy.previousY && hits.at(-1)?.tick !== moments.length;
    isOver = moment.attacker.state === 'plain' && other === 'plain' && moment.shots.length === 0 && isStill;
    moments.push(moment);
  }

  const last = hits.at(-1);
  const attackerFree = freeFrom(moments.map(({ attacker }) => attacker.state));
  const dummyFree = last && Math.max(last.tick + 1, freeFrom(moments.map(({ dummy }) => dummy.state)));
  return {
    moments,
    hits,
    knockback: { x: dummy.x - at.x, y: dummy.y - at.y },
    advantage: dummyFree === undefined || !isOver ? undefined : dummyFree - attackerFree,
    isCutShort: !isOver,
  };
}

export async function runTrial(move: AttackOptions, setup: Setup): Promise<Trial> {
  const combat = await Combat.create();
  try {
    return play(combat, move, setup);
  } finally {
    combat.dispose();
  }
}
