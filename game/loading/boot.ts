// The page's only script tag. It stays small, so that the bar moves while the game itself is on its way.
import { download } from './downloads.js';
import { hideLoading, type Remedy, showFailure, showProgress } from './loading-screen.js';

/** The shares of the bar at which each step is done. */
const DOWNLOADED = 0.85;
const IMPORTED = 0.92;

async function boot(): Promise<void> {
  let remedy: Remedy | undefined;
  const fail = (error: unknown) => {
    console.error(error);
    showFailure(error, remedy);
  };
  try {
    // Only a built page has the list. The dev server hands out modules one by one.
    const sizes: Record<string, number> = JSON.parse(document.getElementById('downloads')?.textContent ?? '{}');
    await download(sizes, (share) => showProgress(share * DOWNLOADED, 'Gathering wax'));
    const { startTallow } = await import('../main.js');
    showProgress(IMPORTED, 'Lighting the wick');
    await startTallow({ fail, offerRemedy: (offered) => (remedy = offered) });
    hideLoading();
  } catch (error) {
    fail(error);
  }
}

// Not awaited: the game's chunks import this one, and would wait for it for ever.
void boot();
