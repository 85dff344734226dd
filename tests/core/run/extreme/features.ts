// What a run has really played, read from its events and its state, and not from what its pack declares.

/** Some pack of the test must play each of these. */
export const FEATURES = [
  ['frames', 'teams', 'charms', 'stats', 'resources', 'barriers', 'status triggers', 'card triggers'],
  ['chains', 'bounces', 'homing', 'reflections', 'allied summons', 'routes', 'layouts', 'ranks', 'props'],
  ['deal_damage', 'burst', 'projectile', 'heal', 'restore_stamina', 'apply_status', 'add_modifier'],
  ['add_barrier', 'add_resource', 'summon'],
].flat();

export function featuresOfEvent(event) {
  if (event.event === 'trigger_fired') return [event.op, event.cardId[0] === 's' ? 'status triggers' : 'card triggers'];
  if (event.event === 'attack_signalled') return ['frames'];
  return [];
}

export function featuresOfState(run) {
  const { player, liveEnemies, encounter } = run;
  const fighters = [player, ...liveEnemies];
  const shots = player.combatUnit.group.shots;
  const hasTurned = (how) => shots.some(({ window }) => window.course?.[how] > 0);
  const isSummon = ({ config, combatUnit }) => combatUnit.ownTeam === 'player' && config.team !== 'player';
  const isHoming = ({ config, age, flightSpeed }) => config.turnRate > 0 && age > config.armTicks && flightSpeed > 0;
  const tests = {
    teams: () => liveEnemies.some(({ team, target }) => team[0] === 't' && target),
    charms: () => fighters.some(({ statuses }) => statuses.team !== undefined),
    stats: () => fighters.some(({ statuses }) => statuses.held.some(({ status }) => status.add ?? status.multiply)),
    resources: () => fighters.some((each) => each.config.resources && each.resource('r0') < each.stat('r0.max')),
    barriers: () => fighters.some(({ barrier, config }) => barrier !== (config.barrier ?? 0)),
    chains: () => hasTurned('chains'),
    bounces: () => hasTurned('bounces'),
    reflections: () => hasTurned('reflections'),
    homing: () => shots.some(isHoming),
    'allied summons': () => liveEnemies.some(isSummon),
    props: () => liveEnemies.some(({ enemyId }) => enemyId === 'keg' || enemyId === 'trap'),
    routes: () => run.route,
    layouts: () => encounter.layout && encounter.layout.id !== 'room',
    ranks: () => run.rank,
  };
  return Object.keys(tests).filter((name) => tests[name]());
}
