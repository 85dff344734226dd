import { decimal, percent } from '../../model/figures.js';
import { eliteChance } from '../../model/stat-lines.js';
import { useGame } from '../game-context.js';
import { Icon, Sprite } from './sprite.js';

/** A lock or a tax, in words. */
export function Restraint({ kind, id }: { kind: 'locks' | 'taxes'; id: string }) {
  const { names } = useGame().model;
  return (
    <p class="restraint">
      <Icon name={kind === 'locks' ? 'lock' : 'tax'} />
      <span>
        <b>{names.of(kind, id)}.</b> {names.restraint(kind, id)}
      </span>
    </p>
  );
}

export function StatList() {
  const { state, registry } = useGame().model.run;
  const stats = [
    ['integrity', 'Integrity', percent(state.integrity)],
    ['dps', 'Damage per second', decimal(state.dpsEstimate)],
    ['hp', 'Max health', decimal(state.maxHp, 0)],
    ['crit', 'Crit chance', percent(Math.min(state.critRate, registry.balance.caps.critRate))],
    ['stamina', 'Max stamina', decimal(state.maxStamina, 0)],
    ['speed', 'Attack speed', `×${decimal(state.effectiveAttackSpeed, 2)}`],
    ['armour', 'Armour', decimal(state.armour)],
    ['elite', 'Chance of elites', percent(eliteChance(state.imbalance, registry.balance))],
  ] as const;
  return (
    <dl class="stats">
      {stats.map(([icon, label, value]) => (
        <div key={icon}>
          <dt>
            <Icon name={icon} />
            {label}
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The cards taken so far. `isBrief` leaves out what they do. */
export function CardList({ isBrief }: { isBrief?: boolean }) {
  const { model, pictures } = useGame();
  const { names, run } = model;
  const taken = run.state.sacrificeHistory;
  if (taken.length === 0) return <p class="aside">You have given nothing to the altars.</p>;
  return (
    <ul class={`card-list ${isBrief ? 'brief' : ''}`}>
      {taken.map((id) => (
        <li key={id} title={isBrief ? names.description('sacrifices', id) : undefined}>
          <Sprite picture={pictures.emblem(id, run.registry.sacrifices.get(id)?.tags ?? [])} />
          <span>
            <b>{names.of('sacrifices', id)}</b>
            {!isBrief && <small>{names.description('sacrifices', id)}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}
