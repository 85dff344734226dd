// The shell's view of the core. It borrows the rules' types and none of their code.
import type { Calculation } from 'excalibur-scabbard/core';
import type { ProtocolClient } from 'excalibur-scabbard/node';
import type { Queries } from '../rules/queries.js';

/** A value as it crosses the protocol, in a game whose numbers are all small. */
type Plain<T> = T extends bigint ? number : T extends object ? { [K in keyof T]: Plain<T[K]> } : T;

export type Op = keyof Queries;
export type Args<O extends Op> = Plain<Parameters<Queries[O]['rule']>>;
export type Answer<O extends Op> = Plain<ReturnType<Queries[O]['rule']>>;

/** One game's conversation with the core. */
export class CoreClient {
  /** Every query so far, as it would be typed. */
  readonly queries: string[] = [];
  readonly #client: Pick<ProtocolClient, 'query'>;

  constructor(client: Pick<ProtocolClient, 'query'>) {
    this.#client = client;
  }

  async ask<O extends Op>(op: O, ...args: Args<O> & readonly (string | number)[]): Promise<Answer<O>> {
    const line = [op, ...args].join(' ');
    this.queries.push(line);
    const reply = await this.#client.query(op, ...args);
    if (!reply.ok) throw new Error(`The core refused "${line}": ${reply.error}`);
    return reply as Answer<O>;
  }
}

export interface Explained {
  readonly calculation: Calculation;
}
