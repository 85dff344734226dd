// The page is drawn from the client view and the state alone, so it shows nothing that any client could not.
import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';
import type { ClientView } from '../../../core/content/client-view.js';
import type { Markup } from '../../simulator/report/markup.js';
import type { HostState } from '../views.js';
import { loungeSection } from './lounge-section.js';
import { playerSection, stageSection } from './run-sections.js';
import { SCRIPT } from './script.js';
import { STYLES } from './styles.js';

const sourceOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

export const PAGE_POLICY = [
  "default-src 'none'",
  `script-src ${sourceOf(SCRIPT)}`,
  `style-src ${sourceOf(STYLES)}`,
  "img-src 'self' data:",
  "connect-src 'self'",
  "frame-ancestors 'none'",
].join('; ');

const optionsOf = (list: readonly { id: string; displayName?: string | undefined }[], chosen: string | null) =>
  list.map(
    ({ id, displayName }) => html`<option value="${id}" ${id === chosen ? 'selected' : ''}>${displayName}</option>`,
  );

export function pageOf(content: ClientView, { epoch, head, run, lounge, saveWarning }: HostState): Markup {
  const [loadouts, ranks] = [optionsOf(content.loadouts, run.loadoutId), optionsOf(content.ranks ?? [], run.rankId)];
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="data:,">
  <title>Scabbard host</title>
  <style>${raw(STYLES)}</style>
</head>
<body>
  <header>
    <h1>Scabbard host</h1>
    <form>
      <input name="seed" aria-label="Seed" placeholder="Any seed" inputmode="numeric" pattern="-?[0-9]{1,16}" title="A whole number, up to 9007199254740991">
      ${loadouts.length > 0 ? html`<select name="loadoutId" aria-label="Loadout">${loadouts}</select>` : ''}
      ${ranks.length > 0 ? html`<select name="rankId" aria-label="Rank">${ranks}</select>` : ''}
      <button id="new-run">New run</button>
    </form>
  </header>
  <p id="said" class="soft" role="status"></p>
  <div role="alert"><p id="save-warning" data-live>${saveWarning}</p></div>
  <main>${stageSection(content, run)}${playerSection(content, run)}${loungeSection(content, lounge)}</main>
  <footer id="journal" class="soft" data-live>
    <p>Epoch ${epoch}, head ${head}. Packs: ${content.packs.map(({ id, version }) => `${id} ${version}`).join(', ')}.</p>
    <p>As JSON: <a href="/api/state">the state</a>, <a href="/api/content">the content</a>,
      <a href="/api/replay" download="replay.json">the replay so far</a>.</p>
  </footer>
  <script type="module">${raw(SCRIPT)}</script>
</body>
</html>
`;
}
