// The certificate is the whole of the Raven's progress: the road, the curse and the foe all follow from it.
import numbers from '../data/numbers.json' with { type: 'json' };
import { calculation, integer, query, streamOf } from './query.js';

const { bricks, turn } = numbers.journey;
const hasConflict = (certificate: bigint) => certificate === BigInt(turn);

/** The state in which every game begins. */
export const opening = query([], () => ({
  rank: numbers.opening.rank,
  foeRank: numbers.foe.firstRank,
  tensionLimit: numbers.tension.limit,
  forms: numbers.foe.forms.map(({ name }) => name),
}));

export const certificateAdmit = query(
  [integer('ID'), integer('CERT'), integer('RANK'), integer('NEXT')],
  (id, certificate, rank, next) => {
    const admitted = next === rank + 1n;
    const after = admitted ? { certificate: certificate + 1n, rank: next } : { certificate, rank };
    return {
      admitted,
      id,
      ...after,
      calculation: calculation({
        scene: `Rank ${rank} asks to be certified as rank ${next}.`,
        relation: 'A certificate grows by one rank at a time, and its holder stays the same.',
        signals: { id, certificate, rank, next },
        equation: 'certificate + 1, if next = rank + 1',
        steps: [`${next} ${admitted ? '=' : '≠'} ${rank} + 1`, `certificate: ${after.certificate}`],
        result: ['certificate', after.certificate],
        verdict: admitted ? `Rank ${next} is admitted, and a brick is laid.` : 'Nothing changes.',
      }),
    };
  },
);

function storyOf(certificate: bigint): string {
  if (certificate >= bricks) return 'The last brick is laid. The curse lifts, and the gate opens.';
  if (hasConflict(certificate)) return 'The truth shows: the Raven made this world, and the Wizard stole it.';
  return certificate > turn
    ? 'The World Magus walks on, to take its castle back.'
    : 'A cursed Raven lays its own road toward a far castle.';
}

export const journey = query([integer('ID'), integer('CERT')], (id, certificate) => {
  const roadBricks = Math.min(Number(certificate), bricks);
  const curseRemaining = bricks - roadBricks;
  const worldTruthVisible = certificate >= turn;
  return {
    id,
    certificate,
    roadBricks,
    curseRemaining,
    ravenForm: worldTruthVisible ? ('WORLD_MAGUS' as const) : ('CURSED_WALKER' as const),
    worldTruthVisible,
    wizardConflict: hasConflict(certificate),
    castleReached: curseRemaining === 0,
    calculation: calculation({
      scene: 'The road is measured.',
      relation: `Each brick laid is a part of the curse lifted. The Raven turns at ${turn}, and arrives at ${bricks}.`,
      signals: { certificate },
      equation: `roadBricks = min(certificate, ${bricks}); roadBricks + curseRemaining = ${bricks}`,
      steps: [`min(${certificate}, ${bricks}) = ${roadBricks}`, `${bricks} − ${roadBricks} = ${curseRemaining}`],
      result: ['roadBricks', roadBricks],
      verdict: storyOf(certificate),
    }),
  };
});

export const foe = query(
  [integer('SEED'), integer('CYCLE'), integer('FOE_RANK'), integer('CERT')],
  (seed, cycle, foeRank, certificate) => {
    const { forms, growth, baseGuard, guardPerRank, guardPerCycle, wizardRanks } = numbers.foe;
    const isWizard = hasConflict(certificate);
    const name = isWizard ? ('Wizard' as const) : ('Shade' as const);
    const attackRank = foeRank + BigInt(isWizard ? wizardRanks : 0);
    const stance = BigInt(baseGuard) + BigInt(guardPerRank) * attackRank + BigInt(guardPerCycle) * cycle;
    const guards = forms.map(({ guard }) => stance + BigInt(guard));
    const form = streamOf(seed, 'form', cycle).randiRange(0, forms.length - 1);
    const { name: formName, guard: formGuard } = forms[form]!;
    const guard = guards[form]!;
    return {
      name,
      side: isWizard ? ('WORLD' as const) : ('NATURE' as const),
      attackRank,
      growth,
      form,
      guard,
      guards,
      calculation: calculation({
        scene: `The ${name} takes a form.`,
        relation: `Its guard grows with its rank and with time. The Wizard fights as if ${wizardRanks} ranks higher.`,
        signals: { seed, cycle, attackRank, certificate, formGuard },
        equation: `guard = ${baseGuard} + ${guardPerRank} × rank + ${guardPerCycle} × cycle + form`,
        steps: [
          `${baseGuard} + ${guardPerRank} × ${attackRank} + ${guardPerCycle} × ${cycle} + ${formGuard} = ${guard}`,
        ],
        result: ['guard', guard],
        verdict: `The ${name} is ${formName}, with a guard of ${guard}.`,
      }),
    };
  },
);
