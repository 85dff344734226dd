// Drives the markup in index.html, which is on show before any script has arrived.
const byId = (id: string) => document.getElementById(id)!;

export interface Remedy {
  readonly label: string;
  /** Asked first, since a remedy gives something up. */
  readonly question: string;
  /** The page loads again once this is done. */
  apply(): Promise<void>;
}

export function showProgress(share: number, step: string): void {
  const bar = byId('loading-bar');
  bar.style.setProperty('--share', String(share));
  bar.setAttribute('aria-valuenow', String(Math.round(share * 100)));
  byId('loading-step').textContent = step;
}

/** @param remedy A way out, besides trying again. */
export function showFailure(error: unknown, remedy?: Remedy): void {
  byId('loading').hidden = false;
  byId('loading').classList.add('failed');
  byId('game').inert = true;
  byId('loading-cause').textContent = error instanceof Error ? error.message : String(error);
  byId('loading-retry').focus();
  if (!remedy) return;
  const onclick = () => confirm(remedy.question) && remedy.apply().then(() => location.reload(), showFailure);
  Object.assign(byId('loading-remedy'), { hidden: false, textContent: remedy.label, onclick });
}

export function hideLoading(): void {
  byId('loading').hidden = true;
}
