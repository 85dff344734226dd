/** For each of Tallow's cards, the name of its motif in emblems.ts. */
export const CARD_EMBLEMS: ReadonlyMap<string, string> = new Map(Object.entries({}));
