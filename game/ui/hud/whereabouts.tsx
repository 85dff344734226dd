import { fightsOnFloor, floorOf } from '../../model/progress.js';
import { isFoe } from '../../model/run-view.js';
import { useGame, useRun } from '../game-context.js';
import { Icon } from '../parts/sprite.js';

function FoesLeft() {
  const left = useRun((run) =>
    run.phase === 'wave' ? run.liveEnemies.filter(isFoe).length + run.encounter.pendingEnemies : 0,
  );
  if (left === 0) return null;
  return (
    <p class="foes">
      <Icon name="skull" /> <b>{left}</b> left
    </p>
  );
}

export function Whereabouts() {
  const { run, names } = useGame().model;
  useRun((now) => now.stage && [now.stage.id, now.encounter.layout?.id]);
  if (!run.stage) return null;
  const fights = fightsOnFloor(run.registry, run.stage);
  const won = fights.filter(({ state }) => state === 'won').length;
  return (
    <div class="whereabouts">
      <p class="floor">{names.floor(floorOf(run.registry, run.stage))}</p>
      <p class="room aside">{names.stage(run.stage, run.encounter.layout)}</p>
      <p class="path" role="img" aria-label={`${won} of ${fights.length} fights won on this floor`}>
        {fights.map(({ isBoss, state }, i) => (
          <span key={i} class={`${state} ${isBoss ? 'boss' : ''}`} />
        ))}
      </p>
      <FoesLeft />
    </div>
  );
}

export function BossBar() {
  const { names } = useGame().model;
  const boss = useRun(({ boss, phase }) => {
    if (!boss || phase !== 'boss') return undefined;
    const { enemyId, currentHp, maxHp, config } = boss;
    return { enemyId, hp: Math.ceil(currentHp), maxHp, turns: config.phases.slice(1).map(({ hpAtMost }) => hpAtMost) };
  });
  if (!boss) return null;
  const { enemyId, hp, maxHp, turns } = boss;
  const name = names.of('bosses', enemyId);
  return (
    <div class="boss-bar" role="meter" aria-label={name} aria-valuenow={hp} aria-valuemax={maxHp}>
      <b>{name}</b>
      <span class="gauge-track" style={{ '--value': hp / maxHp, '--max': 1 }}>
        <span class="gauge-room" />
        <span class="gauge-trail" />
        <span class="gauge-fill" />
        {turns.map((at) => (
          <span key={at} class="gauge-notch" style={{ '--at': at }} />
        ))}
      </span>
    </div>
  );
}
