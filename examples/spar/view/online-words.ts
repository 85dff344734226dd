// What to tell a member of a room, in plain words.
import type { OnlineMatch } from '../online/online-match.js';
import type { Visit } from '../online/visit.js';
import { NAMES, SEATS } from '../rules/state.js';
import tuning from '../tuning.json';

/** It covers the stage, because there is no match to play. */
export interface Notice {
  readonly title: string;
  readonly text: string;
  /** Whether to show the room's link. */
  readonly hasLink?: boolean;
  /** The label of a button that leaves the room and comes back in. */
  readonly rejoin?: string;
}

type State = Pick<Visit, 'roster' | 'online' | 'closed'>;

const SHARE = 'Send this link to a friend, or open it in a second tab.';

export function noticeOf({ roster, online, closed }: State): Notice | undefined {
  if (closed) {
    const text =
      closed.reason || (roster ? 'The relay has stopped answering.' : 'Online play needs a relay, and none answers.');
    return { title: roster ? 'Connection lost' : 'Cannot join', text, rejoin: 'Try again' };
  }
  if (!roster) return { title: 'Connecting', text: 'Looking for the room.' };
  const isWatching = roster.seat >= SEATS.length;
  const ending = online?.ending;
  if (!online || ending?.type === 'left') {
    const title = ending?.type === 'left' ? `${NAMES[ending.seat]} has left` : 'Waiting for a player';
    return isWatching ? { title, text: 'A seat is free.', rejoin: 'Play' } : { title, text: SHARE, hasLink: true };
  }
  const rejoin = isWatching ? 'Watch again' : 'New match';
  switch (ending?.type) {
    case 'dropped':
      return ending.seat === online.seat
        ? { title: 'You were dropped', text: 'Your game was silent for five seconds.', rejoin }
        : { title: `${NAMES[ending.seat]} is gone`, text: 'Their game was silent for five seconds.', rejoin };
    case 'desync':
      return {
        title: 'Out of sync',
        text: `The games differ from tick ${ending.tick}, so the match has stopped.`,
        rejoin,
      };
    case 'refused':
      return { title: 'Different versions', text: 'Everyone needs the same version of Spar. Reload the page.' };
    default:
      return online.net.tick > 0 ? undefined : { title: 'Starting', text: 'Waiting for the other game to answer.' };
  }
}

/** Trouble that a match can outlast. */
export function warningOf({ net, seat, samples, isCatchingUp }: OnlineMatch): string {
  const silent = SEATS.filter((each) => net.connections[each]!.status === 'silent');
  if (silent.length > 0) return `Waiting for ${silent.map((each) => NAMES[each]).join(' and ')}...`;
  if (isCatchingUp) return 'Catching up...';
  const waits = samples.filter(({ waited }) => waited).length;
  return seat !== null && waits >= tuning.online.slowWaits ? 'Slow connection' : '';
}

export function figuresOf({ net, seat, samples }: OnlineMatch, members: readonly unknown[]): string {
  const watchers = members.slice(SEATS.length).filter(Boolean).length;
  if (seat === null) return `${watchers} watching`;
  const ping = net.connections.find((each) => each.ping !== undefined)?.ping ?? '?';
  const depths = samples.map(({ depth }) => depth).filter(Boolean);
  const deepest = Math.max(0, ...depths);
  const rollbacks = `Rollbacks ${depths.length}/s${deepest ? `, ${deepest} deep` : ''}`;
  return [`Ping ${ping} ms`, rollbacks, ...(watchers ? [`${watchers} watching`] : [])].join(' · ');
}
