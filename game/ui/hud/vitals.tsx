import { decimal, percent } from '../../model/figures.js';
import { useGame, useRun } from '../game-context.js';
import { Icon } from '../parts/sprite.js';

interface GaugeProps {
  readonly kind: string;
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** The maximum before any sacrifice. The rest of the gauge is drawn as melted away. */
  readonly whole: number;
}

function Gauge({ kind, label, value, max, whole }: GaugeProps) {
  return (
    <div
      class={`gauge ${kind}`}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
      aria-valuetext={`${value} of ${max}${max < whole ? `, ${decimal(whole - max, 0)} melted away` : ''}`}
      style={{ '--value': value / whole, '--max': max / whole }}
    >
      <Icon name={kind} />
      <span class="gauge-track">
        <span class="gauge-room" />
        <span class="gauge-trail" />
        <span class="gauge-fill" />
      </span>
      <span class="gauge-figure">
        {value}
        <small>/{max}</small>
      </span>
    </div>
  );
}

function Health() {
  const { value, max, whole } = useRun(({ state }) => ({
    value: Math.ceil(state.currentHp),
    max: Math.round(state.maxHp),
    whole: state.balance.start.maxHp,
  }));
  return <Gauge kind="hp" label="Health" value={Math.min(value, max)} max={max} whole={whole} />;
}

function Stamina() {
  const facts = useRun(({ state }) => ({
    value: state.staminaRatio === 1 ? Math.round(state.maxStamina) : Math.floor(state.currentStamina),
    max: Math.round(state.maxStamina),
    whole: state.balance.start.maxStamina,
  }));
  return <Gauge kind="stamina" label="Stamina" {...facts} />;
}

function Reserves() {
  const { heals, charges, isLocked, integrity } = useRun(({ player, state }) => ({
    heals: player?.heals ?? 0,
    charges: player?.config.heal.charges ?? 0,
    isLocked: player?.isLocked('heal'),
    integrity: percent(state.integrity),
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
      <Reserves />
      <Conditions />
    </div>
  );
}
