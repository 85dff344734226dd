import { createHash } from 'node:crypto';
import { Journal } from 'excalibur-scabbard/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

function headAfter(payloads, position?) {
  const journal = new Journal(position);
  for (const payload of payloads) journal.append(payload);
  return journal.head;
}

describe('Journal', () => {
  it('appends an entry that names the next epoch and the current head', () => {
    const journal = new Journal();
    const admission = journal.admit({ epoch: 1, parent: journal.head, payload: 'strike' });
    const { head } = journal;
    expect(admission).toEqual({ verdict: 'APPEND', reason: null, proposedHead: head, epoch: 1, head });
    expect(head).not.toBe(new Journal().head);
  });

  it('makes a head from SHA-256 of the entry with sorted keys, which stored replays rely on', () => {
    const expected = createHash('sha256').update('[1,"0000000000000000",{"a":2,"b":1}]').digest('hex').slice(0, 16);
    expect(headAfter([{ b: 1, a: 2 }])).toBe(expected);
  });

  it('holds a retry, whose proposed head shows that it has already happened', () => {
    const journal = new Journal();
    const entry = { epoch: 1, parent: journal.head, payload: 'strike' };
    const { head } = journal.admit(entry);
    expect(journal.admit(entry)).toEqual({
      verdict: 'HOLD',
      reason: 'wrong_epoch',
      proposedHead: head,
      epoch: 1,
      head,
    });
  });

  it('changes nothing unless both the epoch and the parent are right', () => {
    for (const epoch of [0, 6, 7, 8, 9]) {
      for (const parent of ['tip', 'other']) {
        const journal = new Journal({ epoch: 7, head: 'tip' });
        const { verdict, reason } = journal.admit({ epoch, parent, payload: null });
        if (epoch === 8 && parent === 'tip') expect(verdict).toBe('APPEND');
        else {
          expect([verdict, reason]).toEqual(['HOLD', epoch === 8 ? 'wrong_parent' : 'wrong_epoch']);
          expect(journal.snapshot()).toEqual({ epoch: 7, head: 'tip' });
        }
      }
    }
  });

  it('resumes from a position alone as if it had never stopped', () => {
    const payloads = fc.array(fc.jsonValue({ maxDepth: 2 }), { maxLength: 5 });
    const resumes = fc.property(payloads, payloads, (before, after) => {
      const first = new Journal();
      for (const payload of before) first.append(payload);
      const position = JSON.parse(JSON.stringify(first.snapshot()));
      expect(headAfter(after, position)).toBe(headAfter([...before, ...after]));
    });
    fc.assert(resumes, { seed: 1 });
  });

  it('has another head when an early entry, the order or the starting head differs', () => {
    const heads = [
      headAfter([1, 2, 3]),
      headAfter([0, 2, 3]),
      headAfter([2, 1, 3]),
      headAfter([1, 2, 3], { head: 'x' }),
    ];
    expect(new Set(heads).size).toBe(4);
  });

  it('names a malformed position or entry, and stays as it was', () => {
    expect(() => new Journal({ epoch: -1 })).toThrow("A journal's epoch must be a whole number");
    expect(() => new Journal({ head: '' })).toThrow("A journal's head must be some text");
    const journal = new Journal();
    expect(() => journal.admit({ epoch: 1.5, parent: journal.head, payload: 1 })).toThrow("An entry's epoch");
    expect(() => journal.admit({ epoch: 1, payload: 1 })).toThrow("An entry's parent");
    expect(journal.snapshot()).toEqual(new Journal().snapshot());
  });
});
