import type { PastRun } from '../../model/past-runs.js';
import { statLinesOf } from '../../model/stat-lines.js';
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
  const { state } = useGame().model.run;
  return (
    <dl class="stats">
      {statLinesOf(state).map(({ icon, label, value }) => (
        <div key={label}>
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

interface CardListProps extends Pick<PastRun, 'cards' | 'integrity'> {
  /** Leaves out what the cards do. */
  readonly isBrief?: boolean;
}

export function CardList({ cards, integrity, isBrief }: CardListProps) {
  const { model, pictures } = useGame();
  const { names } = model;
  if (cards.length === 0) {
    const gone = 'Your cards went with their mod. What they cost and gave stays.';
    return <p class="aside">{integrity < 1 ? gone : 'You have given nothing to the altars.'}</p>;
  }
  return (
    <ul class={`card-list ${isBrief ? 'brief' : ''}`}>
      {cards.map(({ id, name, tags }) => (
        <li key={id} title={isBrief ? names.description('sacrifices', id) : undefined}>
          <Sprite picture={pictures.emblem(id, tags)} />
          <span>
            <b>{name}</b>
            {!isBrief && <small>{names.description('sacrifices', id)}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}
