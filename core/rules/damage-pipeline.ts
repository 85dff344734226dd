import * as z from 'zod';
import type { Battlefield, Combatant, Credit } from '../combat/combatant.js';
import { DamagePath, type DamageServices, ownTeamOf } from '../combat/damage-path.js';
import type { TriggerEvent } from '../combat/status-definition.js';
import type { DamageContext } from '../foundation/damage.js';
import { type PerkSources, PlayerPerks } from './player-perks.js';
import { type DamageTally, Tally, tallySchema } from './tally.js';

export const savedCountdownsSchema = z.array(
  z.strictObject({ key: z.string(), ticks: z.int().min(1), value: z.number().min(-1e6).max(1e6) }),
);

export const savedPipelineSchema = z.strictObject({
  tally: tallySchema,
  triggers: z.strictObject({ cooldowns: savedCountdownsSchema, fired: z.int().min(0) }),
  modifiers: savedCountdownsSchema,
});

type SavedPipeline = z.infer<typeof savedPipelineSchema>;

/** The damage path of a run: its player has the run's stats and the held cards' triggers, and a tally is kept. */
export class DamagePipeline extends DamagePath {
  /** @internal */
  declare readonly perks: PlayerPerks;
  #tally = new Tally();

  /** @internal */
  constructor(services: DamageServices & PerkSources) {
    super(services, new PlayerPerks(services));
  }

  /** The fight that triggers act on. With none, no trigger fires. */
  get field(): Battlefield | undefined {
    return this.perks.field;
  }

  set field(field: Battlefield | undefined) {
    this.perks.field = field;
  }

  get tally(): DamageTally {
    return this.#tally.snapshot();
  }

  /** The conditional modifiers that triggers have given the player temporarily. */
  get modifiers(): readonly number[] {
    return this.timedModifiers.values;
  }

  /** A new context for an attack by the player, from the run's state. */
  playerAttack(target: Combatant, skillMultiplier: number): DamageContext {
    return this.perks.attackContext(target, skillMultiplier);
  }

  /** Fires the held cards' triggers for a player action that the pipeline cannot detect, such as your own dodge. */
  raise(on: Exclude<TriggerEvent, 'hit' | 'crit' | 'kill' | 'hurt' | 'death'>, target?: Combatant): void {
    const player = this.field?.player;
    if (player) this.triggers.answer(player, { on, target, depth: 0 });
  }

  /** @internal */
  override reportDeath(target: Combatant, credit: Pick<Credit, 'sourceId' | 'cause'> | undefined): void {
    if (ownTeamOf(target) !== 'player') this.#tally.kills++;
    else if (!this.isAlly(target)) this.#tally.killedBy = credit?.cause ?? null;
    super.reportDeath(target, credit);
  }

  /** @internal Cooldowns and timed modifiers do not outlast a fight. */
  endFight(): void {
    this.triggers.restore();
    this.timedModifiers.restore([]);
  }

  /** @internal */
  snapshot(): SavedPipeline {
    return { tally: this.tally, triggers: this.triggers.snapshot(), modifiers: this.timedModifiers.snapshot() };
  }

  /** @internal With nothing saved, it is as new. */
  restore(saved?: SavedPipeline): void {
    this.#tally = new Tally(saved?.tally);
    this.triggers.restore(saved?.triggers);
    this.timedModifiers.restore(saved?.modifiers ?? []);
  }

  /** @internal */
  protected override count(target: Combatant, cause: string, hpLost: number): void {
    if (!this.isAlly(target)) this.#tally.add(target.team === 'player' ? 'taken' : 'dealt', cause, hpLost);
  }
}
