// What a query is: named arguments, each read strictly from its text, and a pure function from them to an answer.
import { type Calculation, RNGService, type RandomStream, ScabbardError, seedFromText } from 'excalibur-scabbard/core';
import { parseProtocolInteger } from 'excalibur-scabbard/node';

export interface Argument<Value> {
  readonly name: string;
  read(text: string): Value;
}

/** A whole number of any size, unless limits are given. */
export function integer(name: string, { min = 0, max = Infinity } = {}): Argument<bigint> {
  return {
    name,
    read(text) {
      const value = parseProtocolInteger(text, name);
      if (value >= min && value <= max) return value;
      const expected = value < min ? `at least ${min}` : `at most ${max}`;
      throw new ScabbardError('INVALID_ARGUMENT', `${name} must be ${expected}, but is ${text}.`);
    },
  };
}

export function word<const Word extends string>(words: readonly Word[], name = words.join('|')): Argument<Word> {
  return {
    name,
    read(text) {
      if (words.includes(text as Word)) return text as Word;
      throw new ScabbardError('INVALID_ARGUMENT', `Expected one of ${words.join(', ')}, but found "${text}".`);
    },
  };
}

export interface Query<Values extends readonly unknown[], Answer> {
  readonly usage: readonly string[];
  answer(texts: readonly string[]): Answer;
  /** The rule itself, for values that are already read. */
  readonly rule: (...values: Values) => Answer;
}

export function query<Values extends readonly unknown[], Answer>(
  args: { readonly [I in keyof Values]: Argument<Values[I]> },
  rule: (...values: Values) => Answer,
): Query<Values, Answer> {
  return {
    usage: args.map(({ name }) => name),
    answer: (texts) => rule(...(args.map((arg, i) => arg.read(texts[i]!)) as unknown as Values)),
    rule,
  };
}

type Exact = bigint | number;
type Prose = Omit<Calculation, 'signals' | 'result'>;

/** A `Calculation` whose values may be of any size. In the JSON the two are the same. */
export function calculation(
  working: Prose & { readonly signals: Record<string, Exact>; readonly result: readonly [label: string, value: Exact] },
) {
  const { scene, relation, signals, equation, steps, result, verdict } = working;
  const signalOf = ([label, value]: readonly [string, Exact]) => ({ label, value });
  return {
    scene,
    relation,
    signals: Object.entries(signals).map(signalOf),
    equation,
    steps,
    result: signalOf(result),
    verdict,
  };
}

/** The only source of chance. It follows from a query's arguments alone, so asking again gives the same answer. */
export function streamOf(seed: bigint, ...name: (string | bigint)[]): RandomStream {
  return new RNGService(seedFromText(String(seed))).stream(name.join('/'));
}
