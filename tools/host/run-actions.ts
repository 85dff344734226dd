import { randomInt } from 'node:crypto';
import { readable } from '../../core/rules/calculation.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import { signalsOf } from '../simulator/figures.js';
import type { Outcome } from './outcome.js';
import type { Action, Reset } from './requests.js';

const SEEDS = 2 ** 32;

const totalOf = (rows: readonly { damage: number }[]) => rows.reduce((sum, { damage }) => sum + damage, 0);

function gaugesOf({ tick, tally, state }: RunCoordinator) {
  return { tick, hp: state.currentHp, dealt: totalOf(tally.dealt), taken: totalOf(tally.taken), kills: tally.kills };
}

/** Holds an input for some ticks, with its presses on the first. It stops early when the stage ends. */
export function step(run: RunCoordinator, { input, ticks }: Extract<Action, { type: 'step' }>): Outcome {
  const { stage, phase } = run;
  const before = gaugesOf(run);
  for (let i = 0; i < ticks && run.stage === stage && run.phase === phase; i++) {
    const result = run.step(i === 0 ? input : { ...input, pressed: undefined });
    if (!result.ok) return { refusal: result.reason };
  }
  const after = gaugesOf(run);
  const gained = (gauge: keyof typeof before) => after[gauge] - before[gauge];
  const change = (gauge: keyof typeof before) => `${gauge}: ${readable(before[gauge])} → ${readable(after[gauge])}`;
  const stepped = gained('tick');
  return {
    calculation: {
      scene: `The fight in ${stage?.displayName ?? stage?.id} goes on.`,
      relation: 'The input is held for the ticks asked for, or until the stage ends.',
      signals: signalsOf({ ticks, stepped, dealt: gained('dealt'), taken: gained('taken'), kills: gained('kills') }),
      equation: "tick' = tick + stepped",
      steps: (['tick', 'hp', 'dealt', 'taken', 'kills'] as const).filter((gauge) => gained(gauge) !== 0).map(change),
      result: { label: 'tick', value: after.tick },
      verdict: `${readable(gained('dealt'))} damage dealt and ${readable(gained('taken'))} taken, by tick ${after.tick}.`,
    },
  };
}

export function confirmSacrifice(run: RunCoordinator, cardId: string): Outcome {
  const result = run.confirmSacrifice(cardId);
  return result.ok ? { calculation: result.sacrifice!.calculation } : { refusal: result.reason };
}

export function chooseDoor(run: RunCoordinator, routeId: string): Outcome {
  const result = run.chooseDoor(routeId);
  if (!result.ok) return { refusal: result.reason };
  const { doors, chosenDoor } = run;
  const door = doors.indexOf(chosenDoor!) + 1;
  return {
    calculation: {
      scene: 'A door is chosen at the altar.',
      relation: 'The run leaves by the chosen door when a card is taken.',
      signals: signalsOf({ doors: doors.length, door }),
      equation: 'route = doors[door]',
      steps: doors.map(({ id }, i) => `door ${i + 1}: ${id}`),
      result: { label: 'door', value: door },
      verdict: `The way on is ${chosenDoor!.displayName}.`,
    },
  };
}

export function reset(run: RunCoordinator, { seed = randomInt(SEEDS), loadoutId, rankId }: Reset): Outcome {
  const result = run.startRun(seed, run.phase !== 'boot', { loadoutId, rankId });
  if (!result.ok) return { refusal: result.reason };
  const { maxHp, integrity, dpsEstimate } = run.state;
  return {
    calculation: {
      scene: `A run begins from seed ${seed}.`,
      relation: "A run starts from the packs' balance and its loadout. The lounge and the journal carry on.",
      signals: signalsOf({ seed, maxHp, integrity, dpsEstimate }),
      equation: 'state = start(balance, loadout, seed)',
      steps: [`loadout: ${loadoutId ?? 'none'}`, `HP: ${readable(maxHp)}`, `DPS: ${readable(dpsEstimate)}`],
      result: { label: 'seed', value: seed },
      verdict: `A new run is under way, in ${run.stage?.displayName ?? run.stage?.id}.`,
    },
  };
}
