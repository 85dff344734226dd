import { useGame } from '../game-context.js';

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly step: number;
  /** How far one press of a key or button moves it, if not one step. */
  readonly stride?: number;
  readonly valueText: string;
  readonly onChange: (value: number) => void;
}

export function Slider({ label, value, max, step, stride, valueText, onChange }: SliderProps) {
  return (
    <input
      type="range"
      class="slider"
      aria-label={label}
      aria-valuetext={valueText}
      min={0}
      max={max}
      step={step}
      value={value}
      data-stride={stride}
      style={{ '--share': max > 0 ? value / max : 0 }}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
    />
  );
}

export function Switch({ label, isOn, onChange }: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }) {
  const { menu } = useGame().actions;
  const flip = () => {
    menu.sound('confirm');
    onChange(!isOn);
  };
  return (
    <button type="button" class="row switch" role="switch" aria-checked={isOn} onClick={flip}>
      <span>{label}</span>
      <span class="switch-track" />
      <span class="row-value" aria-hidden="true">
        {isOn ? 'On' : 'Off'}
      </span>
    </button>
  );
}
