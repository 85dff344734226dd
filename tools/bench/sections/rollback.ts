// What a wrong guess costs a game that rolls back: one load, and the same ticks played and saved again.
import type { CombatSave } from 'excalibur-scabbard/core';
import type { Section } from '../section.js';
import { Timings } from '../timing.js';
import { UnitHorde } from '../units/unit-horde.js';

const UNITS = 200;
const DEPTH = 8;

export const rollbackSection: Section = async ({ ticks, progress }) => {
  progress(`Rollback, ${UNITS} units`);
  const horde = await UnitHorde.start(UNITS);
  const { combat } = horde;
  const timings = {
    tick: new Timings(),
    save: new Timings(),
    load: new Timings(),
    again: new Timings(),
    rollback: new Timings(),
  };
  const saves: { combat: CombatSave; horde: ReturnType<UnitHorde['save']> }[] = [];
  const save = () => ({ combat: combat.save(), horde: horde.save() });
  for (let tick = 0; tick < 4 * ticks; tick++) {
    saves[tick % DEPTH] = timings.save.time(save);
    timings.tick.time(() => horde.tick(tick));
    const first = tick + 1 - DEPTH;
    if (first < 0) continue;
    const [start, saving] = [performance.now(), new Timings()];
    timings.load.time(() => combat.load(saves[first % DEPTH]!.combat));
    horde.load(saves[first % DEPTH]!.horde);
    for (let again = first; again <= tick; again++) {
      if (again > first) saves[again % DEPTH] = saving.time(save);
      horde.tick(again);
    }
    const whole = performance.now() - start;
    timings.rollback.add(whole);
    timings.again.add(whole - saving.total);
  }
  horde.dispose();
  const names = {
    tick: 'A plain tick',
    save: 'A save',
    load: 'A load',
    again: `A load, then ${DEPTH} ticks`,
    rollback: 'The same, with a save between each two',
  };
  const rows = Object.entries(timings).map(([key, { p50 }]) => {
    return { name: names[key as keyof typeof names], p50, ratio: p50 / timings.tick.p50 };
  });
  const columns = [
    { key: 'name', heading: `With ${UNITS} units` },
    { key: 'p50', heading: 'p50 ms', digits: 3 },
    { key: 'ratio', heading: 'In plain ticks', digits: 1 },
  ];
  return [{ id: 'rollback', title: 'Rollback', columns, rows }];
};
