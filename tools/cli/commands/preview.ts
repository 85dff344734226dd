import { Command } from 'commander';
import { type Calculation, readable } from '../../../core/rules/calculation.js';
import { RunState } from '../../../core/rules/run-state.js';
import type { SacrificeResult } from '../../../core/rules/sacrifice-result.js';
import { SacrificeService } from '../../../core/rules/sacrifice-service.js';
import { examples, type Subcommand } from '../answer.js';
import { definitionNamed } from '../definitions.js';
import { type GameFlags, loadGame, withPackOptions } from '../game.js';
import { lines, paragraphs, table, working } from '../text.js';

const STATS = {
  maxHp: 'Max HP',
  maxStamina: 'Max stamina',
  armour: 'Armour',
  staminaRecovery: 'Stamina recovery',
  additiveSum: 'Additive bonus',
  moreProduct: 'More multiplier',
  critRate: 'Crit rate',
  critDamage: 'Crit damage',
  attackSpeed: 'Attack speed',
  imbalance: 'Imbalance',
  integrity: 'Integrity',
  effectiveHp: 'Effective HP',
  dpsEstimate: 'DPS',
} as const;

function tradeText(trade: SacrificeResult, heading: string, showsWorking: boolean): string {
  if (!trade.ok) return lines(heading, trade.calculation.verdict);
  const { before, after, deltas } = trade;
  const rows = (Object.keys(STATS) as (keyof typeof STATS)[])
    .filter((stat) => deltas[stat] !== 0)
    .map((stat) => [
      STATS[stat],
      readable(before[stat]),
      readable(after[stat]),
      (deltas[stat] > 0 ? '+' : '') + readable(deltas[stat]),
    ]);
  const notes = [
    ...deltas.structuralLocks.map((id) => `New lock: ${id}`),
    ...deltas.actionTaxes.map((id) => `New tax: ${id}`),
    ...trade.warnings,
  ];
  return paragraphs(
    lines(...[heading, trade.previewText].filter(Boolean)),
    [table(['Stat', '>Before', '>After', '>Change'], rows), ...notes.map((note) => lines(note))].join('\n'),
    showsWorking && working(trade.calculation),
  );
}

function explainAll(trades: readonly SacrificeResult[]): Calculation {
  const [{ before }, { after }] = [trades[0]!, trades.at(-1)!];
  const change = (stat: 'dpsEstimate' | 'integrity') => `${readable(before[stat])} → ${readable(after[stat])}`;
  return {
    scene: `${trades.length} cards are laid on the altar in turn.`,
    relation: 'Each trade starts from the state that the last one left.',
    signals: [
      { label: 'dpsBefore', value: before.dpsEstimate },
      ...trades.map(({ definitionId, deltas }) => ({ label: definitionId, value: deltas.dpsEstimate })),
    ],
    equation: "dpsEstimate = dpsBefore + Σ each card's change",
    steps: trades.map(({ definitionId, calculation }) => `${definitionId}: ${calculation.verdict}`),
    result: { label: 'dpsEstimate', value: after.dpsEstimate },
    verdict: `In all, DPS ${change('dpsEstimate')}, for integrity ${change('integrity')}.`,
  };
}

export const preview: Subcommand = {
  define: () =>
    withPackOptions(new Command('preview'))
      .summary('take cards in turn, and show each trade')
      .description('Takes cards in turn from a fresh state. A card that the rules refuse is shown with the reason.')
      .argument('<card...>', 'ids of cards, in the order they are taken')
      .option('--loadout <id>', "start from this loadout's state")
      .option('--working', 'show how each gain is worked out')
      .addHelpText('after', examples('scabbard preview my_card my_other_card --pack my-pack --working')),

  async run(ids: string[], flags: GameFlags & { loadout?: string; working?: true }) {
    const { registry } = await loadGame(flags, 'rules');
    const state = RunState.create(registry.balance, 0);
    const service = new SacrificeService(registry.balance);
    const take = (id: string) => service.apply(state, definitionNamed(registry, 'sacrifices', id));
    if (flags.loadout !== undefined) definitionNamed(registry, 'loadouts', flags.loadout).sacrifices.forEach(take);

    const trades = ids.map(take);
    const calculation = trades.length === 1 ? trades[0]!.calculation : explainAll(trades);
    const texts = trades.map((trade, i) => {
      const name = registry.sacrifices.get(trade.definitionId)!.displayName;
      return tradeText(trade, `${i + 1}. ${name} (${trade.definitionId})`, flags.working === true);
    });
    return {
      fields: { trades, calculation },
      text: paragraphs(...texts, trades.some(({ ok }) => ok) && lines(calculation.verdict)),
    };
  },
};
