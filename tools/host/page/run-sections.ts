import { html } from 'hono/html';
import type { ClientView } from '../../../core/content/client-view.js';
import { TICK_RATE } from '../../../core/foundation/vocabulary.js';
import { counted, decimal, playTime } from '../../simulator/figures.js';
import type { Markup } from '../../simulator/report/markup.js';
import type { RunView } from '../views.js';
import { button, nameIn } from './controls.js';

function figure(kind: string, { x, y, facing }: { x: number; y: number; facing: number }, radius: number, tip: string) {
  const reach = (share: number) => (1.5 * radius * share).toFixed(1);
  return html`<g transform="translate(${x.toFixed(1)} ${y.toFixed(1)})"><title>${tip}</title><circle class="${kind}" r="${radius}"/>
    <line class="facing" x2="${reach(Math.cos(facing))}" y2="${reach(Math.sin(facing))}"/></g>`;
}

function roomMap(content: ClientView, run: RunView): Markup | '' {
  const arena = content.arenas.find(({ id }) => id === run.arenaId);
  if (!arena || !run.player) return '';
  const { tiles, tileSize: size, solid } = arena;
  const [width, height] = [tiles[0]!.length * size, tiles.length * size];
  const walls = tiles.flatMap((row, y) =>
    row
      .split('')
      .flatMap((tile, x) => (solid.includes(tile) ? `M${x * size} ${y * size}h${size}v${size}h-${size}z` : [])),
  );
  const shots = run.projectiles.map(
    ({ team, x, y, radius }) =>
      html`<circle class="shot ${team}" cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${radius}"/>`,
  );
  const enemies = Object.entries({ prop: run.props, ally: run.allies, enemy: run.enemies }).flatMap(([kind, list]) =>
    list.map((enemy) => {
      const name = nameIn(enemy.isBoss ? content.bosses : content.enemies, enemy.id);
      return figure(enemy.isBoss ? 'boss' : kind, enemy, enemy.radius, `${name}: ${decimal(enemy.currentHp)} HP`);
    }),
  );
  return html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="A map of the room">
    <rect class="floor" width="${width}" height="${height}"/><path class="wall" d="${walls.join('')}"/>
    ${shots}${enemies}${figure('player', run.player, content.player.radius, 'The player')}
  </svg>`;
}

function offer(content: ClientView, run: RunView): Markup {
  const cards = run.offer.map(({ id, preview: { before, after, deltas, previewText, warnings } }) => {
    const change = (label: string, stat: 'integrity' | 'effectiveHp' | 'dpsEstimate', digits: number) =>
      html`<dt>${label}</dt><dd>${decimal(before[stat], digits)} → ${decimal(after[stat], digits)}</dd>`;
    const restraints = [
      ...deltas.structuralLocks.map((lock) => `Lock: ${nameIn(content.locks, lock)}.`),
      ...deltas.actionTaxes.map((tax) => `Tax: ${nameIn(content.taxes, tax)}.`),
    ];
    return html`<article><h3>${nameIn(content.sacrifices, id)}</h3>
      <p class="soft">${[previewText, ...restraints, ...warnings].join(' ')}</p>
      <dl>${change('Integrity', 'integrity', 2)}${change('Effective HP', 'effectiveHp', 0)}${change('DPS', 'dpsEstimate', 1)}</dl>
      ${button('Take', { type: 'confirm_sacrifice', cardId: id })}</article>`;
  });
  const doors = run.doors.map((routeId) => {
    const { displayName, description } = content.routes!.find(({ id }) => id === routeId)!;
    return html`<article><h3>${displayName}</h3><p class="soft">${description}</p>
      ${routeId === run.chosenDoor ? html`<p>This is the way on.</p>` : button('Go this way', { type: 'choose_door', routeId })}</article>`;
  });
  return html`${doors.length > 0 ? html`<div class="cards">${doors}</div>` : ''}<div class="cards">${cards}</div>`;
}

function situationOf({ phase, status, enemies, pendingEnemies }: RunView): string {
  if (phase === 'result') return `The run ended in ${status}.`;
  if (phase === 'sacrifice') return 'One card must be taken.';
  return `${counted(enemies.length, 'enemy', 'enemies')} here, and ${decimal(pendingEnemies)} to come.`;
}

export function stageSection(content: ClientView, run: RunView): Markup {
  const isFighting = run.phase === 'wave' || run.phase === 'boss';
  const place = content.stages.findIndex(({ id }) => id === run.stageId) + 1;
  return html`<section>
    <div id="stage" data-live data-phase="${run.phase}">
      <h2>${nameIn(content.stages, run.stageId)}</h2>
      <p class="soft">Stage ${place} of ${content.stages.length}, at ${playTime(run.tick)}. ${situationOf(run)}</p>
      ${run.phase === 'sacrifice' ? '' : roomMap(content, run)}
    </div>
    <div id="choices" data-live>
      ${isFighting ? button('Let a second pass', { type: 'step', ticks: TICK_RATE }) : offer(content, run)}
    </div>
  </section>`;
}

export function playerSection(
  content: ClientView,
  { stats, seed, loadoutId, rankId, cards, tally, player }: RunView,
): Markup {
  const gauge = (label: string, value: number, most: number, text = `${decimal(value)} of ${decimal(most)}`) =>
    html`<dt>${label}</dt><dd>${text}</dd><progress aria-label="${label}" value="${value}" max="${most}"></progress>`;
  const figures = {
    DPS: decimal(stats.dpsEstimate, 1),
    Heals: player?.heals ?? 0,
    Kills: tally.kills,
    ...(loadoutId && { Loadout: nameIn(content.loadouts, loadoutId) }),
    ...(rankId && { Rank: nameIn(content.ranks ?? [], rankId) }),
    Seed: seed,
  };
  return html`<section id="player" data-live>
    <h2>The player</h2>
    <dl>
      ${gauge('HP', stats.currentHp, stats.maxHp)}${gauge('Stamina', stats.currentStamina, stats.maxStamina)}
      ${gauge('Integrity', stats.integrity, 1, decimal(stats.integrity, 2))}
      ${Object.entries(figures).map(([label, value]) => html`<dt>${label}</dt><dd>${value}</dd>`)}
    </dl>
    <h3>Cards</h3>
    ${cards.length > 0 ? html`<ol>${cards.map((id) => html`<li>${nameIn(content.sacrifices, id)}</li>`)}</ol>` : html`<p class="soft">None yet.</p>`}
  </section>`;
}
