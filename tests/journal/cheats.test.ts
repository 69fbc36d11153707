/** What a player could otherwise gain by a command that looks fair. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { Desk, GM, tens } from '../support/desk';
import { noDice, times } from '../support/expect';
import { modifier } from '../support/scenes';
import { attack, cast, fighter, skirmish } from '../support/skirmish';
import { activate, build, die, enter, harm, turn } from '../support/table';

const flee: Move = { kind: 'flee', creature: 'ada' };
const creator = { id: 'witch', training: 99 };
const inShrine = (effect: string) =>
  skirmish().all(build([effect], { creator, dc: 15 }), activate(), enter('ada'));
const codeOf = (desk: Desk, ...moves: Move[]) => Object(desk.tryStep(['ada'], moves, tens)).code;

describe('an action', () => {
  it.each([
    [attack('ada', 'orc'), flee],
    [flee, attack('ada', 'orc')],
  ])('is spent by fleeing too (%#)', (first, second) => {
    expect(codeOf(new Desk(skirmish()), first, second)).toBe('already-sent');
  });

  it.each<Move>([
    { kind: 'act', creature: 'ada' },
    attack('ada', 'orc'),
    harm('orc', 1, { by: 'ada' }),
    cast('ada'),
  ])('is spent by the GM’s $kind for her', (move) => {
    expect(codeOf(new Desk(skirmish()).step(GM, [move], tens), attack('ada', 'orc'))).toBe(
      'already-sent',
    );
  });

  it.each([{ prayer: true }, { magicTypes: ['fire'] }])('gives a spell no %j', (field) => {
    expect(codeOf(new Desk(skirmish()), { ...cast('ada'), ...field } as Move)).toBe('gm-only');
  });
});

describe('one who is feared', () => {
  it('is refused an attack, and is offered none', () => {
    const desk = new Desk(
      skirmish().all({ kind: 'update-creature', creature: 'ada', conditions: ['Feared'] }),
    );
    expect(codeOf(desk, attack('ada', 'orc'))).toBe('forbidden');
    expect(desk.view('ada').moves.map(({ move }) => move.kind)).not.toContain('attack');
    expect(desk.tryStep(GM, [attack('ada', 'orc')], tens).kind).toBe('done');
  });

  it('by the test that her attack begins with makes no attack, and keeps the failed test', () => {
    const desk = new Desk(inShrine('fear')).step(['ada'], [attack('ada', 'orc')], tens);
    expect([desk.health('orc'), desk.view('ada').sheets[0]?.conditions]).toEqual([20, ['feared']]);
  });
});

describe('a secret step', () => {
  const after = (move: Move) =>
    new Desk(inShrine('mental-pain').all(enter('bo'))).step(GM, [move], tens, { secret: 'all' });

  it.each<Move>([turn('bo'), { kind: 'update-creature', creature: 'ada', hitDC: 3 }])(
    'with another $kind spares her no test',
    (move) => {
      expect(
        after(move)
          .step(['ada'], [cast('ada')], tens)
          .health('ada'),
      ).toBeLessThan(20);
    },
  );

  it('that began her turn gives her no second test, and lets her flee', () => {
    const desk = after(turn('ada'));
    expect(codeOf(desk, turn('ada'))).toBe('not-now');
    expect(desk.step(['ada'], [flee], noDice).log('ada').join()).toMatch(/flees/);
  });
});

it.each([
  ['act', 'act'],
  ['Attack', 'attack'],
])('one who cannot %s is told what forbids it', (of, activity) => {
  const desk = new Desk(
    skirmish().all(
      {
        kind: 'set-house-rules',
        ledger: { conditions: { dazed: [modifier('cannot', null, of)] } },
      },
      { kind: 'update-creature', creature: 'ada', conditions: ['dazed'] },
    ),
  );
  expect(desk.tryStep(['ada'], [attack('ada', 'orc')])).toMatchObject({
    code: 'forbidden',
    facts: { creature: 'ada', activity, by: 'dazed' },
  });
});

it('a Draw begins the turn, so its healing comes after the test', () => {
  const guides = [{ kind: 'bond', name: 'Home', dots: 3 }] as const;
  const table = inShrine('mental-pain').all(
    { kind: 'make-adventurer', creature: 'ada', guides },
    harm('ada', 15),
  );
  const desk = new Desk(table).step(
    ['ada'],
    [{ kind: 'draw-strength', creature: 'ada', from: 0, dots: 3 }],
    tens,
  );
  expect(desk.view('ada').sheets[0]?.status).toBe('dead');
});

describe('between two steps of the GM’s', () => {
  const offer = (creature: string): Move => ({
    kind: 'offer-contribution',
    creature,
    by: 'ada',
    description: 'A song',
  });
  const corpses = times(9, (number) => `corpse ${number}`);
  const graveyard = () =>
    new Desk(
      skirmish().all(...corpses.flatMap((id) => [fighter(id, 'foes'), die(id)]), {
        kind: 'reset-deeds',
        deeds: 99,
      }),
    );

  it.each<[string, (id: string) => Move]>([
    ['offers', offer],
    ['spends Deeds', () => ({ kind: 'spend-deeds', by: 'ada', deeds: 1 })],
  ])('a player %s four times at most', (_, moveFor) => {
    const desk = graveyard();
    expect(codeOf(desk, ...corpses.map(moveFor))).toBe('too-often');
    for (const id of corpses.slice(0, 4)) desk.step(['ada'], [moveFor(id)]);
    const again = moveFor('corpse 5');
    expect(codeOf(desk, again)).toBe('too-often');
    expect(desk.view('ada').moves.map(({ move }) => move.kind)).not.toContain(again.kind);
    expect(codeOf(desk.play(fighter('spy', 'foes'), { secret: 'all' }), again)).toBe('too-often');
    expect(codeOf(desk.play(harm('orc', 1)), again)).toBeUndefined();
  });
});

it('one sender’s ids do not block another’s', () => {
  const desk = new Desk(skirmish());
  const send = (sender: rules.Sender | string[], move: Move) =>
    desk.tryStep(sender, [move], tens, { id: '7' });
  desk
    .take(send(['ada'], attack('ada', 'orc')))
    .take(send(GM, harm('orc', 1)))
    .take(send(['bo'], cast('bo')));
  for (const sender of [GM, ['ada'], ['bo', 'dog']])
    expect(send(sender, cast('ada'))).toMatchObject({ code: 'repeated-id' });
});
