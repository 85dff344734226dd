// What clients see. It is copied field by field, so that nothing of the rules (triggers, random streams) leaks out.
import type { EnemyBase } from '../../core/actors/enemy-base.js';
import type { Player } from '../../core/actors/player.js';
import type { JournalPosition } from '../../core/records/journal.js';
import { sacrificeStatsOf } from '../../core/rules/sacrifice-result.js';
import type { RunCoordinator } from '../../core/run/run-coordinator.js';
import { CHAPTER_BONDS, chaptersOpen, type Lounge, waitForBond } from '../../game/model/lounge.js';

function fighterView({ actorId, x, y, facing, state, stateTicks, attack }: Player | EnemyBase) {
  const swing = attack && { id: attack.config.id, phase: attack.phase, progress: attack.progress, angle: attack.angle };
  return { actorId, x, y, facing, state, stateTicks, attack: swing ?? null };
}

export function runViewOf(run: RunCoordinator) {
  const { state, player, encounter } = run;
  const viewsOf = (isListed: (enemy: EnemyBase) => boolean) =>
    run.liveEnemies.filter(isListed).map((enemy) => ({
      ...fighterView(enemy),
      id: enemy.config.id,
      isBoss: enemy === run.boss,
      radius: enemy.radius || enemy.config.radius,
      currentHp: enemy.currentHp,
      maxHp: enemy.health.maxHp,
    }));
  return {
    seed: state.runSeed,
    loadoutId: run.loadout?.id ?? null,
    rankId: run.rank?.id ?? null,
    routeId: run.route?.id ?? null,
    doors: run.doors.map(({ id }) => id),
    chosenDoor: run.chosenDoor?.id ?? null,
    phase: run.phase,
    status: state.runStatus,
    stageId: run.stage?.id ?? null,
    arenaId: encounter.layout?.id ?? null,
    tick: run.tick,
    hash: run.snapshotHash(),
    stats: sacrificeStatsOf(state),
    cards: state.sacrificeHistory,
    offer: run.offeredSacrifices.map(({ id, preview }) => ({ id, preview })),
    actions: encounter.actions,
    player: player ? { ...fighterView(player), heals: player.heals } : null,
    enemies: viewsOf(({ isAlly, isNeutral }) => !isAlly && !isNeutral),
    allies: viewsOf(({ isAlly }) => isAlly),
    props: viewsOf(({ isNeutral }) => isNeutral),
    pendingEnemies: encounter.pendingEnemies,
    projectiles: encounter.projectiles.map(({ config: { id, radius }, team, x, y, angle, age }) => {
      return { id, team, x, y, radius, angle, age };
    }),
    tally: run.tally,
  };
}

export function loungeViewOf({ selectedId, guests }: Lounge, now: number) {
  return {
    selectedId,
    chapterBonds: CHAPTER_BONDS,
    guests: guests.map((guest) => {
      const { id, bond, chaptersRead } = guest;
      return { id, bond, waitMs: waitForBond(guest, now), chaptersOpen: chaptersOpen(guest), chaptersRead };
    }),
  };
}

export type RunView = ReturnType<typeof runViewOf>;
export type LoungeView = ReturnType<typeof loungeViewOf>;

export interface HostState extends JournalPosition {
  readonly run: RunView;
  readonly lounge: LoungeView;
  /** What last went wrong with the save while the host was running. */
  readonly saveWarning: string | null;
}
