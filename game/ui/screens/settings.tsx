import { useState } from 'preact/hooks';
import { percent } from '../../model/figures.js';
import { settingsOf } from '../../model/model.js';
import { useGame, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';
import { Slider, Switch } from '../parts/fields.js';
import { MenuHints } from '../parts/key-prompt.js';
import { Menu } from '../parts/menu.js';
import { BackupSettings } from './backup-settings.js';
import { KeySettings } from './key-settings.js';
import { ModSettings } from './mod-settings.js';

const LEVELS = [
  ['masterVolume', 'Volume'],
  ['musicVolume', 'Music'],
  ['effectsVolume', 'Effects'],
  ['screenShake', 'Screen shake'],
] as const;

function GameSettings() {
  const { model, actions } = useGame();
  useStore(model.profile);
  useStore(model.systemReducesMotion);
  const settings = settingsOf(model);
  return (
    <>
      {LEVELS.map(([name, label]) => (
        <div key={name} class="row" data-target>
          <span>{label}</span>
          <Slider
            label={label}
            value={settings[name]}
            valueText={percent(settings[name])}
            max={1}
            step={0.05}
            onChange={(value) => actions.settings.change({ [name]: value })}
          />
          <span class="row-value">{percent(settings[name])}</span>
        </div>
      ))}
      <Switch
        label="Reduced motion"
        isOn={settings.reducedMotion}
        onChange={(reducedMotion) => actions.settings.change({ reducedMotion })}
      />
      <Switch
        label="Damage numbers"
        isOn={settings.damageNumbers}
        onChange={(damageNumbers) => actions.settings.change({ damageNumbers })}
      />
      <Switch label="Debug panel" isOn={useStore(model.debug).isOpen} onChange={() => actions.debug.toggle()} />
      <div class="buttons">
        <Button onPress={() => actions.settings.resetLessons()}>Teach me again</Button>
      </div>
    </>
  );
}

const PAGES = { Game: GameSettings, Controls: KeySettings, Mods: ModSettings, Backups: BackupSettings };

export function Settings() {
  const { actions } = useGame();
  const [open, setOpen] = useState<keyof typeof PAGES>('Game');
  const Page = PAGES[open];
  return (
    <Menu label="Settings" class="settings sheet" overlay="settings">
      <h2 class="heading">Settings</h2>
      <div class="panel frame">
        <div class="tabs">
          {(Object.keys(PAGES) as (keyof typeof PAGES)[]).map((name) => (
            <Button key={name} isOn={name === open} onPress={() => setOpen(name)}>
              {name}
            </Button>
          ))}
          <Button onPress={() => actions.menu.back()}>Done</Button>
        </div>
        <section class="page" aria-label={open}>
          <Page />
        </section>
      </div>
      <MenuHints back="Back" />
    </Menu>
  );
}
