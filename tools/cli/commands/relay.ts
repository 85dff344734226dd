import { isIP } from 'node:net';
import { Command } from 'commander';
import { invalidArgument } from '../../../core/foundation/checks.js';
import { LOOPBACK } from '../../host/listen.js';
import { DEFAULT_LIMITS, MOST_MEMBERS } from '../../relay/limits.js';
import type { RelayOptions } from '../../relay/server.js';
import { examples, type Subcommand } from '../answer.js';
import { integer } from '../arguments.js';
import { onStopSignal } from '../signals.js';
import { facts, paragraphs } from '../text.js';

/** Node would take empty text, as from a variable that is not set, to mean every address. */
function address(text: string): string {
  if (isIP(text)) return text;
  throw invalidArgument('--host', 'an IP address of this machine, or 0.0.0.0 for all of them', text);
}

export const relay: Subcommand = {
  define: () =>
    new Command('relay')
      .summary('forward the messages of online matches, over WebSocket')
      .description('Forwards messages among the members of each room, and never reads them, until Ctrl-C.')
      .option('--port <n>', 'the port, or 0 for any free one', integer('--port', 0, 65_535), 7422)
      .option('--host <address>', 'the address to listen on', address, LOOPBACK)
      .option('--rooms <n>', 'the most rooms', integer('--rooms', 1, 1_000_000), DEFAULT_LIMITS.rooms)
      .option(
        '--members <n>',
        'the most members in a room',
        integer('--members', 2, MOST_MEMBERS),
        DEFAULT_LIMITS.members,
      )
      .option(
        '--message-bytes <n>',
        'the largest message',
        integer('--message-bytes', 1, 262_144),
        DEFAULT_LIMITS.messageBytes,
      )
      .option(
        '--rate <n>',
        'the most messages, and kilobytes, a second from a member',
        integer('--rate', 1),
        DEFAULT_LIMITS.rate,
      )
      .addHelpText('after', examples('scabbard relay', 'scabbard relay --host 0.0.0.0 --port 8080')),

  async run({ port: wanted, host, rooms, members, messageBytes, rate }: Required<RelayOptions>) {
    const { startRelay } = await import('../../relay/server.js');
    const { url, port, limits, close } = await startRelay({ port: wanted, host, rooms, members, messageBytes, rate });
    const stopListening = onStopSignal(() => {
      close();
      stopListening();
    });
    return {
      fields: { url, port, limits },
      text: paragraphs(
        facts({
          Relay: `${url}ROOM`,
          Rooms: `up to ${rooms}, of ${members} members each`,
          Messages: `up to ${messageBytes} bytes, and ${rate} a second from each member`,
        }),
        'Ctrl-C stops it.',
      ),
    };
  },
};
