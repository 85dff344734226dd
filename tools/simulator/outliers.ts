// To take one card is to pass over others, so a card that is far too strong makes all the rest look weak. The clearest
// outlier is therefore set aside, and the rest are judged again among runs that agree in holding it or not.
import { type Risk, riskOf, type Stratum } from './risk.js';
import type { Sweep } from './sweep.js';

/** The chance that a sweep of cards with no effect flags any of them. */
export const FALSE_ALARM_CHANCE = 0.05;
/** A large sweep proves even slight effects, so an outlier must also change the risk by this factor. */
export const OUTLIER_FACTOR = 1.5;
/** Each one halves the groups that are compared. */
const MOST_SET_ASIDE = 3;

export interface Judgement {
  readonly risk: Risk | null;
  readonly outlier: 'strong' | 'weak' | null;
}

interface Count {
  entered: number;
  lost: number;
}

/** Runs that entered the same fight and agree on the cards set aside; and among them, the holders of each card. */
interface Group extends Count {
  readonly holders: Map<string, Count>;
}

function groupsOf({ legend, rows }: Sweep, setAside: readonly string[]): Group[] {
  const groups = new Map<string, Group>();
  for (const row of rows) {
    const held: string[] = [];
    for (const { id, kind } of legend.stages) {
      const isLast = id === row.stageId;
      const altar = row.altars[held.length];
      if (altar?.stageId === id) held.push(altar.taken);
      if (kind !== 'sacrifice') {
        const key = `${id} ${setAside.filter((card) => held.includes(card)).join(' ')}`;
        const group = groups.get(key) ?? { entered: 0, lost: 0, holders: new Map<string, Count>() };
        groups.set(key, group);
        for (const card of held) if (!group.holders.has(card)) group.holders.set(card, { entered: 0, lost: 0 });
        for (const count of [group, ...held.map((card) => group.holders.get(card)!)]) {
          count.entered++;
          if (isLast && row.outcome !== 'victory') count.lost++;
        }
      }
      if (isLast) break;
    }
  }
  return [...groups.values()];
}

function stratumOf(group: Group, card: string): Stratum {
  const { entered = 0, lost = 0 } = group.holders.get(card) ?? {};
  return { holders: entered, holdersLost: lost, others: group.entered - entered, othersLost: group.lost - lost };
}

function verdictOn(risk: Risk | null, comparisons: number): Judgement['outlier'] {
  // Bonferroni's correction: among forty cards, two would pass a plain 5% test by luck.
  if (!risk || risk.pValue * comparisons >= FALSE_ALARM_CHANCE) return null;
  if (risk.ratio <= 1 / OUTLIER_FACTOR) return 'strong';
  return risk.ratio >= OUTLIER_FACTOR ? 'weak' : null;
}

/** By card id. */
export function judgeCards(sweep: Sweep): Map<string, Judgement> {
  const judgements = new Map<string, Judgement>();
  const setAside: string[] = [];
  for (;;) {
    const groups = groupsOf(sweep, setAside);
    const risks = sweep.legend.cards
      .filter(({ id }) => !setAside.includes(id))
      .map(({ id }) => ({ id, risk: riskOf(groups.map((group) => stratumOf(group, id))) }));
    const comparisons = setAside.length + risks.filter(({ risk }) => risk).length;
    for (const { id, risk } of risks) judgements.set(id, { risk, outlier: verdictOn(risk, comparisons) });

    // In a large sweep several chances round to 0, and then the gap in losses decides.
    const gap = ({ losses, expectedLosses }: Risk) => Math.abs(losses - expectedLosses);
    const [clearest] = risks
      .filter(({ id }) => judgements.get(id)!.outlier)
      .sort((a, b) => a.risk!.pValue - b.risk!.pValue || gap(b.risk!) - gap(a.risk!));
    if (!clearest || setAside.length === MOST_SET_ASIDE) return judgements;
    setAside.push(clearest.id);
  }
}
