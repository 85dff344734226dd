// A match of Spar, with no page and no Excalibur. The same inputs give the same match on every machine, and any tick
// can be saved and loaded, which is all that rollback netcode asks of a game.
import { Combat, type CombatSave, seedFromText, type Unit } from 'excalibur-scabbard/core';
import moves from '../moves.json';
import tuning from '../tuning.json';
import { BODY, control, facingOf, fall, keepApart, knockOut, leap, takeHit } from './fighter.js';
import {
  Button,
  freshFighter,
  IDLE_INPUT,
  type Input,
  type MatchState,
  otherSeat,
  type Seat,
  SEATS,
  type SparEvent,
} from './state.js';

const { round, combo } = tuning;

export const TEAMS = ['player', 'enemy'] as const;

export interface SavedMatch {
  readonly combat: CombatSave;
  readonly state: MatchState;
}

function copyState(state: MatchState): MatchState {
  const { wins, fighters } = state;
  return { ...state, wins: [...wins], fighters: [{ ...fighters[0] }, { ...fighters[1] }] };
}

function spawnFighter(combat: Combat, seat: Seat): Unit {
  combat.define(TEAMS[seat], {
    team: TEAMS[seat],
    maxHp: tuning.maxHp,
    hurtbox: BODY,
    upright: true,
    attacks: moves.attacks,
  });
  return combat.spawn(TEAMS[seat], { x: (2 * seat - 1) * tuning.stage.startX, y: 0, facing: seat * Math.PI });
}

export class Match {
  /** The view and the bot read these, and change nothing. */
  readonly combat: Combat;
  readonly units: readonly [Unit, Unit];
  state: MatchState = {
    phase: 'ready',
    phaseTicks: 0,
    round: 1,
    clockTicks: round.fightTicks,
    wins: [0, 0],
    winner: null,
    fighters: [freshFighter(), freshFighter()],
  };
  readonly #roundStart: CombatSave;
  #events: SparEvent[] = [];

  static async create(): Promise<Match> {
    return new Match(await Combat.create());
  }

  private constructor(combat: Combat) {
    this.combat = combat;
    this.units = [spawnFighter(combat, 0), spawnFighter(combat, 1)];
    for (const seat of SEATS) this.#listenTo(seat);
    this.#roundStart = combat.save();
  }

  /** Plays one tick, with an input for each seat. Returns what there is to hear and see of it. */
  step(inputs: readonly Input[]): readonly SparEvent[] {
    const { phase, phaseTicks } = this.state;
    this.#events = [];
    if (phase === 'ready' && phaseTicks === 0) this.#events.push({ type: 'round' });
    // Slow motion is a rule, so that ticks come at one rate on every machine.
    const isSlow = phase === 'roundOver' && phaseTicks < round.slowMotionTicks;
    if (!isSlow || phaseTicks % 2 === 0) this.#fight(phase === 'fight' ? inputs : []);
    this.#judge(inputs);
    return this.#events;
  }

  /** Later ticks do not change it. Only this match can load it. */
  save(): SavedMatch {
    return { combat: this.combat.save(), state: copyState(this.state) };
  }

  load(saved: SavedMatch): void {
    this.combat.load(saved.combat);
    this.state = copyState(saved.state);
  }

  hash(): string {
    return `${this.combat.snapshotHash()}-${seedFromText(JSON.stringify(this.state))}`;
  }

  dispose(): void {
    this.combat.dispose();
  }

  /** Listeners are set-up, and outlast a `load`. So they look the state up each time, and keep none of their own. */
  #listenTo(seat: Seat): void {
    const unit = this.units[seat];
    const foeSeat = otherSeat(seat);
    const foe = this.units[foeSeat];
    unit.health.intercept((hit) => {
      const { comboHits } = this.state.fighters[seat];
      if (this.state.phase !== 'fight' || comboHits >= combo.mostHits) return hit.ignore();
      hit.scale(1 - comboHits * combo.lossPerHit);
      // A full charge breaks a guard, or a player in the lead could hold it until time is up.
      if (hit.attack === 'heavy' && foe.attacks.current?.charge === 1) unit.health.lowerGuard();
    });
    unit.attacks.on('guarded', ({ parried, point }) => {
      this.#events.push({ type: parried ? 'parry' : 'block', seat: foeSeat, ...point });
    });
    unit.attacks.on('hit', ({ attack, result, point, wasGuarded }) => {
      if (wasGuarded) return;
      const fighter = this.state.fighters[foeSeat];
      takeHit(foe, fighter);
      const { comboHits } = fighter;
      this.#events.push({ type: 'hit', seat: foeSeat, attack, damage: result.finalDamage, comboHits, ...point });
    });
    unit.attacks.on('clashed', ({ attack, point, wasCancelled }) => {
      if (seat === 0) this.#events.push({ type: 'clash', seat, ...point });
      if (!wasCancelled || attack === 'wave') return;
      unit.health.push(-facingOf(unit) * tuning.clash.recoil, 0);
      this.combat.freeze(tuning.clash.freezeTicks);
    });
    unit.attacks.on('signal', ({ signal }) => {
      if (signal === 'leap') leap(this.state.fighters[seat]);
      this.#events.push({ type: 'signal', seat, signal, x: unit.x, y: unit.y });
    });
    unit.health.on('died', () => knockOut(unit, this.state.fighters[seat]));
  }

  #fight(inputs: readonly Input[]): void {
    const { state, units, combat } = this;
    for (const seat of SEATS) {
      const fighter = state.fighters[seat];
      const held = inputs[seat] ?? IDLE_INPUT;
      const pressed = held & ~fighter.held;
      fighter.held = held;
      control(units[seat], fighter, pressed, units[otherSeat(seat)]);
    }
    const { isFrozen } = combat;
    combat.step();
    if (isFrozen) return;
    for (const seat of SEATS) {
      const type = fall(units[seat], state.fighters[seat]);
      if (type) this.#events.push({ type, seat, x: units[seat].x, y: 0 });
    }
    keepApart(...units);
  }

  #judge(inputs: readonly Input[]): void {
    const { state } = this;
    const ticks = ++state.phaseTicks;
    if (state.phase === 'ready') {
      if (ticks >= round.readyTicks) this.#enter('fight', 'fight');
    } else if (state.phase === 'fight') {
      const isKnockout = this.units.some(({ health }) => !health.isAlive);
      if (--state.clockTicks === 0 || isKnockout) this.#endRound(isKnockout);
    } else if (state.phase === 'roundOver') {
      if (ticks < round.endTicks) return;
      if (Math.max(...state.wins) >= round.toWin) this.#enter('matchOver', 'victory');
      else this.#startRound(state.round + 1);
    } else if (ticks >= round.rematchTicks && inputs.some((input) => input & Button.slash)) {
      state.wins = [0, 0];
      this.#startRound(1);
    }
  }

  #endRound(isKnockout: boolean): void {
    const { state, units } = this;
    const lead = units[0].health.currentHp - units[1].health.currentHp;
    state.winner = lead === 0 ? null : lead > 0 ? 0 : 1;
    if (state.winner !== null) state.wins[state.winner]++;
    if (isKnockout) this.combat.freeze(round.knockoutFreezeTicks);
    this.#enter('roundOver', isKnockout ? 'knockout' : 'timeUp');
  }

  #startRound(number: number): void {
    this.combat.load(this.#roundStart);
    this.state = {
      ...this.state,
      phase: 'ready',
      phaseTicks: 0,
      round: number,
      clockTicks: round.fightTicks,
      winner: null,
      fighters: [freshFighter(), freshFighter()],
    };
  }

  #enter(phase: MatchState['phase'], type: 'fight' | 'knockout' | 'timeUp' | 'victory'): void {
    Object.assign(this.state, { phase, phaseTicks: 0 });
    this.#events.push({ type });
  }
}
