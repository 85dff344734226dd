import type { DamageTally } from 'excalibur-scabbard/core';
import { damageSources } from '../../model/damage-sources.js';
import { decimal, duration, percent } from '../../model/figures.js';
import { floorOf } from '../../model/progress.js';
import { useGame, useStore } from '../game-context.js';
import { CardList } from '../parts/build.js';
import { Button, FileButton } from '../parts/buttons.js';
import { Menu } from '../parts/menu.js';
import { Sprite } from '../parts/sprite.js';
import { NextRank } from './ranks.js';

const MOST_SOURCES = 7;

function Sources({ heading, kind, rows }: { heading: string; kind: string; rows: DamageTally['dealt'] }) {
  const sources = damageSources(rows, useGame().model.names, MOST_SOURCES);
  const largest = Math.max(...sources.map(({ damage }) => damage));
  return (
    <section class={`sources ${kind}`} aria-label={heading}>
      <h4 class="rule">{heading}</h4>
      {sources.length === 0 && <p class="aside">None.</p>}
      {sources.map(({ name, damage }) => (
        <p key={name} style={{ '--share': damage / largest }}>
          <span>{name}</span>
          <b>{decimal(damage, 0)}</b>
        </p>
      ))}
    </section>
  );
}

export function Result() {
  const { model, actions, pictures } = useGame();
  const { state, tally, tick, stage, loadout, rank, registry } = model.run;
  const { names } = model;
  const curtain = useStore(model.curtain);
  const hasReplay = useStore(model.hasReplay);
  if (curtain === 'closed') return null;

  const isVictory = state.runStatus === 'victory';
  const place = stage && names.floor(floorOf(registry, stage));
  const epitaph = isVictory
    ? `You came through the crypt with ${percent(state.integrity)} of yourself.`
    : [place, tally.killedBy && `put out by ${names.cause(tally.killedBy)}`].filter(Boolean).join(' · ');
  const facts = [
    ...(rank ? [['Rank', names.of('ranks', rank.id)] as const] : []),
    ['Time', duration(tick)],
    ['Slain', tally.kills],
    ['Integrity', percent(state.integrity)],
    ['Damage per second', decimal(state.dpsEstimate)],
    ['Seed', state.runSeed],
  ] as const;

  return (
    <Menu label="Result" class={`result sheet ${state.runStatus} ${curtain}`}>
      <header>
        {isVictory && <Sprite picture={pictures.knight(state.integrity, loadout?.id)} />}
        <h2 class="heading">{isVictory ? 'Still burning' : 'Snuffed out'}</h2>
        <p class="aside">{epitaph}</p>
      </header>
      <div class="panel frame">
        <dl class="facts">
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd class={label === 'Seed' ? 'seed' : undefined}>{value}</dd>
            </div>
          ))}
        </dl>
        <div class="result-columns">
          <Sources heading="Damage dealt" kind="dealt" rows={tally.dealt} />
          <Sources heading="Damage taken" kind="taken" rows={tally.taken} />
          <section aria-label="Build">
            <h4 class="rule">{loadout ? `${names.of('loadouts', loadout.id)} build` : 'Build'}</h4>
            <CardList isBrief />
          </section>
        </div>
      </div>
      {/* Until the curtain is open, a press that was meant for the fight must do nothing. */}
      <div class="result-buttons" inert={curtain !== 'open'}>
        {isVictory && <NextRank />}
        <div class="buttons">
          <Button onPress={() => actions.run.restart({ sameSeed: true })}>Same seed</Button>
          <Button look="primary" isFirst onPress={() => actions.run.restart({ sameSeed: false })}>
            Descend again
          </Button>
          <Button onPress={() => actions.menu.show('title')}>Title</Button>
        </div>
        <div class="buttons minor">
          {hasReplay && <Button onPress={() => actions.replay.watch()}>Watch replay</Button>}
          {hasReplay && <Button onPress={() => actions.replay.export()}>Export replay</Button>}
          <FileButton name="replay" onChoose={([file]) => actions.replay.import(file!)}>
            Import replay
          </FileButton>
          <Button onPress={() => actions.run.copyLink()}>Copy seed link</Button>
        </div>
      </div>
    </Menu>
  );
}
