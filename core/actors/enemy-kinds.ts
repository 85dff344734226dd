// What the enemies of one archetype, team and rank share in a fight: the archetype, as the stage scales it.
import { createKind, type UnitKind } from '../combat/unit-kind.js';
import type { TeamOrNeutral } from '../foundation/vocabulary.js';
import type { ArenaContext } from './arena-context.js';
import { onlyWalksBeyond } from './behaviours.js';
import { kindFieldsOf } from './fighter.js';
import type { CreatureConfig } from './schemas/enemy.js';
import type { FightStage } from './schemas/stage.js';

/** @internal */
export interface EnemyKind {
  readonly config: CreatureConfig;
  readonly traits: UnitKind;
  readonly isElite: boolean;
  /** Pixels per second. */
  readonly speed: number;
  /** The space that it needs to start in. */
  readonly radius: number;
  /** Beyond this distance from the player, it can join the march; `Infinity` if it never can. */
  readonly marchesBeyond: number;
}

const ORDINARY = { hpMultiplier: 1, attackMultiplier: 1, speedMultiplier: 1, sizeMultiplier: 1 };

/** @internal */
export const teamOf = ({ team = 'enemy' }: CreatureConfig) => team as TeamOrNeutral;

/** @internal */
export class EnemyKinds {
  readonly #context: ArenaContext;
  readonly #stage: FightStage;
  readonly #solidRadius: (radius: number) => number;
  /** By archetype and team: the ordinary kind, and the elite one. */
  readonly #kinds = new Map<CreatureConfig, Map<string, EnemyKind[]>>();

  constructor(context: ArenaContext, stage: FightStage, solidRadius: (radius: number) => number) {
    this.#context = context;
    this.#stage = stage;
    this.#solidRadius = solidRadius;
  }

  get(config: CreatureConfig, team = teamOf(config), isElite = false): EnemyKind {
    return (this.madeFor(config, team)[Number(isElite)] ??= this.#create(config, team, isElite));
  }

  /** Those that have been asked for so far. */
  madeFor(config: CreatureConfig, team: TeamOrNeutral): EnemyKind[] {
    const byTeam = this.#kinds.get(config) ?? this.#kinds.set(config, new Map()).get(config)!;
    return byTeam.get(team) ?? byTeam.set(team, []).get(team)!;
  }

  #create(config: CreatureConfig, team: TeamOrNeutral, isElite: boolean): EnemyKind {
    const context = this.#context;
    context.combat.teams.bitsOf(team);
    const { hp = 1, attack = 1 } = this.#stageMultipliers(config, team);
    const rank = isElite ? context.content.balance.elite : ORDINARY;
    const { armour, resistances, mass, poise, hurtTicks, invulnerabilityTicks, hurtRadius = config.radius } = config;
    const radius = config.radius * rank.sizeMultiplier;
    const traits = createKind(config.id, {
      team,
      maxHp: config.maxHp * (hp * rank.hpMultiplier),
      armour,
      resistances,
      mass,
      poise,
      hurtTicks,
      invulnerabilityTicks,
      ...kindFieldsOf(config, config.attack * (attack * rank.attackMultiplier), context),
      ...(!('intangible' in config && config.intangible) && {
        radius: this.#solidRadius(radius),
        hurtbox: { shape: { kind: 'circle', radius: hurtRadius * rank.sizeMultiplier } },
      }),
    });
    const marchesBeyond = onlyWalksBeyond(config, context.behaviours.get(config.behaviour), traits.radius);
    return { config, traits, isElite, speed: config.speed * rank.speedMultiplier, radius, marchesBeyond };
  }

  /** A harder stage does not make the player's own allies stronger. */
  #stageMultipliers(config: CreatureConfig, team: TeamOrNeutral): { hp?: number; attack?: number } {
    const stage = this.#stage;
    if ('phases' in config) return { hp: stage.bossHpMultiplier, attack: stage.bossAttackMultiplier };
    return team === 'player' ? {} : { hp: stage.hpMultiplier, attack: stage.attackMultiplier };
  }
}
