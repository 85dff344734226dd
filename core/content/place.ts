// Checks report to a Place and carry on, so that one error can name every mistake.
import {
  describeValue,
  type ErrorCode,
  formatPath,
  formatProblem,
  type Problem,
  problemsError,
  ScabbardError,
} from '../foundation/errors.js';
import { nearest } from '../foundation/nearest.js';

export type Path = (string | number)[];

const MOST_PROBLEMS = 1000;
/** Each suggestion reads every name of its kind, so only the first problems get one. */
const MOST_SUGGESTIONS = 100;
const LONGEST_PATH = 200;

/** The problems found so far. */
export class Findings {
  readonly #problems: Problem[] = [];
  readonly #code: ErrorCode;
  readonly #subject: string;

  /** @param subject Opens the error's message: "The packs have". */
  constructor(code: ErrorCode, subject: string) {
    this.#code = code;
    this.#subject = subject;
  }

  get count(): number {
    return this.#problems.length;
  }

  in(pack?: string, file?: string): Place {
    return new Place(this, { ...(pack && { pack }), ...(file && { file }) }, []);
  }

  add(problem: Problem): void {
    this.#problems.push(problem);
    if (this.count >= MOST_PROBLEMS) throw this.#error('at least ');
  }

  throwIfAny(): void {
    if (this.count > 0) throw this.#error('');
  }

  #error(qualifier: string): ScabbardError {
    const heading = `${this.#subject} ${qualifier}${this.count} problem${this.count === 1 ? '' : 's'}`;
    return problemsError(this.#code, heading, this.#problems);
  }
}

/** Where a value stands: its pack, its file and its path. */
export class Place {
  readonly #findings: Findings;
  readonly #origin: Pick<Problem, 'pack' | 'file'>;
  readonly #path: Path;
  readonly #definition: string | undefined;

  constructor(findings: Findings, origin: Pick<Problem, 'pack' | 'file'>, path: Path, definition?: string) {
    this.#findings = findings;
    this.#origin = origin;
    this.#path = path;
    this.#definition = definition;
  }

  /** How many problems have been found, here and everywhere else. */
  get problemCount(): number {
    return this.#findings.count;
  }

  at(...path: Path): Place {
    return new Place(this.#findings, this.#origin, [...this.#path, ...path], this.#definition);
  }

  /** Problems from here down also name this id, which is easier to find in a file than `[27]`. */
  inDefinition(id: string | undefined): Place {
    return new Place(this.#findings, this.#origin, this.#path, id);
  }

  /** Returns nothing, so that a check can report and give up in one line. */
  report(message: string): undefined {
    this.#findings.add(this.#problem(message));
  }

  /** Reports a name that is not among the known ones, with the nearest if one is close. */
  reportUnknown(message: string, name: unknown, known: Iterable<string>): undefined {
    const isWorthIt = typeof name === 'string' && this.#findings.count < MOST_SUGGESTIONS;
    this.suggest(message, isWorthIt ? nearest(name, known) : undefined);
  }

  /** Reports a mistake, with what was probably meant if that is known. */
  suggest(message: string, suggestion: string | undefined): undefined {
    const problem = this.#problem(message);
    this.#findings.add(
      suggestion ? { ...problem, message: `${problem.message}; did you mean "${suggestion}"?` } : problem,
    );
  }

  /** For a mistake that ends the checking. */
  error(code: ErrorCode, message: string): ScabbardError {
    const problem = this.#problem(message);
    return new ScabbardError(code, `${formatProblem(problem)}.`, { problems: [problem] });
  }

  toString(): string {
    return [this.#origin.pack, this.#origin.file, formatPath(this.#path)].filter(Boolean).join(': ');
  }

  #problem(message: string): Problem {
    const within = this.#definition === undefined ? '' : `, in ${describeValue(this.#definition)}`;
    return { ...this.#origin, path: formatPath(this.#path).slice(0, LONGEST_PATH), message: message + within };
  }
}
