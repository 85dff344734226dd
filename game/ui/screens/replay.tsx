import { TICK_RATE } from 'excalibur-scabbard/core';
import { duration } from '../../model/figures.js';
import { useGame, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';
import { Slider } from '../parts/fields.js';
import { Menu } from '../parts/menu.js';

const SEEK_STRIDE = 5 * TICK_RATE;

function Transport() {
  const { model, actions } = useGame();
  const { replay } = actions;
  const playback = useStore(model.playback);
  if (!playback) return null;
  const { tick, length, isPlaying, isSeeking, speed } = playback;
  return (
    <div class="transport frame">
      <div class="timeline" data-target>
        <b>{isSeeking ? 'Seeking' : 'Replay'}</b>
        <Slider
          label="Position"
          value={tick}
          valueText={duration(tick)}
          max={length}
          step={1}
          stride={SEEK_STRIDE}
          onChange={(to) => replay.seek(to)}
        />
        <span class="clock">
          {duration(tick)} / {duration(length)} <small>tick {tick}</small>
        </span>
      </div>
      <div class="buttons minor">
        <Button label="Step back" onPress={() => replay.step(-1)}>
          ‹ Step
        </Button>
        <Button look="primary" isFirst onPress={() => replay.togglePlaying()}>
          {isPlaying ? 'Pause' : 'Play'}
        </Button>
        <Button label="Step forward" onPress={() => replay.step(1)}>
          Step ›
        </Button>
        <span class="speed">
          <Button label="Slower" onPress={() => replay.changeSpeed(-1)}>
            −
          </Button>
          <output aria-label="Speed">×{speed}</output>
          <Button label="Faster" onPress={() => replay.changeSpeed(1)}>
            +
          </Button>
        </span>
        <Button onPress={() => actions.menu.back()}>Leave</Button>
      </div>
    </div>
  );
}

export function Replay() {
  return (
    <Menu label="Replay" class="replay">
      <Transport />
    </Menu>
  );
}
