// The one run, lounge and journal. Proposals are judged one at a time, and nobody hears of one until it is saved.
// So the save is the truth: after any failure the authority goes back to it, just as it does after a kill.
// A file that something else has spoiled is first replaced by the last save.
import { randomUUID } from 'node:crypto';
import type { BusEvent } from '../../core/foundation/event-bus.js';
import { hashOf } from '../../core/foundation/hash.js';
import { Journal, type JournalAdmission, type JournalPosition } from '../../core/records/journal.js';
import { Recorder } from '../../core/records/recorder.js';
import type { Replay } from '../../core/records/replay.js';
import type { SaveNotice } from '../../core/records/save-notice.js';
import { SaveSlot } from '../../core/records/save-slot.js';
import type { SaveStorage } from '../../core/records/save-storage.js';
import type { Calculation } from '../../core/rules/calculation.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import { EMPTY_LOUNGE, free, type Lounge } from '../../game/model/lounge.js';
import { signalsOf } from '../simulator/figures.js';
import { actInLounge } from './lounge-actions.js';
import type { Outcome } from './outcome.js';
import { PROFILE_FORMAT, type Profile } from './profile.js';
import type { Proposal, Reset } from './requests.js';
import { chooseDoor, confirmSacrifice, reset, step } from './run-actions.js';
import { SaveKeeper } from './save-keeper.js';
import { type HostState, loungeViewOf, type RunView, runViewOf } from './views.js';

export interface AuthorityOptions extends Omit<Reset, 'type'> {
  readonly run: RunCoordinator;
  readonly storage: SaveStorage;
  readonly name: string;
  /** Milliseconds. The lounge knows no other time. */
  readonly clock: () => number;
  readonly onAppend: (state: HostState, events: readonly BusEvent[]) => void;
  readonly onSaveWarning: (warning: string, state: HostState) => void;
}

export interface Opening {
  readonly resumed: boolean;
  readonly notices: readonly SaveNotice[];
  readonly backup: string | undefined;
}

export interface Ruling extends JournalPosition {
  readonly verdict: JournalAdmission['verdict'];
  readonly reason: JournalAdmission['reason'] | 'refused';
  readonly calculation: Calculation;
  readonly state: HostState;
}

function explainHold({ epoch, parent }: Proposal, journal: JournalPosition, verdict: string): Calculation {
  return {
    scene: `An action is proposed for epoch ${epoch}.`,
    relation: 'An action happens only if it names the next epoch and the present head, and the rules allow it.',
    signals: signalsOf({ epoch, journalEpoch: journal.epoch }),
    equation: 'APPEND if epoch = journalEpoch + 1 and parent = head',
    steps: [
      `epoch: ${epoch}, where ${journal.epoch + 1} is next`,
      `parent: ${parent}, where the head is ${journal.head}`,
    ],
    result: { label: 'epoch', value: journal.epoch },
    verdict: `Nothing happened. ${verdict}`,
  };
}

export class Authority {
  readonly #options: AuthorityOptions;
  readonly #recorder: Recorder;
  readonly #keeper: SaveKeeper;
  readonly #slot: SaveSlot<Profile>;
  #saved!: Profile & { readonly view: RunView };
  /** Whether the run has moved on from what was saved, or someone else has written the save. */
  #isAdrift = false;
  #saveWarning: string | null = null;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(options: AuthorityOptions) {
    const { run, storage, name } = options;
    this.#options = options;
    this.#recorder = new Recorder(run);
    this.#keeper = new SaveKeeper(storage, run.registry);
    this.#slot = new SaveSlot({ storage: this.#keeper, name, registry: run.registry, profile: PROFILE_FORMAT });
  }

  get state(): HostState {
    const { journal, lounge, view } = this.#saved;
    return {
      ...journal,
      run: view,
      lounge: loungeViewOf(lounge, this.#options.clock()),
      saveWarning: this.#saveWarning,
    };
  }

  /** Resumes the save or starts a first run. Nothing else may be called before it resolves. */
  async open(): Promise<Opening> {
    const { run, seed, loadoutId, rankId } = this.#options;
    const loaded = await this.#slot.load();
    const { ok: resumed, notices: resumeNotices } = this.#slot.resume(run, this.#recorder);
    const notices = [...loaded.notices, ...resumeNotices];
    if (!resumed) reset(run, { type: 'reset', seed, loadoutId, rankId });

    // A new chain starts from a head of its own, and a run that did not resume exactly gets a new link. Either way,
    // no client can act on a state that it has not seen.
    const journal = new Journal(loaded.profile?.journal ?? { head: hashOf(randomUUID()) });
    if (loaded.profile && (!resumed || notices.length > 0)) journal.append(run.snapshotHash());
    const backup = await this.#commit({ journal: journal.snapshot(), lounge: loaded.profile?.lounge ?? EMPTY_LOUNGE });
    return { resumed, notices, backup };
  }

  propose(proposal: Proposal): Promise<Ruling> {
    return this.#inTurn(async () => {
      await this.#catchUp();
      return this.#judge(proposal);
    });
  }

  replay(): Promise<Replay> {
    return this.#inTurn(async () => {
      if (this.#isAdrift) await this.#catchUp();
      return this.#recorder.replay()!;
    });
  }

  /** Deals with every proposal made so far, and leaves no spoiled save behind. One that was removed stays removed. */
  close(): Promise<void> {
    return this.#inTurn(async () => this.#warn(await this.#keeper.mend(this.#options.name, 'leave')));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  /** Makes the file and the run agree. */
  async #catchUp(): Promise<void> {
    this.#warn(await this.#keeper.mend(this.#options.name, 'write'));
    if (!this.#isAdrift) return;
    const { notices, backup } = await this.open();
    const news = notices.map(({ message }) => message);
    if (backup !== undefined) this.#warn([...news, `The file as it was is kept as "${backup}".`].join(' '));
  }

  #warn(warning: string | undefined): void {
    if (warning === undefined) return;
    this.#saveWarning = warning;
    this.#options.onSaveWarning(warning, this.state);
  }

  async #judge(proposal: Proposal): Promise<Ruling> {
    const { run, onAppend } = this.#options;
    const { epoch, parent, action } = proposal;
    const journal = new Journal(this.#saved.journal);
    const { reason } = journal.admit({ epoch, parent, payload: action });
    if (reason) return this.#hold(proposal, reason, 'The action is a repeat, or was made from an earlier state.');

    const events: BusEvent[] = [];
    const stopListening = run.events.onAny((event) => void events.push(event));
    this.#isAdrift = true;
    let acted: { lounge: Lounge; outcome: Outcome };
    try {
      acted = this.#act(action);
    } finally {
      stopListening();
    }
    if ('refusal' in acted.outcome) {
      this.#isAdrift = false;
      return this.#hold(proposal, 'refused', acted.outcome.refusal);
    }

    await this.#commit({ journal: journal.snapshot(), lounge: this.#withFreed(acted.lounge, events) });
    const { state } = this;
    onAppend(state, events);
    return { verdict: 'APPEND', reason: null, ...journal.snapshot(), calculation: acted.outcome.calculation, state };
  }

  #act(action: Proposal['action']): { lounge: Lounge; outcome: Outcome } {
    const { run, clock } = this.#options;
    const { lounge } = this.#saved;
    if (action.type === 'step') return { lounge, outcome: step(run, action) };
    if (action.type === 'reset') return { lounge, outcome: reset(run, action) };
    if (action.type === 'confirm_sacrifice') return { lounge, outcome: confirmSacrifice(run, action.cardId) };
    if (action.type === 'choose_door') return { lounge, outcome: chooseDoor(run, action.routeId) };
    const name = run.registry.companions.get(action.companionId)?.displayName ?? action.companionId;
    return actInLounge(lounge, action, name, clock());
  }

  #withFreed(lounge: Lounge, events: readonly BusEvent[]): Lounge {
    const bossIds = events.flatMap((event) => (event.event === 'boss_died' ? event.bossId : []));
    const freed = [...this.#options.run.registry.companions.values()].filter(({ freedBy }) =>
      bossIds.includes(freedBy),
    );
    return freed.reduce((next, { id }) => free(next, id), lounge);
  }

  #hold(proposal: Proposal, reason: Ruling['reason'], why: string): Ruling {
    const { journal } = this.#saved;
    return { verdict: 'HOLD', reason, ...journal, calculation: explainHold(proposal, journal, why), state: this.state };
  }

  async #commit(profile: Profile): Promise<string | undefined> {
    const { run } = this.#options;
    const { backup } = await this.#slot.save({ run, recorder: this.#recorder, profile });
    this.#saved = { ...profile, view: runViewOf(run) };
    this.#isAdrift = false;
    return backup;
  }
}
