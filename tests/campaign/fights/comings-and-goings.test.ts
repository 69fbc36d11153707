/** X14, X21, X22, X24: who comes into a fight, who leaves it, and when it is decided. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../../src';
import type { Move } from '../../../src';
import { Desk } from '../../support/desk';
import { expectError } from '../../support/expect';
import { ones } from '../../support/shrines';
import {
  act,
  aid,
  attack,
  brew,
  condition,
  fighter,
  lair,
  modifier,
  ROUND,
  SALVE,
  setUp,
  sure,
  update,
} from '../../support/scenes';
import { activate, build, die, enter, harm, type Table, turn } from '../../support/table';

const BEGIN: Move = { kind: 'begin-fight' };
const end = (...clear: string[]): Move => ({ kind: 'end-fight', clear });
const flee = (creature: string): Move => ({ kind: 'flee', creature });
const task = (move: Move) => ({ kind: 'begin-task', task: move, takes: { days: 1 } }) as Move;
const only = ({ events }: Table, kind: string) => events.filter((event) => event.kind === kind);
const duel = (...more: (Move | Move[])[]) =>
  setUp(fighter('ada', 'party'), fighter('orc', 'foes'), ...more);
const unlit = (effects: rules.ShrineEffectInput[], more = {}) => lair(effects, more).slice(0, 1);

describe('X14: joining the fight', () => {
  it('is told of a lair and of those in it, and leaves the next room waiting', () => {
    const table = duel(
      lair(['blight'], { away: true }),
      update('orc', { away: true }),
      fighter('cook', 'foes', { away: true }),
      enter('orc'),
    ).play(enter('ada'));
    expect(only(table, 'fight-joined')).toEqual([
      { kind: 'fight-joined', id: 's', ruling: 'X14' },
      { kind: 'fight-joined', id: 'orc', ruling: 'X14' },
    ]);
  });

  it('ends a flight, which fleeing tells', () => {
    const table = duel(lair(['blight']), enter('ada'), BEGIN, flee('ada'));
    expect(table.events).toEqual([
      { kind: 'creature-fled', creature: 'ada', ruling: 'X14' },
      { kind: 'area-left', creature: 'ada', shrine: 's' },
    ]);
    table.all(attack('ada', 'orc'));
    expect(table.creature('ada')).toMatchObject({ fled: false, conditions: [] });
  });

  it('ends an absence that was counted in turns, and no other condition', () => {
    const banish = { ...SALVE, gives: [condition('away', 5), condition('glad', 5)] };
    const table = duel(update('orc', { aids: [banish] }), aid('orc', 'ada'), attack('ada', 'orc'));
    expect(table.creature('ada')).toMatchObject({
      conditions: ['glad'],
      fleeting: [{ condition: 'glad' }],
    });
  });

  it.each([
    ['an opponent', [enter('orc')], false],
    ['its creator', [enter('ada')], true],
    ['a corpse', [die('orc'), enter('orc')], true],
    ['one who is away', [update('orc', { away: true }), enter('orc')], true],
  ])('a lair with no side, entered by %s', (_, moves, away) => {
    const { campaign } = duel(build(['blight'], { away: true }), activate(), moves);
    expect(rules.shrineSheetOf(campaign, { shrine: 's' }).away).toBe(away);
  });
});

describe('X21: the place', () => {
  const place = (...moves: (Move | Move[])[]) => duel(...moves, BEGIN).creature('ada').areas;

  it('is no shrine that is cold, whatever other work goes on', () => {
    const other = [...unlit(['blight'], { id: 't' }), task(activate('t'))];
    expect(place(unlit(['fear']), other)).toEqual([]);
    expect(place(unlit(['fear']), task({ kind: 'destroy-shrine', shrine: 's' }))).toEqual([]);
  });

  it('is a shrine that acts on it by any one of its mechanics', () => {
    const mixed = brew(
      { kind: 'ambience', reach: 'area', subject: 'rain', fact: 'rain' },
      { ...modifier('light'), reach: 'everyone' },
    );
    expect(place(lair(['blight', mixed]))).toEqual(['s']);
  });

  it('takes in those whom a lair lets loose, wherever the lair is listed', () => {
    for (const at of [
      ['s', 't'],
      ['t', 's'],
    ]) {
      const table = duel(
        lair(['blight']),
        lair(['blight'], { id: 't', away: true }),
        update('orc', { away: true }),
        enter('orc', 't'),
      );
      expect(table.play({ kind: 'begin-fight', at }).creature('orc').areas).toEqual(['t', 's']);
    }
  });

  it('is not entered again by one who is there', () => {
    const table = duel(lair(['blight']), enter('orc')).play({ kind: 'begin-fight', at: ['s'] });
    expect(only(table, 'area-entered')).toEqual([
      { kind: 'area-entered', creature: 'ada', shrine: 's' },
    ]);
  });

  it('is the area around a building, for one whom the building bars', () => {
    const ward = lair([{ id: 'uninvitation', choice: 'undead' }], { building: true });
    expect(place(ward, update('ada', { kinds: ['undead'] }))).toEqual(['s']);
  });

  it('is closed in on by no area that is away, or that one is in', () => {
    const table = duel(
      lair(['blight'], { away: true }),
      lair(['blight'], { id: 't' }),
      [enter('orc'), enter('orc', 't'), enter('ada', 't')],
      attack('ada', 'orc'),
    );
    expect(only(table, 'area-entered')).toEqual([]);
  });

  it('has a barrier that keeps no two of the barred apart', () => {
    const table = duel(
      unlit([{ id: 'uninvitation', choice: 'undead' }]),
      ['ada', 'orc'].map((id) => update(id, { kinds: ['undead'] })),
      [enter('orc'), activate(), attack('ada', 'orc')],
    );
    expect([table.creature('orc').health, table.kinds]).toEqual([
      9,
      expect.not.arrayContaining(['entry-barred', 'area-entered']),
    ]);
  });
});

describe('entering an area', () => {
  it('S21: starts no timer for a corpse', () => {
    const table = duel(lair(['nightmares']), fighter('bo', 'party'), die('bo')).play(
      enter('ada'),
      2,
    );
    expect(table.all(enter('bo')).shrine().timers).toMatchObject([
      { creature: 'ada', secondsLeft: 2 * 86_400 },
    ]);
  });

  it.each([
    [true, true, { intoBuilding: true }],
    [true, false, {}],
    [false, true, {}],
  ])(
    'S24: with building %s and intoBuilding %s is told with %j',
    (building, intoBuilding, told) => {
      const table = duel(lair(['blight'], { building }));
      expect(table.play({ ...enter('ada'), intoBuilding } as Move).events).toEqual([
        { kind: 'area-entered', creature: 'ada', shrine: 's', ...told },
      ]);
    },
  );

  it('is an error if a stored timer of that creature is damaged', () => {
    const table = duel(lair(['nightmares'])).play(enter('ada'), 2);
    table.play({ kind: 'leave', creature: 'ada', shrine: 's' });
    const shrine = table.shrine();
    const timers = shrine.timers.map((timer) => ({ ...timer, fact: 'itch' }));
    const damaged = { ...table.campaign, shrines: [{ ...shrine, timers }] };
    expectError(
      () => rules.playMove(damaged, enter('ada'), ones),
      'conflict',
      'campaign.shrines[0].timers[0]',
    );
  });
});

describe('X20: the order', () => {
  it('tells a player whose turn is over which creature that is', () => {
    const desk = new Desk(duel(update('ada', { initiative: 9 }), BEGIN, turn('orc')));
    expect(desk.tryStep(['ada'], [attack('ada', 'orc')])).toMatchObject({
      code: 'turn-over',
      facts: { creature: 'ada' },
    });
  });

  it('is told with the faces that were rolled, and none for a fixed figure', () => {
    const table = duel(update('ada', { initiative: '1d20' }), update('orc', { initiative: 3 }));
    expect(only(table.play(BEGIN, 7), 'initiative-rolled')).toMatchObject([
      { creature: 'ada', roll: { total: 7, faces: [7] }, ruling: 'X20' },
      { creature: 'orc', roll: { total: 3, faces: [] } },
    ]);
  });

  it('forgets one who is removed, and nobody else', () => {
    const table = duel(
      fighter('imp', 'foes'),
      ['ada', 'orc', 'imp'].map((id, initiative) => update(id, { initiative })),
      [turn('ada'), turn('orc'), BEGIN, { kind: 'remove-creature', creature: 'orc' }],
    );
    expect(table.campaign.fight).toEqual({ underWay: true, order: ['imp', 'ada'], early: ['ada'] });
  });
});

describe('X22: the end', () => {
  it('tells once of each shrine and creature that leaves', () => {
    const table = duel(lair(['blight']), BEGIN, end('foes'));
    expect(only(table, 'fight-left')).toEqual([
      { kind: 'fight-left', id: 's', ruling: 'X22' },
      { kind: 'fight-left', id: 'orc', ruling: 'X22' },
    ]);
    expect(only(table.all(end('foes')), 'fight-left')).toEqual([]);
  });

  it('gives back what recharges, and no other uses', () => {
    const attacks = [sure(1, { name: 'Spit', uses: 1 }), sure(1, { recharge: 6 })];
    const table = duel(update('ada', { attacks }), act('ada'), act('ada'), end());
    expect(table.sheet('ada').uses.map(({ left }) => left)).toEqual([0, 1]);
  });
});

describe('X24: the outcome', () => {
  const outcome = (...moves: (Move | Move[])[]) =>
    rules.outcomeOf(duel(...moves).campaign, { side: 'party' });
  const raised = (side: string, id: string) =>
    duel(lair(['unlife'], { side }), enter(id)).play(die(id), 1);
  const of = ({ campaign }: Table) => rules.outcomeOf(campaign, { side: 'party' });

  it.each<[string, Move[], string | null]>([
    ['being activated', [...unlit(['blight']), task(activate())], null],
    ['away', lair(['blight'], { away: true }), 'win'],
    ['its own', lair(['blight'], { side: 'party' }), 'win'],
  ])('with no foe left and a shrine that is %s', (_, moves, result) => {
    expect(outcome(die('orc'), moves)).toBe(result);
  });

  it('waits for a corpse that stirs under a fallen shrine', () => {
    expect(of(raised('foes', 'orc').all({ kind: 'deactivate-shrine', shrine: 's' }))).toBeNull();
  });

  it('is a loss once all are down, and not before', () => {
    const down = [update('ada', { zeroHealth: 'down' }), harm('ada', 10)];
    expect([outcome(down), outcome(down, fighter('bo', 'party'))]).toEqual(['loss', null]);
  });

  it('counts a death when any one member dies, and none for a corpse that walks already', () => {
    const death = ({ campaign }: Table) =>
      rules.unwrap(rules.fightOdds(campaign, { side: 'party', rounds: 1 })).death.fraction;
    const bo = fighter('bo', 'party', { health: 50 });
    expect(death(duel(bo, update('orc', { attacks: [sure(10)] })))).toBe('1/1');
    const walking = raised('party', 'ada').all({ kind: 'end-round' }, bo);
    expect(death(walking)).toBe('0/1');
  });

  it('is a loss though the corpse of the last member rises within the round', () => {
    const table = duel(lair(['unlife'], { side: 'party', brings: { health: 5, hitDC: 9 } }), [
      enter('ada'),
      update('orc', { attacks: [sure(10)], health: 50, maxHealth: 50 }),
    ]);
    const odds = rules.unwrap(rules.fightOdds(table.campaign, { side: 'party', rounds: 1 }));
    expect(odds.loss.fraction).toBe('1/1');
  });

  it('counts no spawn and no risen corpse as a member', () => {
    const nest = lair(['vermin-spawn'], { side: 'party' });
    expect(outcome(nest, { kind: 'end-round' }, die('ada'))).toBe('loss');
    expect(of(raised('party', 'ada').all({ kind: 'end-round' }))).toBe('loss');
  });
});

describe('X12: removing a creature takes out the tactics that name it', () => {
  const tactics = [{ kind: 'attack', target: { id: 'orc' } }, { kind: 'wait' }] as const;
  const remove: Move = { kind: 'remove-creature', creature: 'orc' };

  it('from the life of one whose corpse walks', () => {
    const table = duel(update('ada', { tactics }), lair(['unlife']), enter('ada'));
    table.play(die('ada'), 1).all({ kind: 'end-round' }, remove);
    expect(table.creature('ada').risen?.life.tactics).toEqual([{ kind: 'wait' }]);
  });

  it('from a shrine that is built, and one that is still being built', () => {
    const brings = [
      { sort: 'minor creature', health: 1, tactics },
      { sort: 'swarming creature', health: 1 },
    ];
    const nest = (id: string) => build(['vermin-spawn'], { id, brings });
    const table = duel(nest('s'), {
      kind: 'begin-task',
      task: nest('t'),
      takes: { weeks: 9 },
    } as Move);
    table.all(task(activate()), remove, { kind: 'pass-time', span: { weeks: 9 } });
    const left = [{ ...brings[0], tactics: [{ kind: 'wait' }] }, brings[1]];
    expect(table.campaign.shrineSheets.map((sheet) => sheet.brings)).toEqual([left, left]);
  });

  it('from a stored statblock whose dice can never harm, which a new one may not have', () => {
    const table = duel(build(['vermin-spawn'], { brings: { health: 1, tactics } }));
    const attacks = [sure(1, { damage: '1d4-9' })];
    const shrineSheets = table.campaign.shrineSheets.map((sheet) => ({
      ...sheet,
      brings: [{ health: 1, attacks, tactics }],
    }));
    table.campaign = rules.unwrap(rules.loadCampaign({ ...table.campaign, shrineSheets })).campaign;
    expect(table.play(remove).campaign.shrineSheets[0]?.brings).toEqual([
      { health: 1, attacks, tactics: [{ kind: 'wait' }] },
    ]);
  });

  it('and removing a shrine leaves those that name spawn which is still there', () => {
    const aimed = [{ kind: 'attack', target: { id: 's#1' } }] as const;
    const table = duel(lair(['vermin-spawn']), ROUND, update('ada', { tactics: aimed }));
    expect(table.all({ kind: 'remove-shrine', shrine: 's' }).creature('ada').tactics).toEqual(
      aimed,
    );
  });
});

it('X22: one who fled is told to come back as the fight ends', () => {
  const { events } = setUp(fighter('ada', 'party'), fighter('orc', 'foes'))
    .all({ kind: 'begin-fight' }, { kind: 'flee', creature: 'ada' })
    .play({ kind: 'end-fight' });
  expect(events.map((event) => rules.describeEvent(event))).toEqual([
    'The fight ends.',
    'ada comes back.',
  ]);
});
