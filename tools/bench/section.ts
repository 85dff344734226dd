// A section measures one thing and returns tables. To add one, write a file in sections/ and list it in main.ts.
import type { Build } from './builds.js';

/** What the command line asked for. A section reads the options that concern it. */
export interface BenchOptions {
  /** Numbers of enemies. */
  readonly sizes: readonly number[];
  readonly variants: readonly string[];
  readonly contenders: readonly string[];
  /** The length of each timed fight. */
  readonly ticks: number;
  /** Simulated time for the memory section. */
  readonly minutes: number;
  /** An earlier release, to be measured beside this checkout. */
  readonly release?: Build;
  /** The folder of the `rollback-netcode` package, to be measured beside `Rollback`. */
  readonly rollbackNetcode?: string;
  /** Says what is being measured, on stderr. */
  readonly progress: (message: string) => void;
}

export interface Column {
  readonly key: string;
  readonly heading: string;
  /** For numbers: digits after the point, 0 unless given, and what follows them. */
  readonly digits?: number;
  readonly suffix?: string;
}

export type Row = Readonly<Record<string, number | string | undefined>>;

export interface Table {
  /** `--write-docs` puts the table between `<!-- bench:ID -->` and `<!-- /bench -->` in docs/performance.md. */
  readonly id: string;
  readonly title: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

export type Section = (options: BenchOptions) => Promise<Table[]>;
