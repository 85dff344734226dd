import type { Command } from 'commander';

/** What a command has to say, in both of its forms. */
export interface Answer {
  /** For `--json`, after `ok` and `op`. */
  readonly fields: object;
  readonly text: string;
}

export interface Subcommand {
  /** Its name, arguments, options and help. */
  define(): Command;
  /** Given the arguments in order, then the options. */
  run(...parsed: never[]): Answer | Promise<Answer>;
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
