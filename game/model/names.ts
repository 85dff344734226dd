import type { ArenaConfig, DefinitionKind, Registry, SaveNotice, Stage } from 'excalibur-scabbard/core';

type Kind = DefinitionKind | 'routes' | 'ranks';

const CAUSE_KINDS = ['sacrifices', 'attacks', 'projectiles', 'statuses'] as const;

/** An id as words, for content that has no name of its own. */
export function wordsOf(id: string): string {
  const words = id.replace(/[_.-]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The packs' text in the player's language. */
export class Names {
  readonly #registry: Registry;
  readonly #locale: string;
  readonly #others: ReadonlyMap<string, string>;

  /** @param others By id, names that the registry lacks: of the mods themselves, and of what a removed mod held. */
  constructor(registry: Registry, locale: string, others: ReadonlyMap<string, string> = new Map()) {
    this.#registry = registry;
    this.#locale = locale;
    this.#others = others;
  }

  text(key: string): string | undefined {
    return this.#registry.text(key, this.#locale) || undefined;
  }

  of(kind: Kind, id: string): string {
    return this.text(`${kind}.${id}.displayName`) ?? this.#others.get(id) ?? wordsOf(id);
  }

  description(kind: Kind, id: string): string | undefined {
    return this.text(`${kind}.${id}.${kind === 'sacrifices' ? 'shortText' : 'description'}`);
  }

  /** What a lock or a tax does, in a sentence. */
  restraint(kind: 'locks' | 'taxes', id: string): string {
    const action = wordsOf(this.#registry[kind].get(id)?.action ?? id);
    return this.description(kind, id) ?? `${action} ${kind === 'locks' ? 'is lost' : 'costs more'}.`;
  }

  /** The attack, shot, status or card that damage is credited to. */
  cause(id: string): string {
    const kind = CAUSE_KINDS.find((each) => this.#registry[each].has(id));
    return kind ? this.of(kind, id) : (this.#others.get(id) ?? wordsOf(id));
  }

  /** A notice about the save, with a name in place of the id that it is about. */
  inNotice({ id, message }: SaveNotice): string {
    const name = id && (this.#others.get(id) ?? this.text(`stages.${id}.displayName`));
    return name ? message.replace(`"${id}"`, () => `"${name}"`) : message;
  }

  floor(floor: number): string {
    return this.text(`floors.${floor}`) ?? `Floor ${floor}`;
  }

  /** A fight in another room than its stage's own goes by the name of that room. */
  stage(stage: Stage, room?: ArenaConfig): string {
    if (stage.kind !== 'sacrifice' && room && room.id !== stage.arena) return this.of('arenas', room.id);
    const own = this.text(`stages.${stage.id}.displayName`);
    if (own) return own;
    if (stage.kind === 'sacrifice') return 'The altar';
    if (stage.kind === 'boss' && stage.boss) return this.of('bosses', stage.boss);
    return stage.arena ? this.of('arenas', stage.arena) : wordsOf(stage.id);
  }

  /** A companion's chapter, or plain default text where the pack has none. */
  chapter(companionId: string, index: number): { title: string; text: string } {
    const key = `companions.${companionId}.chapters.${index}`;
    return {
      title: this.text(`${key}.title`) ?? `Chapter ${index + 1}`,
      text: this.text(`${key}.text`) ?? `${this.of('companions', companionId)} sits with you a while by the fire.`,
    };
  }
}
