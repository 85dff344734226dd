// Seeds as people type and share them.
import { seedFromText } from 'excalibur-scabbard/core';

export const LONGEST_SEED = 64;

/** How a run is to begin. An empty seed asks for a random one. */
export interface RunPlan {
  readonly seedText: string;
  readonly loadoutId: string | undefined;
  readonly rankId?: string | undefined;
}

/** The same for everyone on one day, which turns at midnight UTC. */
export function dailySeedText(now: number): string {
  return `daily ${new Date(now).toISOString().slice(0, 10)}`;
}

/** Whether a link invites to a run that has begun. One that names no loadout or rank is content with any. */
export function isSameRun(link: RunPlan, begun: RunPlan): boolean {
  const hasSameSeed = seedFromText(link.seedText) === seedFromText(begun.seedText);
  return hasSameSeed && (['loadoutId', 'rankId'] as const).every((key) => (link[key] ?? begun[key]) === begun[key]);
}

export function linkTo(pageUrl: string, { seedText, loadoutId, rankId }: RunPlan): string {
  const url = new URL(pageUrl);
  url.hash = '';
  url.search = new URLSearchParams({
    seed: seedText,
    ...(loadoutId && { loadout: loadoutId }),
    ...(rankId && { rank: rankId }),
  }).toString();
  return url.href;
}

/** The run that a link invites to, if any. Throws for a seed past the limit. */
export function planInLink(pageUrl: string): RunPlan | undefined {
  const { searchParams } = new URL(pageUrl);
  const seedText = searchParams.get('seed')?.trim();
  if (!seedText) return undefined;
  if (seedText.length > LONGEST_SEED) {
    throw new Error(`The link's seed has ${seedText.length} characters, and the most is ${LONGEST_SEED}.`);
  }
  return {
    seedText,
    loadoutId: searchParams.get('loadout') ?? undefined,
    rankId: searchParams.get('rank') ?? undefined,
  };
}
