import numbers from '../data/numbers.json' with { type: 'json' };
import { calculation, integer, query } from './query.js';

const { root, prefixes, beyond } = numbers.names;
const LAST_PLAIN_RANK = BigInt(prefixes.length + 1);

const rank = (name: string) => integer(name, { min: 1 });

/** How far a rank is past the plain ones, written with one digit for each prefix. */
const digitsOf = (value: bigint) => (value - LAST_PLAIN_RANK - 1n).toString(prefixes.length);

function nameOf(value: bigint): string {
  if (value <= LAST_PLAIN_RANK) return [...prefixes.slice(0, Number(value) - 1), root].join('-');
  return [beyond, ...Array.from(digitsOf(value), (digit) => prefixes[Number(digit)]), root].join('-');
}

export const name = query([rank('R')], (value) => {
  const isPlain = value <= LAST_PLAIN_RANK;
  const spelling = `R − ${LAST_PLAIN_RANK + 1n} in base ${prefixes.length}`;
  return {
    rank: value,
    name: nameOf(value),
    calculation: calculation({
      scene: `Rank ${value} is named.`,
      relation: 'Every rank has a name of its own.',
      signals: { rank: value },
      equation: isPlain
        ? `name = the first R − 1 prefixes, ${root}`
        : `name = ${beyond}, a prefix for each digit of ${spelling}, ${root}`,
      steps: [isPlain ? `${value} − 1 = ${value - 1n} prefixes` : `${spelling} = ${digitsOf(value)}`],
      result: ['rank', value],
      verdict: `It is ${nameOf(value)}.`,
    }),
  };
});

export const beats = query([rank('A'), rank('D')], (attacker, defender) => {
  const result = attacker > defender;
  const reason = result ? 'The attacker outranks the defender.' : 'The attacker does not outrank the defender.';
  return {
    attacker,
    defender,
    result,
    reason,
    calculation: calculation({
      scene: `Rank ${attacker} meets rank ${defender}.`,
      relation: 'Only a strictly higher rank wins.',
      signals: { attacker, defender },
      equation: 'result = A > D',
      steps: [`${attacker} > ${defender} is ${result}`],
      result: ['result', Number(result)],
      verdict: reason,
    }),
  };
});

export const fuse = query([rank('L'), rank('R')], (left, right) => {
  const allowed = left === right;
  const fused = allowed ? left + 1n : null;
  const reason = allowed ? 'Equal ranks fuse into the next.' : 'Only equal ranks fuse.';
  return {
    left,
    right,
    allowed,
    rank: fused,
    name: fused === null ? null : nameOf(fused),
    reason,
    calculation: calculation({
      scene: `Rank ${left} would fuse with rank ${right}.`,
      relation: 'Two of one rank make one of the next.',
      signals: { left, right },
      equation: 'rank = L + 1, if L = R',
      steps: allowed ? [`${left} = ${right}`, `${left} + 1 = ${fused}`] : [`${left} ≠ ${right}`],
      result: fused === null ? ['allowed', 0] : ['rank', fused],
      verdict: reason,
    }),
  };
});

export const promote = query([rank('R'), integer('DELTA')], (value, delta) => {
  const result = value + delta;
  return {
    rank: value,
    delta,
    result,
    name: nameOf(result),
    calculation: calculation({
      scene: `Rank ${value} is promoted by ${delta}.`,
      relation: 'A promotion adds to a rank.',
      signals: { rank: value, delta },
      equation: 'result = R + DELTA',
      steps: [`${value} + ${delta} = ${result}`],
      result: ['result', result],
      verdict: `It is now ${nameOf(result)}.`,
    }),
  };
});
