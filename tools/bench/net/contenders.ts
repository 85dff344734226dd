// Two players of one tiny game on a simulated network, with Scabbard's rollback or with another library's.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Rollback } from 'excalibur-scabbard/net';
import type { Network } from './network.js';

export interface Side {
  /** Returns how many ticks it rolled back. */
  tick(input: number): number;
  receive(bytes: Uint8Array, from: number): void;
  confirmedTick(): number;
}

export type Contender = (network: Network) => Promise<Side[]>;

const SEATS = [0, 1];
const mix = (state: number, inputs: number[]) => inputs.reduce((sum, input) => (Math.imul(sum, 31) + input) | 0, state);

/** With no input delay and 60 ticks of guesses, as rollback-netcode has. */
export const scabbard: Contender = async (network) =>
  SEATS.map((local) => {
    let [state, depth] = [1, 0];
    const net = new Rollback({
      simulation: {
        step: (inputs) => (state = mix(state, inputs)),
        save: () => state,
        load: (saved) => (state = saved),
        hash: () => state,
      },
      players: SEATS.length,
      local,
      idleInput: 0,
      inputDelay: 0,
      maxRollback: 60,
      send: (bytes) => network.broadcast(local, bytes),
    });
    net.on('rollback', (event) => (depth = event.depth));
    return {
      tick(input) {
        depth = 0;
        net.advance(input);
        return depth;
      },
      receive: (bytes, from) => net.receive(bytes, from),
      confirmedTick: () => net.confirmedTick,
    };
  });

interface Session {
  readonly confirmedTick: number;
  createRoom(): Promise<string>;
  joinRoom(room: string, host: string): Promise<void>;
  start(): void;
  tick(input: Uint8Array): { rollbackTicks?: number };
}

/** It asks for Node 22, so it is no dependency. The messages that it marks as reliable are never lost or late. */
export async function rollbackNetcode(folder: string): Promise<Contender> {
  const library: { createSession(options: object): Session } = await import(
    pathToFileURL(resolve(folder, 'dist/index.js')).href
  );
  return async (network) => {
    const transports = SEATS.map((seat) => {
      const broadcast = (bytes: Uint8Array, isReliable: boolean): void =>
        isReliable ? transports[1 - seat]!.onMessage(String(seat), bytes) : network.broadcast(seat, bytes);
      return {
        localPeerId: String(seat),
        connectedPeers: new Set([String(1 - seat)]),
        onMessage(_from: string, _bytes: Uint8Array) {},
        async connect() {},
        disconnectAll() {},
        send: (_to: string, bytes: Uint8Array, isReliable: boolean) => broadcast(bytes, isReliable),
        broadcast,
      };
    });
    const sessions = transports.map((transport) => {
      let state = 1;
      const game = {
        step: (inputs: Map<string, Uint8Array>) =>
          (state = mix(
            state,
            SEATS.map((seat) => inputs.get(String(seat))?.[0] ?? 0),
          )),
        serialize: () => new Uint8Array(Int32Array.of(state).buffer),
        deserialize: (bytes: Uint8Array) => (state = new Int32Array(bytes.slice().buffer)[0]!),
        hash: () => state >>> 0,
      };
      return library.createSession({ game, transport });
    });
    await sessions[1]!.joinRoom(await sessions[0]!.createRoom(), '0');
    sessions[0]!.start();
    return sessions.map((session, seat) => ({
      tick: (input) => session.tick(Uint8Array.of(input)).rollbackTicks ?? 0,
      receive: (bytes, from) => transports[seat]!.onMessage(String(from), bytes),
      confirmedTick: () => session.confirmedTick + 1,
    }));
  };
}
