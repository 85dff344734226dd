// A blow has four axes. The defender holds a plane of two, and the other two, its complement, let the blow in.
import numbers from '../data/numbers.json' with { type: 'json' };
import { calculation, integer, query, streamOf, word } from './query.js';

const AXES = ['x', 'y', 'z', 'w'] as const;
const COMPLEMENTS = { XY: 'ZW', XZ: 'YW', XW: 'YZ', YZ: 'XW', YW: 'XZ', ZW: 'XY' } as const;

export type Plane = keyof typeof COMPLEMENTS;
type Axes = Record<(typeof AXES)[number], bigint>;

const PLANES = Object.keys(COMPLEMENTS) as Plane[];
const BLOW = [integer('SEED'), integer('CYCLE'), integer('RANK')] as const;

const axesOf = (plane: Plane) => AXES.filter((axis) => plane.includes(axis.toUpperCase()));
const powerOf = (dice: Axes, plane: Plane) => axesOf(plane).reduce((sum, axis) => sum + dice[axis], 0n);

function roll(seed: bigint, cycle: bigint, rank: bigint) {
  const { dieSides, impactPerRank } = numbers.defence;
  const stream = streamOf(seed, 'defence', cycle);
  const die = () => BigInt(stream.randiRange(1, dieSides));
  const dice = { x: die(), y: die(), z: die(), w: die() };
  const impact = dice.x + dice.y + dice.z + dice.w + BigInt(impactPerRank) * rank;
  return { dice, impact, step: `impact: ${Object.values(dice).join(' + ')} + ${impactPerRank} × ${rank} = ${impact}` };
}

export const defenseRoll = query(BLOW, (seed, cycle, rank) => {
  const { dice, impact, step } = roll(seed, cycle, rank);
  const sums = PLANES.map((plane) => [plane, powerOf(dice, plane)] as const);
  return {
    ...dice,
    planes: Object.fromEntries(sums) as Record<Plane, bigint>,
    impact,
    calculation: calculation({
      scene: `A foe of rank ${rank} throws four dice in cycle ${cycle}.`,
      relation: "A blow is its dice and its foe's rank. A plane's power is the sum of its two dice.",
      signals: { seed, cycle, rank, ...dice },
      equation: `impact = x + y + z + w + ${numbers.defence.impactPerRank} × rank`,
      steps: [sums.map(([plane, power]) => `${plane} ${power}`).join(', '), step],
      result: ['impact', impact],
      verdict: `A blow of ${impact} is coming.`,
    }),
  };
});

export const defenseResolve = query([...BLOW, word(PLANES, 'PLANE')], (seed, cycle, rank, plane) => {
  const { dice, impact, step } = roll(seed, cycle, rank);
  const complement = COMPLEMENTS[plane];
  const [planePower, complementPower] = [powerOf(dice, plane), powerOf(dice, complement)];
  // Rounded down, and the complement's power is never 0, so some damage always gets through.
  const absorbed = (impact * planePower) / (planePower + complementPower);
  const damage = impact - absorbed;
  return {
    plane,
    complement,
    planePower,
    complementPower,
    impact,
    absorbed,
    damage,
    calculation: calculation({
      scene: `The Raven holds ${plane} against a blow of ${impact}.`,
      relation: 'The plane absorbs its share of the dice, and the rest comes in along the complement.',
      signals: { ...dice, rank, impact, planePower, complementPower },
      equation: 'absorbed = ⌊impact × plane / (plane + complement)⌋; damage = impact − absorbed',
      steps: [
        step,
        `absorbed: ⌊${impact} × ${planePower} / ${planePower + complementPower}⌋ = ${absorbed}`,
        `damage: ${impact} − ${absorbed} = ${damage}`,
      ],
      result: ['damage', damage],
      verdict: `${plane} absorbs ${absorbed}; ${damage} comes in along ${complement}.`,
    }),
  };
});

export const livingAdmit = query(
  [integer('X'), integer('Y'), integer('Z'), integer('W'), integer('TICKS'), integer('DAMAGE'), word(PLANES, 'PLANE')],
  (x, y, z, w, ticks, damage, plane) => {
    const { baseCharge, unevennessPerReflection } = numbers.living;
    const complement = COMPLEMENTS[plane];
    const charge = BigInt(baseCharge) + ticks + damage;
    const axes = { x, y, z, w };
    for (const axis of axesOf(complement)) axes[axis] += charge;
    const [least, , , most] = Object.values(axes).sort((a, b) => Number(a - b)) as [bigint, bigint, bigint, bigint];
    const reflection = (most - least) / BigInt(unevennessPerReflection);
    return {
      ...axes,
      plane,
      complement,
      charge,
      reflection,
      calculation: calculation({
        scene: `The Raven takes in what came along ${complement}.`,
        relation: 'The charge goes to both axes of the complement. The more uneven the axes, the more they reflect.',
        signals: { x, y, z, w, ticks, damage },
        equation: `charge = ${baseCharge} + ticks + damage; reflection = ⌊(most − least) / ${unevennessPerReflection}⌋`,
        steps: [
          `charge: ${baseCharge} + ${ticks} + ${damage} = ${charge}`,
          `axes: ${Object.values(axes).join(', ')}`,
          `reflection: ⌊(${most} − ${least}) / ${unevennessPerReflection}⌋ = ${reflection}`,
        ],
        result: ['reflection', reflection],
        verdict: `Reflection is ${reflection}.`,
      }),
    };
  },
);
