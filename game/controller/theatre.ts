import { type Attachment, type Command, parseReplay, type Replay, ReplayPlayer } from 'excalibur-scabbard';
import tuning from '../data/tuning.json';
import type { ReplayActions } from '../model/actions.js';
import type { Model, Playback } from '../model/model.js';
import { isUnderWay } from '../model/run-view.js';
import { readChosenFile } from './chosen-file.js';
import type { Edition } from './edition.js';
import { type Messenger, messageOf } from './messenger.js';
import type { Saves } from './saves.js';
import type { Screens } from './screens.js';

const { speeds, altarTicks, seekTicksAFrame } = tuning.replay;
const LARGEST_FILE_MB = 32;

interface TheatreOptions {
  readonly model: Model;
  readonly attachment: Attachment;
  readonly edition: Edition;
  readonly saves: Saves;
  readonly screens: Screens;
  readonly messenger: Messenger;
}

interface Showing {
  readonly player: ReplayPlayer;
  /** Gives the coordinator back to what it held before. */
  leave: () => void;
  /** Up to here, a seek is quick. */
  furthestTick: number;
  ticksAtAltar: number;
}

/** At an altar. It may not be the next command, since the choice of a door comes first. */
function cardTaken({ replay, tick }: ReplayPlayer): string | undefined {
  const due = replay.commands.filter((each) => each.tick === tick).map(({ command }) => command as Command);
  return due.find((command) => command.type === 'confirm_sacrifice')?.cardId;
}

/** Plays replays on the game's own coordinator, so that they are drawn and heard exactly as a run is. */
export class Theatre implements ReplayActions {
  readonly #options: TheatreOptions;
  #showing: Showing | undefined;

  constructor(options: TheatreOptions) {
    this.#options = options;
    options.model.frame.subscribe(() => this.#goOnSeeking());
  }

  watch(replay: Replay): void {
    try {
      // It may have come from the browser's storage, and is trusted no more than a file.
      this.#show(parseReplay(JSON.stringify(replay)));
    } catch (error) {
      this.#refuse('The replay', error);
    }
  }

  export(replay: Replay): void {
    const href = URL.createObjectURL(new Blob([JSON.stringify(replay)], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: `tallow-${replay.seed}.replay.json` }).click();
    URL.revokeObjectURL(href);
  }

  import(file: File): void {
    const open = async () => {
      if (file.size > LARGEST_FILE_MB * 1e6) throw new Error(`It is larger than ${LARGEST_FILE_MB} MB.`);
      this.#show(parseReplay(await readChosenFile(file)));
    };
    open().catch((error: unknown) => this.#refuse(file.name, error));
  }

  togglePlaying(): void {
    const playback = this.#options.model.playback.value;
    if (!playback?.isPlaying && this.#showing?.player.isFinished) this.seek(0);
    this.#change({ isPlaying: !playback?.isPlaying });
  }

  step(ticks: number): void {
    const player = this.#showing?.player;
    if (!player) return;
    if (ticks === 1) player.step();
    else player.seek(player.tick + ticks);
    this.#change({ isPlaying: false, isSeeking: false });
    this.#report(player);
  }

  seek(tick: number): void {
    this.#change({ tick, isSeeking: true });
  }

  changeSpeed(steps: 1 | -1): void {
    const speed = speeds[speeds.indexOf(this.#options.model.playback.value?.speed ?? 1) + steps];
    if (speed) this.#change({ speed });
  }

  leave(): void {
    this.#showing?.leave();
  }

  /** Shows the replay that this page was loaded for. The player's own game comes back by loading it again. */
  showAlone(replay: Replay): void {
    const { edition } = this.#options;
    try {
      this.#show(replay);
      this.#showing!.leave = () => edition.reopen();
    } catch (error) {
      edition.reopen({ problem: `The replay cannot be played. ${messageOf(error)}` });
    }
  }

  #refuse(what: string, error: unknown): void {
    this.#options.messenger.error('replay', `${what} cannot be played. ${messageOf(error)}`);
  }

  #show(replay: Replay): void {
    const { model, attachment, edition, saves, screens, messenger } = this.#options;
    const { run } = attachment;
    if (this.#showing) return;
    void saves.saveRun();
    if (!edition.suits(replay)) return edition.reopen({ replay });
    const cameFrom = model.screen.value;
    const before = isUnderWay(run) ? undefined : run.snapshot();
    const leave = () => {
      this.#showing = attachment.stepper = undefined;
      if (before) run.restore(before);
      else saves.resumeRun();
      messenger.banner(undefined);
      model.playback.set(undefined);
      screens.show(cameFrom);
    };

    // First, so that nothing takes the replay's events for the player's own.
    screens.show('replay');
    try {
      this.#showing = { player: new ReplayPlayer(replay, run), leave, furthestTick: 0, ticksAtAltar: 0 };
    } catch (error) {
      screens.show(cameFrom);
      throw error;
    }
    messenger.dismiss('replay');
    attachment.stepper = () => this.#tick();
    model.playback.set({ tick: 0, length: replay.ticks, isPlaying: true, isSeeking: false, speed: 1 });
  }

  #tick(): void {
    const { model, attachment, messenger } = this.#options;
    const showing = this.#showing!;
    const { player } = showing;
    const cardId = attachment.run.phase === 'sacrifice' && cardTaken(player);
    if (cardId) {
      const { names } = model;
      const [title, under] = [names.of('sacrifices', cardId), names.description('sacrifices', cardId)];
      if (showing.ticksAtAltar === 0) messenger.banner({ over: 'Taken at the altar', title, under });
      if (showing.ticksAtAltar++ < altarTicks) return;
    }
    showing.ticksAtAltar = 0;
    player.step();
    this.#report(player);
  }

  /** What has never been played must be simulated. That is spread over frames, so that the page stays alive. */
  #goOnSeeking(): void {
    const playback = this.#options.model.playback.value;
    if (!this.#showing || !playback?.isSeeking) return;
    const { player, furthestTick } = this.#showing;
    player.seek(Math.min(playback.tick, furthestTick + seekTicksAFrame));
    this.#showing.furthestTick = Math.max(furthestTick, player.tick);
    if (player.tick !== playback.tick && !player.isFinished) return;
    this.#change({ isSeeking: false });
    this.#report(player);
  }

  #report({ tick, isFinished, divergence }: ReplayPlayer): void {
    this.#showing!.furthestTick = Math.max(this.#showing!.furthestTick, tick);
    this.#change(isFinished ? { tick, isPlaying: false } : { tick });
    if (divergence) this.#options.messenger.error('replay', divergence.message);
  }

  #change(changes: Partial<Playback>): void {
    this.#options.model.playback.update((playback) => playback && { ...playback, ...changes });
  }
}
