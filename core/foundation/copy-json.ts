/** What a file would give back. Unlike `structuredClone`, it drops what JSON cannot hold. */
export function copyJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
