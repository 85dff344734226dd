/** What a game's own code threw, as text for a report. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
