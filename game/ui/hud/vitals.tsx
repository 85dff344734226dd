import { decimal, percent } from '../../model/figures.js';
import { wordsOf } from '../../model/names.js';
import { useGame, useRun } from '../game-context.js';
import { Icon } from '../parts/sprite.js';

interface GaugeProps {
  readonly kind: string;
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** The maximum before any sacrifice. The rest of the gauge is drawn as melted away. */
  readonly whole: number;
  readonly barrier?: number;
}

function Gauge({ kind, label, value, max, whole, barrier = 0 }: GaugeProps) {
  return (
    <div
      class={`gauge ${kind}`}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
      aria-valuetext={`${value} of ${max}${max < whole ? `, ${decimal(whole - max, 0)} melted away` : ''}${barrier ? `, and a barrier of ${barrier}` : ''}`}
      style={{ '--value': value / whole, '--max': max / whole, '--barrier': Math.min(1, barrier / whole) }}
    >
      <Icon name={kind} />
      <span class="gauge-track">
        <span class="gauge-room" />
        <span class="gauge-trail" />
        <span class="gauge-fill" />
        {barrier > 0 && <span class="gauge-barrier" />}
      </span>
      <span class="gauge-figure">
        {value}
        <small>/{max}</small>
        {barrier > 0 && <span class="barrier-figure"> +{barrier}</span>}
        {kind === 'resource' && <small> {label}</small>}
      </span>
    </div>
  );
}

function Health() {
  const { value, max, whole, barrier } = useRun(({ state, player }) => ({
    value: Math.ceil(state.currentHp),
    max: Math.round(state.maxHp),
    whole: Math.max(state.balance.start.maxHp, Math.round(state.maxHp)),
    barrier: Math.ceil(player?.barrier ?? 0),
  }));
  return <Gauge kind="hp" label="Health" value={Math.min(value, max)} max={max} whole={whole} barrier={barrier} />;
}

function Stamina() {
  const facts = useRun(({ state }) => ({
    value: state.staminaRatio === 1 ? Math.round(state.maxStamina) : Math.floor(state.currentStamina),
    max: Math.round(state.maxStamina),
    whole: state.balance.start.maxStamina,
  }));
  return <Gauge kind="stamina" label="Stamina" {...facts} />;
}

/** Mana and the like, where a pack gives the knight any. */
function Resources() {
  const resources = useRun(({ player }) =>
    Object.entries(player?.config.resources ?? {}).map(([name, { max }]) => ({
      name,
      value: Math.floor(player!.resource(name)),
      max: Math.round(max),
    })),
  );
  return resources.map(({ name, value, max }) => (
    <Gauge key={name} kind="resource" label={wordsOf(name)} value={value} max={max} whole={max} />
  ));
}

function Reserves() {
  const { heals, charges, isLocked, integrity } = useRun(({ player, state }) => ({
    heals: player?.heals ?? 0,
    charges: player?.config.heal.charges ?? 0,
    isLocked: player?.isLocked('heal'),
    integrity: percent(state.integrity, 1),
  }));
  return (
    <div class="reserves">
      <span
        class={`heals ${isLocked ? 'locked' : ''}`}
        role="img"
        aria-label={isLocked ? 'Healing is lost' : `${heals} of ${charges} heals`}
      >
        {Array.from({ length: charges }, (_, i) => (
          <Icon key={i} name={i < heals ? 'heal' : 'heal_empty'} />
        ))}
        {isLocked && <Icon name="lock" />}
      </span>
      <span class="integrity">
        Integrity <b>{integrity}</b>
      </span>
    </div>
  );
}

function Conditions() {
  const { names } = useGame().model;
  const { statuses, guttering } = useRun(({ player, state }) => ({
    statuses: player?.statuses.active.map(({ status, stacks }) => ({ id: status.id, stacks })) ?? [],
    guttering: state.isGuttering && percent(state.balance.guttering.damageBonus),
  }));
  return (
    <ul class="conditions" aria-label="Conditions">
      {guttering && (
        <li class="guttering">
          <Icon name="gutter" /> Guttering: +{guttering} damage
        </li>
      )}
      {statuses.map(({ id, stacks }) => (
        <li key={id}>
          <Icon name={id} /> {names.of('statuses', id)} {stacks > 1 && `×${stacks}`}
        </li>
      ))}
    </ul>
  );
}

export function Vitals() {
  return (
    <div class="vitals">
      <Health />
      <Stamina />
      <Resources />
      <Reserves />
      <Conditions />
    </div>
  );
}
