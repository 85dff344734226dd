// A spell is one term from each of three pairs. The law is set from one of the eight spells, so one always passes.
import numbers from '../data/numbers.json' with { type: 'json' };
import { calculation, integer, query, streamOf, word } from './query.js';
import { isBroken } from './tension.js';

const PAIRS = [
  ['WILL', 'SHADOW'],
  ['RELEASE', 'REVEAL'],
  ['ROAD', 'ECHO'],
] as const;
const QUALITIES = ['force', 'coherence', 'resonance'] as const;

export type Term = (typeof PAIRS)[number][number];
type Quality = (typeof QUALITIES)[number];
type Scores = Record<Quality, number>;

const MOMENT = [integer('ID'), integer('CYCLE'), integer('TICK'), integer('RANK'), integer('CERT')] as const;
const { pointsPerTerm, ranksPerEase, cost } = numbers.spells;

const scoresBy = (score: (quality: Quality, index: number) => number) =>
  Object.fromEntries(QUALITIES.map((quality, i) => [quality, score(quality, i)])) as Scores;
const totalOf = (terms: readonly Scores[]) =>
  scoresBy((quality) => terms.reduce((sum, term) => sum + term[quality], 0));
const listed = (scores: Scores) => QUALITIES.map((quality) => `${quality} ${scores[quality]}`).join(', ');

function lawOf(id: bigint, cycle: bigint, tick: bigint, rank: bigint, certificate: bigint) {
  const stream = streamOf(id, 'spell', cycle, tick, certificate);
  const draw = () => {
    const points = Array.from({ length: pointsPerTerm }, () => stream.randiRange(0, QUALITIES.length - 1));
    return scoresBy((_, i) => points.filter((point) => point === i).length);
  };
  const terms = PAIRS.flatMap((words, pair) => {
    const scores = [draw(), draw()];
    // Two words that score alike would be no choice.
    while (listed(scores[0]!) === listed(scores[1]!)) scores[1] = draw();
    return words.map((term, i) => ({ term, pair, ...scores[i]! }));
  });
  const sure = totalOf(PAIRS.map((_, pair) => terms[2 * pair + stream.randiRange(0, 1)]!));
  const ease = rank / BigInt(ranksPerEase);
  // The points of ease go round the three thresholds in turn.
  const easeOf = (i: number) => Number((ease + BigInt(QUALITIES.length - 1 - i)) / BigInt(QUALITIES.length));
  return { terms, ease, thresholds: scoresBy((quality, i) => Math.max(0, sure[quality] - easeOf(i))) };
}

export const spellLaw = query(MOMENT, (id, cycle, tick, rank, certificate) => {
  const { terms, ease, thresholds } = lawOf(id, cycle, tick, rank, certificate);
  return {
    thresholds,
    terms,
    calculation: calculation({
      scene: `The law of cycle ${cycle} is read.`,
      relation: 'The thresholds are the totals of one hidden spell, lowered by rank.',
      signals: { id, cycle, tick, rank, certificate },
      equation: `ease = ⌊rank / ${ranksPerEase}⌋, taken from the thresholds in turn`,
      steps: [
        ...terms.map((scores) => `${scores.term}: ${listed(scores)}`),
        `ease: ⌊${rank} / ${ranksPerEase}⌋ = ${ease}`,
      ],
      result: ['ease', ease],
      verdict: `A spell needs ${listed(thresholds)}.`,
    }),
  };
});

const VERDICTS = {
  APPEND: 'The spell holds true, and a brick is laid.',
  APPEND_WITH_COST: `The spell strains, but a brick is laid for ${cost} tension.`,
  HOLD: 'The spell fails, and nothing changes.',
};

export const spellCast = query(
  [...MOMENT, word(PAIRS[0]), word(PAIRS[1]), word(PAIRS[2])],
  (id, cycle, tick, rank, certificate, ...spell: [Term, Term, Term]) => {
    const { terms, thresholds } = lawOf(id, cycle, tick, rank, certificate);
    const chosen = terms.filter(({ term }) => spell.includes(term));
    const totals = totalOf(chosen);
    const shortfall = QUALITIES.reduce((sum, quality) => sum + Math.max(0, thresholds[quality] - totals[quality]), 0);
    const verdict: keyof typeof VERDICTS = (['APPEND', 'APPEND_WITH_COST'] as const)[shortfall] ?? 'HOLD';
    const extended = verdict === 'HOLD' ? certificate : certificate + 1n;
    return {
      verdict,
      id,
      rank,
      certificate: extended,
      tensionCost: verdict === 'APPEND_WITH_COST' ? cost : 0,
      totals,
      thresholds,
      shortfall,
      calculation: calculation({
        scene: `The Raven casts ${spell.join(' ')}.`,
        relation: 'A spell that meets the law extends the certificate. One point short, it does so at a cost.',
        signals: {
          certificate,
          ...totals,
          ...Object.fromEntries(QUALITIES.map((q) => [`${q} needed`, thresholds[q]])),
        },
        equation: 'shortfall = Σ max(0, threshold − total)',
        steps: [
          ...QUALITIES.map(
            (q) => `${q}: ${chosen.map((scores) => scores[q]).join(' + ')} = ${totals[q]}, needs ${thresholds[q]}`,
          ),
          `shortfall: ${shortfall}`,
        ],
        result: ['certificate', extended],
        verdict: VERDICTS[verdict],
      }),
    };
  },
);

export const tensionPay = query([integer('TENSION'), integer('COST')], (tension, price) => ({
  result: tension + price,
  broken: isBroken(tension + price),
  calculation: calculation({
    scene: "A spell's cost is paid.",
    relation: 'A cost is added to tension at once.',
    signals: { tension, cost: price },
    equation: 'result = tension + cost',
    steps: [`${tension} + ${price} = ${tension + price}`],
    result: ['result', tension + price],
    verdict: `Tension rises to ${tension + price}.`,
  }),
}));
