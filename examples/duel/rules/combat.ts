// Blows go through the package's Journal. Here a head is a number that any JSON reader holds exactly: 52 bits of the
// journal's hash, and a last bit that is set after an attack. So a core with no memory knows what a reaction answers.
import { Journal } from 'excalibur-scabbard/core';
import { calculation, integer, query, word } from './query.js';

const HEX_DIGITS = 13;
const epochField = (name: string) => integer(name, { max: Number.MAX_SAFE_INTEGER });

export const combatAdmit = query(
  [
    integer('ID'),
    epochField('EPOCH'),
    integer('HEAD'),
    epochField('NEXT'),
    integer('PARENT'),
    word(['PLAYER', 'NATURE', 'WORLD']),
    word(['ATTACK', 'REACTION']),
    integer('PAYLOAD'),
  ],
  (id, epoch, head, next, parent, actor, kind, payload) => {
    const admission = new Journal({ epoch: Number(epoch), head: String(head) }).admit({
      epoch: Number(next),
      parent: String(parent),
      payload: [String(id), actor, kind, String(payload)],
    });
    const { verdict, reason } = admission;
    const proposedHead = 2n * BigInt(`0x${admission.proposedHead.slice(0, HEX_DIGITS)}`) + BigInt(kind === 'ATTACK');
    const after = verdict === 'APPEND' ? proposedHead : head;
    const damageLands = verdict === 'APPEND' && kind === 'REACTION' && head % 2n === 1n;
    return {
      verdict,
      reason,
      proposedHead,
      epoch: admission.epoch,
      head: after,
      nextEpoch: admission.epoch + 1,
      damageLands,
      calculation: calculation({
        scene: `${actor} enters ${kind} ${payload} in the journal.`,
        relation: "An entry must come next and name the head. Damage lands when a reaction names an attack's head.",
        signals: { id, epoch, head, next, parent, payload },
        equation: 'APPEND if next = epoch + 1 and parent = head, else HOLD',
        steps: [
          `${next} ${next === epoch + 1n ? '=' : '≠'} ${epoch} + 1`,
          `${parent} ${parent === head ? '=' : '≠'} ${head}`,
        ],
        result: ['head', after],
        verdict:
          verdict === 'HOLD'
            ? 'It is held, and nothing changes.'
            : `It is appended${damageLands ? ', and the damage lands' : ''}.`,
      }),
    };
  },
);
