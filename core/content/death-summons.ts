// Enemies whose deaths summon each other for ever would make a wave that cannot be cleared.
import type { Trigger } from '../combat/status-definition.js';
import { type Catalogue, soundEntries } from './catalogue.js';
import type { Place } from './place.js';

/** An enemy that a death summons, or a status that an enemy holds, and where the packs say so. */
interface Link {
  readonly kind: 'enemies' | 'statuses';
  readonly id: string;
  readonly place: Place;
}

const keyOf = ({ kind, id }: Omit<Link, 'place'>) => `${kind}/${id}`;

/** A cycle through a trigger with a chance or a condition can end, so it is allowed. */
function firesOnEveryDeath({ on, when = {} }: Trigger): boolean {
  const { chance = 1, hpAtLeast = 0, tag, status, targetHpAtMost } = when;
  return on === 'death' && chance === 1 && hpAtLeast === 0 && (tag ?? status ?? targetHpAtMost) === undefined;
}

function linksOf({ enemies, statuses }: Catalogue): Map<string, Link[]> {
  const links = new Map<string, Link[]>();
  for (const { value, place } of soundEntries(enemies)) {
    const summoned = (value.onDeath?.summons ?? []).map(
      ({ enemy: id }, i): Link => ({ kind: 'enemies', id, place: place.at('onDeath', 'summons', i, 'enemy') }),
    );
    const held = (value.statuses ?? []).map(
      (id, i): Link => ({ kind: 'statuses', id, place: place.at('statuses', i) }),
    );
    links.set(keyOf({ kind: 'enemies', id: value.id }), [...summoned, ...held]);
  }
  // A timed status expires, which ends the cycle.
  for (const { value, place } of soundEntries(statuses).filter((entry) => entry.value.permanent)) {
    const summoned = (value.triggers ?? []).flatMap((trigger, i) =>
      trigger.do.flatMap((opcode, j): Link[] =>
        opcode.op === 'summon' && firesOnEveryDeath(trigger)
          ? [{ kind: 'enemies', id: opcode.enemy, place: place.at('triggers', i, 'do', j, 'enemy') }]
          : [],
      ),
    );
    links.set(keyOf({ kind: 'statuses', id: value.id }), summoned);
  }
  return links;
}

/** A depth-first search with its own stack, since a chain can be thousands of enemies long. */
export function checkDeathSummons(catalogue: Catalogue): void {
  const links = linksOf(catalogue);
  const finished = new Set<string>();
  for (const first of links.keys()) {
    const trail = [{ key: first, next: 0 }];
    const onTrail = new Set([first]);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const link = finished.has(step.key) ? undefined : links.get(step.key)?.[step.next++];
      if (link === undefined) {
        finished.add(step.key);
        onTrail.delete(trail.pop()!.key);
      } else if (onTrail.has(keyOf(link))) {
        const cause = link.kind === 'enemies' ? 'the death' : 'the death trigger';
        link.place.report(`Expected no cycle of summons, but ${cause} of "${link.id}" leads back here`);
      } else {
        trail.push({ key: keyOf(link), next: 0 });
        onTrail.add(keyOf(link));
      }
    }
  }
}
