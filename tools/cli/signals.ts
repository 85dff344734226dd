const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Calls `stop` on Ctrl-C or a request to end, in place of dying at once. It may be called more than once, because
 * `npm run` passes on a Ctrl-C that the terminal has already delivered. Returns the way to stop listening.
 */
export function onStopSignal(stop: () => void): () => void {
  for (const signal of SIGNALS) process.on(signal, stop);
  return () => {
    for (const signal of SIGNALS) process.off(signal, stop);
  };
}
