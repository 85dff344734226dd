// What a run sounds like: the effect for each event, and the score for each stage. Ids from other packs get a default.
import type { BusEvent, BusEvents, Point, Registry, Stage } from 'excalibur-scabbard/core';
import type { ScoreName } from './scores.js';
import type { SoundName } from './sounds.js';

/** What the sound needs to know of the run as it stands. */
export interface Fight {
  readonly player?: (Point & { readonly actorId: string; readonly barrier?: number }) | null;
  readonly boss?: { readonly actorId: string; readonly phase: number } | null;
  readonly liveEnemies?: readonly { readonly actorId: string; readonly isAlly: boolean }[];
  readonly phase?: string;
  readonly stage?: Stage | null;
}

export type CueContent = Pick<Registry, 'player' | 'loadouts' | 'attacks' | 'projectiles' | 'enemies' | 'arenas'>;

const table = <T>(entries: Record<string, T>): ReadonlyMap<string | null | undefined, T> =>
  new Map(Object.entries(entries));

const BY_STATE = table<SoundName>({ dodge: 'dodge', block: 'guard', heal: 'mend' });
const BY_STATUS = table<SoundName>({ burn: 'ignite', slow: 'chill', brittle: 'craze', descent_mirrored: 'mirror' });
const BY_OPCODE = table<SoundName>({ burst: 'burst', add_modifier: 'kindle', add_barrier: 'harden' });
const BY_STAGE = table<SoundName>({ wave: 'wave', sacrifice: 'altar' });
const BY_VICTIM = table<SoundName>({
  moth: 'mothKill',
  bloat: 'wetKill',
  warden: 'armourKill',
  wisp: 'spiritKill',
  descent_barrel: 'fuse',
});
const BY_LOOK = table<SoundName>({
  arrow: 'arrow',
  bone: 'arrow',
  water: 'splash',
  bile: 'splash',
  wax: 'splash',
  ember: 'ember',
  fire: 'ignite',
  dust: 'flutter',
});
/** Attacks with a voice of their own. Hundreds of moths must not growl. */
const BY_WIND_UP = table<SoundName>({
  moth_nip: 'flutter',
  hound_charge: 'snarl',
  wisp_mark: 'chill',
  descent_spikes: 'trapSet',
  descent_vent: 'hiss',
});
const BY_RELEASE = table<SoundName>({
  moth_nip: 'flutter',
  descent_spikes: 'spikes',
  descent_vent: 'flare',
  sexton_knell: 'knell',
  snuffer_gust: 'gust',
  snuffer_lights_out: 'gust',
});
/** Zones that are heard as the trap or the barrel that makes them. */
const UNHEARD = new Set(['descent_spikes_bite', 'descent_vent_flame', 'descent_barrel_burst', 'descent_barrel_blast']);
const BY_THEME = table<ScoreName>({ ossuary: 'ossuary', cistern: 'cistern', chandlery: 'chandlery' });

/** A light blow with a wind-up this long, such as a maul's, sounds heavy. */
const HEAVY_WINDUP_TICKS = 12;
/** A lunge this fast, in pixels per second, is a charge. */
const CHARGE_SPEED = 220;
/** A zone that warns and then lasts no longer than this is a blast, not a pool. */
const BLAST_TICKS = 20;
/** Less HP than this is a card's trickle, which must not ring like a draught. */
const SMALL_HEAL = 8;

export class Cues {
  readonly #content: CueContent;
  readonly #fight: () => Fight;
  readonly #heavyAttacks: ReadonlySet<string | undefined>;
  #blockedAt = -1;

  constructor(content: CueContent, fight: () => Fight) {
    this.#content = content;
    this.#fight = fight;
    const slowAttacks = [...content.attacks.values()].filter(({ windupTicks }) => windupTicks >= HEAVY_WINDUP_TICKS);
    const heavyAttacks = [content.player, ...content.loadouts.values()].map(({ heavyAttack }) => heavyAttack);
    this.#heavyAttacks = new Set([...heavyAttacks, ...slowAttacks.map(({ id }) => id)]);
  }

  /** Read from the run and not from its events, which a restored fight does not repeat. */
  get isFurious(): boolean {
    return (this.#fight().boss?.phase ?? 0) > 0;
  }

  get score(): ScoreName | undefined {
    const { stage, phase } = this.#fight();
    if (phase === 'result') return undefined;
    if (stage?.kind === 'wave') return BY_THEME.get(this.#content.arenas.get(stage.arena ?? '')?.theme) ?? 'ossuary';
    return stage ? (stage.kind === 'boss' ? 'boss' : 'altar') : undefined;
  }

  soundOf(event: BusEvent): SoundName | undefined {
    switch (event.event) {
      case 'attack_started':
        return BY_WIND_UP.get(event.attackId) ?? this.#windUp(event);
      case 'attack_released':
        return BY_RELEASE.get(event.attackId) ?? this.#release(event);
      case 'hit_dealt':
        if (!this.#content.attacks.has(event.cause)) return 'spark';
        if (event.isCritical) return 'crit';
        return this.#heavyAttacks.has(event.cause) ? 'heavyHit' : 'hit';
      case 'hit_blocked':
        if (event.parried) return 'parry';
        if (this.#isPlayer(event.targetId)) this.#blockedAt = event.tick;
        return 'block';
      case 'hit_taken':
        if (!this.#isPlayer(event.targetId)) return 'hit';
        // What gets through a guard is part of the block.
        if (event.tick === this.#blockedAt) return undefined;
        return this.#fight().player?.barrier ? 'absorb' : 'hurt';
      case 'hit_rejected':
        return event.reason === 'invulnerable' && this.#isPlayer(event.targetId) ? 'evade' : undefined;
      case 'healed':
        return event.amount < SMALL_HEAL ? 'sip' : 'healed';
      case 'enemy_spawned':
        if (this.#content.enemies.get(event.enemyId)?.team === 'neutral') return undefined;
        if (this.#isAlly(event.actorId)) return 'allySpawn';
        if (event.isElite) return 'eliteSpawn';
        return event.enemyId === 'moth' ? 'flutter' : 'spawn';
      case 'enemy_died':
        return BY_VICTIM.get(event.enemyId) ?? 'kill';
      case 'player_died':
        return 'snuffed';
      case 'player_state_changed':
        return BY_STATE.get(event.to);
      case 'action_refused':
        return 'refuse';
      case 'projectile_launched': {
        const projectile = this.#content.projectiles.get(event.projectileId);
        if (UNHEARD.has(event.projectileId)) return undefined;
        if (projectile?.chains) return 'arc';
        return this.#isBlast(event.projectileId) ? 'mark' : (BY_LOOK.get(projectile?.look) ?? 'orb');
      }
      case 'projectile_ended':
        if (event.projectileId === 'descent_barrel_burst') return 'barrelBlast';
        if (UNHEARD.has(event.projectileId)) return undefined;
        if (this.#isBlast(event.projectileId)) return 'blast';
        return event.reason === 'wall' ? 'ricochet' : undefined;
      case 'status_applied':
        return BY_STATUS.get(event.statusId);
      case 'trigger_fired':
        return BY_OPCODE.get(event.op);
      case 'stage_started':
        this.#blockedAt = -1;
        return BY_STAGE.get(event.kind);
      case 'sacrifice_applied':
        // A loadout's cards are taken before any stage, and away from any altar.
        return event.stageId === null ? undefined : 'sacrifice';
      case 'boss_started':
        return 'bossStart';
      case 'boss_phase_changed':
        return 'bossPhase';
      case 'boss_died':
        return 'bossDeath';
      case 'run_completed':
        return event.outcome;
      default:
        return undefined;
    }
  }

  #windUp({ actorId, attackId }: BusEvents['attack_started']): SoundName | undefined {
    if (this.#isPlayer(actorId)) return this.#heavyAttacks.has(attackId) ? 'gather' : undefined;
    // A wind-up is a warning, and an ally needs none.
    if (this.#isAlly(actorId)) return undefined;
    const attack = this.#content.attacks.get(attackId);
    if (attack?.unblockable) return 'danger';
    if (actorId === this.#fight().boss?.actorId) return 'bossWindUp';
    if (attack?.summons.length) return 'chant';
    return attack?.projectiles.length ? 'draw' : 'windUp';
  }

  #release({ actorId, attackId }: BusEvents['attack_released']): SoundName | undefined {
    if (this.#isPlayer(actorId)) return this.#heavyAttacks.has(attackId) ? 'heavySwing' : 'swing';
    const attack = this.#content.attacks.get(attackId);
    // Shots and summons are heard as they appear.
    if (!attack?.boxes.length) return undefined;
    if (attack.lunge >= CHARGE_SPEED) return 'charge';
    return actorId === this.#fight().boss?.actorId ? 'slam' : 'claw';
  }

  #isPlayer(actorId: string): boolean {
    return actorId === this.#fight().player?.actorId;
  }

  #isAlly(actorId: string): boolean {
    return this.#fight().liveEnemies?.some((each) => each.actorId === actorId && each.isAlly) ?? false;
  }

  #isBlast(projectileId: string): boolean {
    const zone = this.#content.projectiles.get(projectileId);
    return zone?.speed === 0 && zone.armTicks > 0 && zone.lifeTicks <= BLAST_TICKS;
  }
}
