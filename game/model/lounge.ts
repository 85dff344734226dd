// The lounge's rules. They see no run and draw no random number, and the time is passed in, in milliseconds.
import tuning from '../data/tuning.json' with { type: 'json' };

const { bondIntervalMs, chapterBonds } = tuning.lounge;

/** The bond at which each chapter opens. */
export const CHAPTER_BONDS: readonly number[] = chapterBonds;

export interface Guest {
  readonly id: string;
  readonly bond: number;
  readonly lastBondAt: number | null;
  /** Chapters by index, from 0. */
  readonly chaptersRead: readonly number[];
}

export interface Lounge {
  readonly selectedId: string | null;
  /** In the order they were freed. */
  readonly guests: readonly Guest[];
}

export const EMPTY_LOUNGE: Lounge = { selectedId: null, guests: [] };

export function guestOf(lounge: Lounge, id: string | null): Guest | undefined {
  return lounge.guests.find((guest) => guest.id === id);
}

function withGuest(lounge: Lounge, changed: Guest): Lounge {
  return { ...lounge, guests: lounge.guests.map((guest) => (guest.id === changed.id ? changed : guest)) };
}

/** Someone who is already here keeps their record. */
export function free(lounge: Lounge, id: string): Lounge {
  if (guestOf(lounge, id)) return lounge;
  const guests = [...lounge.guests, { id, bond: 0, lastBondAt: null, chaptersRead: [] }];
  return { selectedId: lounge.selectedId ?? id, guests };
}

export function select(lounge: Lounge, id: string): Lounge {
  return guestOf(lounge, id) ? { ...lounge, selectedId: id } : lounge;
}

/** Milliseconds until a visit gives a bond point again. */
export function waitForBond({ lastBondAt }: Guest, now: number): number {
  return lastBondAt === null ? 0 : Math.min(bondIntervalMs, Math.max(0, lastBondAt + bondIntervalMs - now));
}

export function visit(lounge: Lounge, id: string, now: number): Lounge {
  const guest = guestOf(lounge, id);
  if (!guest) return lounge;
  if (waitForBond(guest, now) === 0) return withGuest(lounge, { ...guest, bond: guest.bond + 1, lastBondAt: now });
  // A clock that was put back costs one interval, however far back it went.
  return now < guest.lastBondAt! ? withGuest(lounge, { ...guest, lastBondAt: now }) : lounge;
}

export function chaptersOpen({ bond }: Guest): number {
  return CHAPTER_BONDS.filter((needed) => bond >= needed).length;
}

export function markRead(lounge: Lounge, id: string, chapter: number): Lounge {
  const guest = guestOf(lounge, id);
  if (!guest || chapter >= chaptersOpen(guest) || guest.chaptersRead.includes(chapter)) return lounge;
  return withGuest(lounge, { ...guest, chaptersRead: [...guest.chaptersRead, chapter] });
}

export function release(lounge: Lounge, id: string): Lounge {
  const guests = lounge.guests.filter((guest) => guest.id !== id);
  return { guests, selectedId: lounge.selectedId === id ? (guests[0]?.id ?? null) : lounge.selectedId };
}
