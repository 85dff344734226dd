/**
 * Fetches files into the browser's cache, where `import()` then finds them: an import itself reports no progress.
 * @param sizes The bytes of each file, by its URL.
 */
export async function download(sizes: Record<string, number>, onProgress: (share: number) => void): Promise<void> {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let arrived = 0;
  const fetchOne = async (url: string) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} could not be fetched: the server answered ${response.status}.`);
    const write = (bytes: Uint8Array) => onProgress(Math.min(1, (arrived += bytes.length) / total));
    await response.body?.pipeTo(new WritableStream({ write }));
  };
  await Promise.all(Object.keys(sizes).map(fetchOne));
}
