/** What ends with a shrine, an area or a rising, and how it is told. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { de } from '../../src/de';
import { glory } from '../support/curses';
import { homebrew } from '../support/shrines';
import {
  activate,
  build,
  enter,
  harm,
  raise,
  scene,
  strike,
  Table,
  turn,
  wait,
} from '../support/table';

describe('X8: a condition ends when its shrine', () => {
  it.each<[string, Move]>([
    ['is knocked out', strike(100)],
    ['is put out', { kind: 'deactivate-shrine', shrine: 's' }],
    ['runs out', wait({ weeks: 1 })],
    ['is removed', { kind: 'remove-shrine', shrine: 's' }],
  ])('%s', (_, move) => {
    const table = scene(['fear']).play(turn('orc'), 1).play(move);
    expect([table.creature('orc').conditions, table.event('condition-ended')]).toMatchObject([
      [],
      { condition: 'feared' },
    ]);
  });

  it('falls to the very blow that it answers', () => {
    const curse = homebrew({
      kind: 'retaliation',
      test: 'wits',
      onFailure: { kind: 'condition', condition: 'dazed' },
    });
    const table = scene([curse]).play(strike(900, { by: 'orc', melee: true }), 1);
    expect(table.creature('orc').conditions).toEqual([]);
  });

  it('and not while another holds it', () => {
    const table = scene(['fear'])
      .all(build(['fear'], { id: 't' }), activate('t'), enter('orc', 't'))
      .play(turn('orc'), 1, 1);
    expect(table.play(strike(100)).creature('orc').conditions).toEqual(['feared']);
  });
});

it('S13: a bolt does not reach one who has left', () => {
  const table = scene(['striking']).all(
    { kind: 'leave', creature: 'orc', shrine: 's' },
    { kind: 'end-round', shrines: [{ shrine: 's', target: 'orc', damage: 5 }] },
  );
  expect([table.creature('orc').health, table.event('strike-due')]).toMatchObject([
    20,
    { target: null },
  ]);
});

it.each<[rules.ShrineEffectInput, Move[]]>([
  ['vermin-spawn', [{ kind: 'end-round' }]],
  [{ id: 'summoning', choice: 'imp' }, []],
])('what a rebuilt shrine of %j brings gets a fresh id', (effect, brings) => {
  const life = [build([effect]), activate(), ...brings];
  const table = new Table().all(...life, { kind: 'remove-shrine', shrine: 's' }, ...life);
  expect(
    table.campaign.creatures.map(({ id }) => [id, rules.roleOf(table.shrine(), { creature: id })]),
  ).toEqual([
    ['s#1', 'opponent'],
    ['s#2', 'observer'],
  ]);
});

describe('X4: a character whose corpse rose', () => {
  const risen = () =>
    scene(['unlife'])
      .play({ kind: 'update-creature', creature: 'orc', exhaustion: 2, stun: 7 })
      .play(harm('orc', 99), 1)
      .play({ kind: 'end-round' });

  it('returns with what they had in life, and 1 exhaustion', () => {
    const table = risen()
      .all(build(['nightmares'], { id: 't' }), activate('t'))
      .play(enter('orc', 't'), 6)
      .all(wait({ weeks: 1 }), {
        kind: 'update-creature',
        creature: 'orc',
        maxHealth: 5,
        stun: 0,
        checks: [],
      })
      .all(harm('orc', 99), raise('orc'));
    expect(table.creature('orc')).toMatchObject({
      exhaustion: 3,
      maxHealth: 20,
      stun: 7,
      checks: [{}],
    });
  });

  it('by mistake can still rise when they really die', () => {
    const table = risen().play({ kind: 'update-creature', creature: 'orc', status: 'alive' });
    expect(table.play(harm('orc', 99), 1).kinds).toContain('corpse-stirred');
  });

  it('for good does not rise again because a later death was a mistake', () => {
    const table = risen().all(harm('orc', 99), raise('orc'), harm('orc', 99), {
      kind: 'update-creature',
      creature: 'orc',
      status: 'alive',
    });
    expect(table.play(harm('orc', 99)).event('corpse-rested')).toMatchObject({
      reason: 'rose-before',
    });
  });
});

describe('a sentence', () => {
  const told = ({ events }: Table) =>
    events
      .flatMap((event) =>
        [undefined, de].map((language) => rules.describeEvent(event, { language })),
      )
      .join(' ');

  it.each<[Move, number[], RegExp]>([
    [
      { kind: 'heal', creature: 'ada', amount: 5 },
      [],
      /healed for 1 health point\..*um 1 Lebenspunkt /,
    ],
    [{ kind: 'rest', creature: 'ada', health: 5 }, [], /healed for 1 health point\./],
    [turn('ada'), [5], /gains 1 health point from.* 1 Lebenspunkt /],
    [
      { kind: 'draw-strength', creature: 'ada', from: 0, dots: 1 },
      [],
      /back 1 hit point .* 1 Lebenspunkt zurück/,
    ],
  ])('gives what was gained where 1 was missing (%#)', (move, faces, words) => {
    const table = scene(['healing']).all(harm('ada', 1), {
      kind: 'make-adventurer',
      creature: 'ada',
      mastery: 5,
      guides: [{ ...glory, dots: 1 }],
    });
    expect(told(table.play(move, ...faces))).toMatch(words);
  });

  it.each<[Move, RegExp]>([
    [harm('ada', 3, { by: 'orc', melee: true }), /from orc.*durch orc/],
    [harm('ada', 3, { by: 'orc' }), /orc's shot.*von orc/],
    [strike(3, { by: 'orc' }), /orc's hit.*von orc/],
  ])('names an attacker who made no roll to hit (%#)', (move, words) => {
    expect(told(scene(['unreliability-of-flight']).play(move))).toMatch(words);
  });
});
