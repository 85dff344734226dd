import type { DamageContext, DamageDetails, DamageFactor, DamageResult } from '../foundation/damage.js';

/** A number and what it is. */
export interface Signal {
  readonly label: string;
  readonly value: number;
}

/** The calculation behind a result, as plain data. The command line and a game's tooltips show the same object. */
export interface Calculation {
  /** What is happening, in a sentence. */
  readonly scene: string;
  /** The rule that applies, in words. */
  readonly relation: string;
  /** The values really used. */
  readonly signals: readonly Signal[];
  /** The rule, in symbols. */
  readonly equation: string;
  /** The arithmetic, a line at a time, rounded for reading. */
  readonly steps: readonly string[];
  readonly result: Signal;
  /** The conclusion, in a sentence. */
  readonly verdict: string;
}

const READABLE_DECIMALS = 4;

export function readable(value: number): string {
  return String(Number(value.toFixed(READABLE_DECIMALS)));
}

const STAGE_OF: Readonly<Record<keyof DamageDetails, DamageFactor['label']>> = {
  multiplier: 'skill',
  falloff: 'skill',
  damage: 'conditional',
  hurtbox: 'vulnerability',
  interceptors: 'vulnerability',
  guard: 'vulnerability',
  vulnerability: 'vulnerability',
  resistances: 'vulnerability',
  rounding: 'vulnerability',
};

function detailsOf(stage: DamageFactor['label'], { details = {} }: DamageResult): string[] {
  return Object.entries(details)
    .filter(([name, factor]) => factor !== 1 && STAGE_OF[name as keyof DamageDetails] === stage)
    .map(([name, factor]) => `${name} × ${readable(factor)}`);
}

function damageSteps(result: DamageResult): string[] {
  const { breakdown, barrierLost } = result;
  const steps: string[] = [];
  let total = 1;
  for (const { label, factor } of breakdown) {
    const details = detailsOf(label, result).join(', ');
    const sum = `${readable(total)} × ${readable(factor)} = ${readable(total * factor)}`;
    if (steps.length === 0) steps.push(`${label}: ${readable(factor)}`);
    else if (details) steps.push(`${label}: ${sum} (with ${details})`);
    else if (factor !== 1) steps.push(`${label}: ${sum}`);
    total *= factor;
  }
  if (barrierLost)
    steps.push(`barrier: ${readable(total)} − ${readable(barrierLost)} = ${readable(total - barrierLost)}`);
  return steps;
}

function damageVerdict({ rejected, stoppedBy, finalDamage, isCritical, isLethal }: DamageResult): string {
  if (stoppedBy) return 'No damage: an interceptor stopped it.';
  if (rejected) return `No damage: the target is ${rejected}.`;
  return `${isCritical ? 'A critical hit' : 'A hit'} for ${readable(finalDamage)}${isLethal ? ', which kills' : ''}.`;
}

/** The step-by-step calculation of one hit. It is read from the result's own breakdown, so the two cannot disagree. */
export function explainDamage(context: DamageContext, result: DamageResult): Calculation;
/** The same for the `result` of an event, which comes with no context. */
export function explainDamage(result: DamageResult): Calculation;
export function explainDamage(first: DamageContext | DamageResult, result = first as DamageResult): Calculation {
  const { sourceId, targetId } = first as DamageContext;
  return {
    scene: `${sourceId ?? 'An attacker'} strikes ${targetId ?? 'a target'}.`,
    relation: "The attacker's bonuses multiply the base damage; the target's armour and vulnerability then scale it.",
    signals: result.breakdown.map(({ label, factor }) => ({ label, value: factor })),
    equation: 'final = base × skill × additive × more × conditional × critical × armour × vulnerability',
    steps: damageSteps(result),
    result: { label: 'finalDamage', value: result.finalDamage },
    verdict: damageVerdict(result),
  };
}
