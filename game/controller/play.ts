import { type Phase, type RunCoordinator, seedFromText } from 'excalibur-scabbard/core';
import tuning from '../data/tuning.json';
import type { RunActions } from '../model/actions.js';
import { percent } from '../model/figures.js';
import { isInRun, type Model, type Screen, seedTextOf } from '../model/model.js';
import { floorOf, progressOf } from '../model/progress.js';
import { rankToPlay } from '../model/ranks.js';
import { isUnderWay } from '../model/run-view.js';
import { dailySeedText, linkTo, type RunPlan } from '../model/seeds.js';
import type { Edition } from './edition.js';
import type { Messenger } from './messenger.js';
import type { Saves } from './saves.js';
import type { Screens } from './screens.js';

const SCREEN_OF: Record<Phase, Screen> = {
  boot: 'title',
  wave: 'fight',
  boss: 'fight',
  sacrifice: 'altar',
  result: 'result',
};

/** How long the end of a fight stays in sight before the next screen covers it. */
function delayOf(from: Phase, to: Phase, isDefeat: boolean): number | undefined {
  if (SCREEN_OF[from] !== 'fight' || SCREEN_OF[to] === 'fight') return undefined;
  if (from === 'boss' && !isDefeat) return tuning.curtain.bossMs;
  return to === 'result' ? tuning.curtain.resultMs : tuning.curtain.altarMs;
}

/** Short enough to read aloud. */
const RANDOM_SEEDS = 100_000_000;

function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]! % RANDOM_SEEDS;
}

interface PlayOptions {
  readonly model: Model;
  readonly run: RunCoordinator;
  readonly edition: Edition;
  readonly saves: Saves;
  readonly screens: Screens;
  readonly messenger: Messenger;
  readonly now: () => number;
}

/** Turns the menus' wishes into the coordinator's commands, and keeps the screen in step with the run's phase. */
export class Play implements RunActions {
  readonly #options: PlayOptions;

  constructor(options: PlayOptions) {
    const { model, run, screens, messenger } = options;
    this.#options = options;
    run.on('phase_changed', ({ from, to }) => {
      if (isInRun(model)) screens.show(SCREEN_OF[to], { delayMs: delayOf(from, to, run.state.runStatus === 'defeat') });
    });
    run.events.on('stage_started', () => this.#announceStage());
    run.events.on('boss_died', ({ bossId }) =>
      messenger.banner({ over: 'Laid to rest', title: model.names.of('bosses', bossId) }),
    );
    run.events.on('action_refused', ({ action, reason }) => messenger.refusal({ action, reason }));
  }

  prepare(plan: Partial<RunPlan> = {}): void {
    const { model, run, screens } = this.#options;
    const { loadouts } = run.registry;
    const wished = [plan.loadoutId, model.profile.value.loadoutId, ...loadouts.keys()];
    const loadoutId = wished.find((id): id is string => typeof id === 'string' && loadouts.has(id));
    const rankId = rankToPlay(run.registry, model.profile.value, plan.rankId);
    model.plan.set({ seedText: plan.seedText ?? '', loadoutId, rankId });
    screens.show('new-run');
  }

  prepareDaily(): void {
    this.prepare({ seedText: dailySeedText(this.#options.now()) });
  }

  revise(changes: Partial<RunPlan>): void {
    this.#options.model.plan.update((plan) => ({ ...plan, ...changes }));
  }

  begin(): void {
    this.#inPlaceOfRun('Begin a new run', () => this.#beginAtOnce());
  }

  /** Asks nothing, because the player chose this before the page was loaded again. */
  beginWith(plan: RunPlan): void {
    this.prepare(plan);
    this.#beginAtOnce();
  }

  #beginAtOnce(): void {
    const { model, run, edition, screens, messenger } = this.#options;
    if (!edition.suits()) return this.#beginWithAllPacks(model.plan.value);
    const { seedText, loadoutId, rankId } = model.plan.value;
    const result = run.startRun(seedText.trim() ? seedFromText(seedText) : randomSeed(), false, { loadoutId, rankId });
    if (!result.ok) return messenger.error('run', result.reason);
    model.profile.update((profile) => ({
      ...profile,
      loadoutId: loadoutId ?? null,
      rankId: rankId ?? null,
      seedText: seedText.trim(),
    }));
    screens.show(SCREEN_OF[run.phase]);
  }

  /** A fight comes back paused, so that nobody is struck before they have found their keys. */
  resume(): void {
    const { run, screens } = this.#options;
    const screen = SCREEN_OF[run.phase];
    screens.show(screen, { isPaused: screen === 'fight' });
  }

  restart({ sameSeed }: { sameSeed: boolean }): void {
    const { model, run, edition } = this.#options;
    const choices = { loadoutId: run.loadout?.id, rankId: run.rank?.id };
    this.#inPlaceOfRun('Start over', () => {
      if (!edition.suits()) this.#beginWithAllPacks({ seedText: sameSeed ? seedTextOf(model) : '', ...choices });
      else if (sameSeed) run.restartRun(true);
      else run.startRun(randomSeed(), true, choices);
    });
  }

  chooseCard(cardId: string): void {
    const { model, run, screens } = this.#options;
    const card = run.offeredSacrifices.find(({ id }) => id === cardId);
    if (!card || model.curtain.value !== 'open') return;
    const take = () => {
      if (run.doors.length < 2) return void run.confirmSacrifice(cardId);
      model.heldCardId.set(cardId);
      screens.open('doors');
    };
    if (card.warningLevel !== 'high') return take();
    const { before, after, deltas } = card.preview;
    const losses = [
      ...deltas.structuralLocks.map((id) => model.names.restraint('locks', id)),
      ...deltas.actionTaxes.map((id) => model.names.restraint('taxes', id)),
      `Integrity falls from ${percent(before.integrity, 1)} to ${percent(after.integrity, 1)}, for good.`,
    ];
    const title = `Take ${model.names.of('sacrifices', cardId)}?`;
    screens.ask({ title, text: losses.join('\n'), yes: 'Take it', no: 'Think again' }, take);
  }

  chooseDoor(routeId: string): void {
    const { model, run } = this.#options;
    if (model.overlays.value.at(-1) === 'doors' && run.chooseDoor(routeId).ok)
      run.confirmSacrifice(model.heldCardId.value!);
  }

  saveAndQuit(): void {
    void this.#options.saves.saveAndQuit();
  }

  copyLink(plan: RunPlan): void {
    const { messenger } = this.#options;
    const link = linkTo(location.href, plan);
    const copy = async () => navigator.clipboard.writeText(link);
    copy().then(
      () => messenger.news('link', `Copied: ${link}`),
      () => messenger.error('link', `The browser would not copy the link. Here it is: ${link}`),
    );
  }

  #beginWithAllPacks(plan: RunPlan): void {
    const { edition, saves } = this.#options;
    saves.forgetRun();
    edition.reopen({ plan });
  }

  #inPlaceOfRun(yes: string, start: () => void): void {
    const { model, run, screens } = this.#options;
    if (!isUnderWay(run)) return start();
    const text = `${progressOf(run, model.names)}\nIt ends here, and cannot be continued.`;
    screens.ask({ title: 'Give up your run?', text, yes, no: 'Keep my run' }, start);
  }

  #announceStage(): void {
    const { model, run, messenger } = this.#options;
    const { names } = model;
    const { stage, route } = run;
    if (!stage || stage.kind === 'sacrifice') return;
    const boss = stage.kind === 'boss' ? stage.boss : undefined;
    messenger.banner({
      over: names.floor(floorOf(run.registry, stage)),
      title: boss ? names.of('bosses', boss) : names.stage(stage, run.encounter.layout),
      under: boss ? names.description('bosses', boss) : route && names.of('routes', route.id),
    });
  }
}
