// A bare room in which Tallow's own cards are tried on posts, through the ordinary inputs.
import { createRun } from 'excalibur-scabbard/core';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';

const post = {
  id: 'post',
  displayName: 'Post',
  behaviour: 'stationary',
  maxHp: 1e6,
  attack: 5,
  radius: 9,
  mass: 10_000,
};
const poke = { id: 'poke', windupTicks: 20, activeTicks: 1, boxes: [{ shape: { kind: 'circle', radius: 40 } }] };
const LONGEST_TRIAL = 20_000;
const row = '.'.repeat(21);

const yardPack = {
  ...tallowPack,
  sacrifices: tallowPack.sacrifices.map((card) => ({ ...card, prerequisiteMinSacrifices: 0 })),
  attacks: [...tallowPack.attacks, poke],
  enemies: [...tallowPack.enemies, post, { ...post, id: 'straw', maxHp: 1 }, { ...post, id: 'light_post', mass: 1 }],
  arenas: [{ id: 'yard', tiles: Array(21).fill(row).with(10, '..........P..........') }],
  stages: [
    // The wave waits for a post that comes too late for any test, so it never ends.
    { kind: 'wave', id: 'yard', arena: 'yard', spawns: [{ enemy: 'post', delayTicks: 100_000 }] },
    { kind: 'boss', id: 'next_fight', arena: 'yard', boss: 'sexton' },
  ],
};

// The Descent's rooms and routes name stages that the yard lacks.
const descentInYard = { ...descentPack, arenas: [], routes: [] };

export class Yard {
  /** Every hit on an enemy. Its `percent` is of a plain blow from the knight as they are, with crits evened out. */
  hits = [];
  launched = [];
  refusals = [];

  static async create() {
    return new Yard(await createRun({ packs: [basePack, yardPack, descentInYard] }));
  }

  constructor(run) {
    this.run = run;
    const { events, resolver, state } = run;
    events.on('hit_dealt', (hit) => {
      const plain = resolver.resolve({ ...resolver.playerAttackContext(state), forceCrit: hit.isCritical });
      this.hits.push({ ...hit, percent: Math.round((100 * hit.finalDamage) / plain.finalDamage) });
    });
    events.on('projectile_launched', ({ projectileId }) => this.launched.push(projectileId));
    events.on('action_refused', ({ action, reason }) => this.refusals.push({ action, reason }));
  }

  get player() {
    return this.run.player;
  }

  get state() {
    return this.run.state;
  }

  begin(cardId, loadoutId) {
    this.run.startRun(1, false, { loadoutId });
    this.cardId = cardId;
    this.hits = [];
    this.launched = [];
    this.refusals = [];
    if (cardId && !this.run.debugApplySacrifice(cardId).ok) throw new Error(`${cardId} cannot be taken`);
    return this;
  }

  /** An enemy to the right of the knight, who always aims that way. */
  place(enemyId = 'post', ahead = 22, aside = 0) {
    this.run.spawnEnemyAt({ x: this.player.x + ahead, y: this.player.y + aside }, enemyId);
    return this.run.liveEnemies.at(-1);
  }

  /** Ticks that are not frozen by hit-stop. */
  wait(ticks, input) {
    for (let left = ticks; left > 0; ) {
      if (this.run.hitStop === 0) left--;
      const { ok } = this.run.step({ aim: 0, ...input });
      if (!ok || this.run.tick > LONGEST_TRIAL) throw new Error('What the trial waits for never happened');
    }
  }

  /** Plays an action to its end, and returns the ticks that it took. */
  act(action, input) {
    this.wait(1, { ...input, pressed: [action] });
    let ticks = 0;
    for (; this.player.state === action; ticks++) this.wait(1);
    return ticks;
  }

  /** The first blow of the combo. Returns the hits that fell meanwhile. */
  slash() {
    while (this.player.isTimerRunning('combo')) this.wait(1);
    return this.during(() => this.act('attack'));
  }

  /** Swings at the air until only the combo's last blow is left, and only then puts up a post. */
  finisher() {
    while (this.player.isTimerRunning('combo')) this.wait(1);
    for (const _ of this.player.config.combo.slice(1)) this.act('attack');
    const target = this.place('post', 30);
    this.act('attack');
    return target;
  }

  /** To the left, away from any post. */
  dodge() {
    return this.act('dodge', { move: { x: -1, y: 0 } });
  }

  /** Has an enemy strike the knight, who meets it with `block`, `parry` or nothing. */
  meet(enemy, answer) {
    while (this.player.health.isInvulnerable || this.player.isTimerRunning('block')) this.wait(1);
    enemy.startAttack('poke');
    this.wait(poke.windupTicks - 2, answer === 'block' ? { held: ['block'] } : {});
    this.wait(3, answer ? { held: ['block'] } : {});
  }

  /** Rests a tick at a time, so that a block is lowered. */
  lower() {
    while (this.player.state !== 'idle') this.wait(1);
  }

  setHp(percent) {
    this.run.debugHeal();
    this.run.debugDamage(this.state.maxHp * (1 - percent / 100));
  }

  during(work) {
    const before = this.hits.length;
    work();
    return this.hits.slice(before);
  }

  /** The strength, in percent, of each of these hits that the card itself dealt. */
  byCard(hits = this.hits) {
    return hits.filter(({ cause }) => cause === this.cardId).map(({ percent }) => percent);
  }

  /** How far a stat moved while something was done. */
  change(stat, work) {
    const before = this.state[stat];
    work();
    return this.state[stat] - before;
  }
}
