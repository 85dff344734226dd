// Tension is the Raven's only wound and its only weapon: a strike that lands spends it, and at the limit it breaks.
import numbers from '../data/numbers.json' with { type: 'json' };
import { calculation, integer, query } from './query.js';

const { perRound, limit, recoil } = numbers.tension;

export const isBroken = (tension: bigint) => tension >= limit;

export const tickStage = query([integer('TICKS'), integer('RANK'), integer('CERT')], (ticks, rank, certificate) => ({
  ticks,
  pendingTicks: 1n,
  stagedTicks: ticks + 1n,
  rank,
  certificate,
  transitioned: false,
  calculation: calculation({
    scene: 'A tick is staged.',
    relation: 'Time passes, but by itself it changes neither rank nor certificate.',
    signals: { ticks, rank, certificate },
    equation: 'staged = ticks + 1',
    steps: [`${ticks} + 1 = ${ticks + 1n}`],
    result: ['stagedTicks', ticks + 1n],
    verdict: 'One tick is pending.',
  }),
}));

export const tensionCarry = query(
  [integer('TENSION'), integer('TICKS'), integer('DAMAGE')],
  (tension, ticks, damage) => {
    const result = tension + ticks + damage + BigInt(perRound);
    return {
      tension,
      ticks,
      damage,
      result,
      broken: isBroken(result),
      calculation: calculation({
        scene: 'The round ends, and its strain is carried over.',
        relation: `Waiting and wounds both add to tension. At ${limit} the Raven breaks.`,
        signals: { tension, ticks, damage, limit },
        equation: `result = tension + ticks + damage + ${perRound}`,
        steps: [`${tension} + ${ticks} + ${damage} + ${perRound} = ${result}`],
        result: ['result', result],
        verdict: isBroken(result) ? `At ${result} tension, the Raven breaks.` : `Tension rises to ${result}.`,
      }),
    };
  },
);

export const firstStrike = query(
  [integer('TICKS'), integer('TENSION'), integer('REFLECTION'), integer('USED')],
  (ticks, tension, reflection, used) => {
    const allowed = ticks > 0n && tension > 0n && used === 0n;
    const damage = ticks + tension + reflection;
    const refusal = used > 0n ? 'The first strike is already used.' : 'A strike needs both ticks and tension.';
    const reason = allowed ? `The Raven may strike for ${damage}.` : refusal;
    return {
      allowed,
      damage,
      reason,
      calculation: calculation({
        scene: 'The Raven would strike before its foe.',
        relation: 'Once a round, all that has been borne can be given back.',
        signals: { ticks, tension, reflection, used },
        equation: 'damage = ticks + tension + reflection, allowed if ticks > 0, tension > 0 and used = 0',
        steps: [`${ticks} + ${tension} + ${reflection} = ${damage}`],
        result: ['damage', damage],
        verdict: reason,
      }),
    };
  },
);

export const strikeResolve = query(
  [integer('DAMAGE'), integer('GUARD'), integer('TICKS'), integer('TENSION'), integer('FOE_RANK')],
  (damage, guard, ticks, tension, foeRank) => {
    const routed = damage > guard;
    const next = routed
      ? { ticks: 0n, tension: 0n, foeRank: BigInt(numbers.foe.firstRank) }
      : { ticks, tension: tension + BigInt(recoil), foeRank };
    return {
      routed,
      ...next,
      broken: isBroken(next.tension),
      calculation: calculation({
        scene: `A strike of ${damage} meets a guard of ${guard}.`,
        relation: 'A strike above the guard routs the foe, and spends ticks and tension. Any other recoils.',
        signals: { damage, guard, ticks, tension, recoil },
        equation: `tension = 0 if damage > guard, else tension + ${recoil}`,
        steps: [
          `${damage} > ${guard} is ${routed}`,
          routed ? 'ticks and tension: 0' : `${tension} + ${recoil} = ${next.tension}`,
        ],
        result: ['tension', next.tension],
        verdict: routed ? 'The foe is routed, and all tension is spent.' : `The strike recoils for ${recoil} tension.`,
      }),
    };
  },
);
