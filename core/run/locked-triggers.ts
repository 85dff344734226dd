// Which cards a lock has made pointless. A trigger is ruled out only if every source of what it waits for is locked.
// Any card of the packs counts as a source, held or not, since it may still be taken.
import type { Content } from '../actors/content.js';
import type { Impact } from '../actors/schemas/attack.js';
import type { Loadout } from '../actors/schemas/player.js';
import type { Opcode, Trigger, TriggerEvent } from '../combat/status-definition.js';
import type { Card } from '../rules/player-perks.js';

const ACTIONS = ['attack', 'heavy_attack', 'dodge', 'block'];
const ACTION_OF: Partial<Record<TriggerEvent, string>> = { dodge: 'dodge', block: 'block', parry: 'block' };
const ON_DAMAGE_DEALT: readonly TriggerEvent[] = ['hit', 'crit', 'kill'];

/** What the player can still cause, with some actions locked. */
class PlayerEffects {
  dealsDamage = false;
  readonly tags = new Set<string>();
  readonly statuses = new Set<string>();
  readonly #content: Content;
  readonly #locked: readonly string[];

  constructor(content: Content, loadout: Loadout | undefined, locked: readonly string[]) {
    this.#content = content;
    this.#locked = locked;
    const { player, sacrifices } = content;
    if (!locked.includes('attack')) for (const id of loadout?.combo ?? player.combo) this.#addAttack(id);
    if (!locked.includes('heavy_attack')) this.#addAttack(loadout?.heavyAttack ?? player.heavyAttack);

    const triggers = [...sacrifices.values()].flatMap((card) => card.triggers).filter(({ on }) => !this.isLocked(on));
    for (const trigger of triggers) if (!ON_DAMAGE_DEALT.includes(trigger.on)) this.#addTrigger(trigger);
    if (!this.dealsDamage) return;
    for (const trigger of triggers) if (ON_DAMAGE_DEALT.includes(trigger.on)) this.#addTrigger(trigger);
  }

  isLocked(on: TriggerEvent): boolean {
    return this.#locked.some((action) => action === ACTION_OF[on]);
  }

  #addAttack(id: string): void {
    const attack = this.#content.attacks.get(id)!;
    if (attack.boxes.length > 0) this.#addHit(attack);
    for (const { projectile } of attack.projectiles) this.#addHit(this.#content.projectiles.get(projectile)!);
  }

  #addTrigger(trigger: Trigger): void {
    for (const opcode of trigger.do) this.#addOpcode(opcode);
  }

  #addOpcode(opcode: Opcode): void {
    if (opcode.op === 'deal_damage' || opcode.op === 'burst') this.#addHit(opcode);
    if (opcode.op === 'projectile') this.#addHit(this.#content.projectiles.get(opcode.projectile)!);
    if (opcode.op === 'apply_status' && opcode.to === 'target') this.#addStatus(opcode.status);
  }

  #addHit({ tags, inflicts = [] }: Pick<Impact, 'tags'> & Partial<Pick<Impact, 'inflicts'>>): void {
    this.dealsDamage = true;
    for (const tag of tags) this.tags.add(tag);
    for (const { status } of inflicts) this.#addStatus(status);
  }

  #addStatus(id: string): void {
    const status = this.#content.statuses.get(id)!;
    this.statuses.add(id);
    if (status.baseDamage > 0) this.#addHit(status);
  }
}

/** What no pack gives the player may come from the game's own code, so only what was there before can be lost. */
function isRuledOut({ on, when = {} }: Trigger, before: PlayerEffects, now: PlayerEffects): boolean {
  const isLost = (kind: 'tags' | 'statuses', id: string | undefined) =>
    id !== undefined && before[kind].has(id) && !now[kind].has(id);
  if (now.isLocked(on) || isLost('statuses', when.status)) return true;
  return ON_DAMAGE_DEALT.includes(on) && ((before.dealsDamage && !now.dealsDamage) || isLost('tags', when.tag));
}

/** The cards, without those that have triggers of which none could fire. A card's own locks count with those held. */
export function withoutLockedCards(
  cards: readonly Card[],
  run: { readonly content: Content; readonly loadout: Loadout | undefined; readonly locks: readonly string[] },
): Card[] {
  const { content, loadout, locks } = run;
  const known = new Map<string, PlayerEffects>();
  const effectsWith = (locked: readonly string[]) => {
    const key = locked.join();
    if (!known.has(key)) known.set(key, new PlayerEffects(content, loadout, locked));
    return known.get(key)!;
  };
  return cards.filter(({ triggers, costStructuralLocks }) => {
    const actions = [...locks, ...costStructuralLocks].map((id) => content.locks.get(id)?.action);
    const locked = ACTIONS.filter((action) => actions.includes(action));
    if (triggers.length === 0 || locked.length === 0) return true;
    return triggers.some((trigger) => !isRuledOut(trigger, effectsWith([]), effectsWith(locked)));
  });
}
