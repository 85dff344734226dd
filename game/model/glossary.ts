import type { Card, Registry } from 'excalibur-scabbard/core';

/** The statuses that some cards give or ask for, once each, so that the altar can say what they mean. */
export function statusesIn(cards: readonly Card[], { projectiles }: Registry): string[] {
  const named = cards
    .flatMap(({ triggers }) => triggers)
    .flatMap(({ when, do: opcodes }) => [
      when?.status ?? [],
      ...opcodes.map((opcode) => {
        if (opcode.op === 'apply_status') return opcode.status;
        const impact = opcode.op === 'projectile' ? projectiles.get(opcode.projectile) : opcode;
        return impact && 'inflicts' in impact ? impact.inflicts.map(({ status }) => status) : [];
      }),
    ]);
  return [...new Set(named.flat())];
}

export const givesBarrier = ({ triggers }: Card): boolean =>
  triggers.some(({ do: opcodes }) => opcodes.some(({ op }) => (op as string) === 'add_barrier'));
