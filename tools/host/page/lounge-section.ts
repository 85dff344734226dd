import { html } from 'hono/html';
import type { ClientView } from '../../../core/content/client-view.js';
import type { Companion } from '../../../core/content/pack-schema.js';
import type { Markup } from '../../simulator/report/markup.js';
import { urlOfAsset } from '../assets.js';
import type { LoungeView } from '../views.js';
import { button, nameIn } from './controls.js';

const MINUTE_MS = 60_000;

type Guest = LoungeView['guests'][number];

function chapterItem({ id, displayName, chapters }: Companion, guest: Guest, chapter: number, bond: number): Markup {
  const { title = `Chapter ${chapter + 1}`, text = `${displayName} sits with you a while.` } = chapters[chapter] ?? {};
  if (chapter >= guest.chaptersOpen) return html`<li class="soft">Opens at a bond of ${bond}</li>`;
  if (guest.chaptersRead.includes(chapter)) return html`<li><b>${title}</b><p>${text}</p></li>`;
  return html`<li>${button(`Read “${title}”`, { type: 'read_chapter', companionId: id, chapter })}</li>`;
}

function companionCard(content: ClientView, lounge: LoungeView, companion: Companion): Markup {
  const { id: companionId, displayName: name, description, freedBy } = companion;
  const guest = lounge.guests.find(({ id }) => id === companionId);
  if (!guest) return html`<article class="soft">Someone is held by ${nameIn(content.bosses, freedBy)}.</article>`;

  const isSelected = lounge.selectedId === companionId;
  const portrait = content.assets.find(({ id }) => id === companion.portrait);
  const wait =
    guest.waitMs > 0
      ? `The next point is due in ${Math.ceil(guest.waitMs / MINUTE_MS)} min.`
      : 'A visit will add a point.';
  return html`<article>
    ${portrait ? html`<img src="${urlOfAsset(portrait)}" alt="">` : ''}
    <h3>${name} ${isSelected ? html`<span class="soft">(selected)</span>` : ''}</h3>
    <p class="soft">${description}</p>
    <p>Bond ${guest.bond}. ${wait}</p>
    <div class="row">
      ${button('Visit', { type: 'visit', companionId })}
      ${isSelected ? '' : button('Select', { type: 'select', companionId })}
      ${button('Release', { type: 'release', companionId }, `Release ${name}? The bond is lost for good.`)}
    </div>
    <ol>${lounge.chapterBonds.map((bond, chapter) => chapterItem(companion, guest, chapter, bond))}</ol>
  </article>`;
}

export function loungeSection(content: ClientView, lounge: LoungeView): Markup {
  const cards = content.companions.map((companion) => companionCard(content, lounge, companion));
  return html`<section id="lounge" data-live>
    <h2>The lounge</h2>
    ${cards.length > 0 ? html`<div class="cards">${cards}</div>` : html`<p class="soft">These packs have no companions.</p>`}
  </section>`;
}
