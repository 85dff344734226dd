import { html } from 'hono/html';
import type { CardFigures } from '../card-figures.js';
import { counted, decimal, percent, percentRange, ratio, ratioRange } from '../figures.js';
import { FALSE_ALARM_CHANCE, OUTLIER_FACTOR } from '../outliers.js';
import type { Summary } from '../summary.js';
import type { Plan } from '../sweep.js';
import { axis, bar, estimate, RATIO_SCALE, shareScale } from './marks.js';
import type { Markup } from './markup.js';

const SHARES = shareScale();

function badge({ outlier }: CardFigures): Markup | '' {
  return outlier
    ? html`<span class="badge ${outlier}">${outlier === 'strong' ? '▲ too strong' : '▼ too weak'}</span>`
    : '';
}

export function outliersSection({ cards }: Summary, plan: Plan): Markup {
  const items = cards.flatMap((card) => {
    if (!card.outlier || !card.risk) return [];
    const { losses, expectedLosses } = card.risk;
    return html`<li><b>${card.name}</b> ${badge(card)}<br><span class="note">Its holders lost ${counted(losses, 'fight')},
      where ${decimal(expectedLosses)} were to be expected. Risk ${ratio(card.risk.ratio)} (${ratioRange(card.risk)}).</span></li>`;
  });
  const none = cards.some(({ risk }) => risk)
    ? 'No card stands out in this many runs. The intervals below show how much could still be hidden.'
    : 'No card can be judged. That takes a fight which some runs win and some lose, with and without the card.';
  const caveat = html`<p class="note">This bot chooses its cards, so a card's figures also reflect when it is chosen.
    For a fair trial, use <code>--cards random</code>.</p>`;
  return html`<section id="outliers">
    <h2>Outlier cards</h2>
    ${items.length > 0 ? html`<ul>${items}</ul>` : html`<p>${none}</p>`}
    <p class="note">An outlier changes the risk of losing a fight by ${OUTLIER_FACTOR} times or more, beyond what luck explains.
      If no card had any effect, at most ${percent(FALSE_ALARM_CHANCE)} of sweeps would flag one.</p>
    ${plan.cards === 'random' ? '' : caveat}
  </section>`;
}

function cardRow(card: CardFigures): Markup {
  const { id, name, taken, offered, pickRate, winRate, winRateInterval, par, risk } = card;
  const tone = card.outlier ?? 'plain';
  return html`<tr>
    <th scope="row" title="${id}">${name} ${badge(card)}</th>
    <td>${decimal(taken)} <span class="soft">of ${decimal(offered)}</span></td>
    <td class="narrow chart" title="${percent(pickRate)}">${bar(SHARES, tone, pickRate)}</td>
    <td title="95% interval ${percentRange(winRateInterval)}">${percent(winRate)}</td>
    <td class="soft">${percent(par)}</td>
    <td class="chart">${estimate(SHARES, tone, winRate, winRateInterval, par ?? undefined)}</td>
    <td>${ratio(risk?.ratio)}</td><td class="soft">${risk ? ratioRange(risk) : ''}</td>
    <td class="chart">${risk ? estimate(RATIO_SCALE, tone, risk.ratio, risk, 1) : ''}</td>
  </tr>`;
}

export function cardsSection({ cards }: Summary): Markup {
  const [seen, unseen] = [cards.filter(({ offered }) => offered > 0), cards.filter(({ offered }) => offered === 0)];
  const table = html`<p class="note">A card taken late is held only by runs that had already come far, so its win rate flatters
    it. Hold that against <b>par</b>, the upright line: the win rate of all runs at the same altars. <b>Risk</b> is the
    sounder figure: a holder's chance of losing a fight, over that of the other runs in the same fight. Lines are 95% intervals.</p>
    <div class="scroll" tabindex="0"><table>
      <thead><tr><th>Card</th><th>Picked</th><th class="narrow chart">${axis(SHARES)}</th>
        <th>Won</th><th>Par</th><th class="chart">${axis(SHARES)}</th>
        <th>Risk</th><th>Interval</th><th class="chart">${axis(RATIO_SCALE)}</th></tr></thead>
      <tbody>${seen.map(cardRow)}</tbody>
    </table></div>`;
  return html`<section id="cards">
    <h2>Pick and win rate by card</h2>
    ${seen.length > 0 ? table : html`<p class="note">No run was offered a card.</p>`}
    ${unseen.length > 0 ? html`<p class="note">Never offered: ${unseen.map(({ name }) => name).join(', ')}.</p>` : ''}
  </section>`;
}
