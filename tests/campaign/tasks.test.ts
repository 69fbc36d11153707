/** S6, X7: work that takes time. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { attack, choices, fighter, ROUND, setUp, SWORD, update } from '../support/scenes';
import { activate, build, enter, harm, wait } from '../support/table';

const DAY = 86_400;
const begin = (task: rules.Move, more: Partial<rules.Move<'begin-task'>> = {}) =>
  ({ kind: 'begin-task', task, ...more }) as rules.Move;
const destroy: rules.Move = { kind: 'destroy-shrine', shrine: 's' };

/** Fear is level 3: it is lit in minutes, pulled down in hours, and lasts a day. */
const site = (...effects: string[]) =>
  setUp(fighter('ada', 'foes'), fighter('bo', 'party'), build(effects.length ? effects : ['fear']));
const lighting = () => site().play(begin(activate(), { by: 'ada', takes: { minutes: 2 } }));

describe('how long a task takes', () => {
  it('is the table’s figure where there is one', () => {
    const table = setUp(begin(build(['blight'], { creator: { id: 'x', training: 1 } })));
    expect(table.told).toEqual(['Work begins on building s, which takes 1 hour.']);
    expect(table.play(wait({ minutes: 59 })).campaign.shrines).toEqual([]);
    table.all(wait({ minutes: 1 }), begin(activate()), { kind: 'end-round' });
    expect(table.shrine()).toMatchObject({ status: 'active', secondsLeft: DAY });
  });

  it('must be given where the table has only a unit, and be one of that at least', () => {
    for (const takes of [undefined, { seconds: 59 }, {}])
      site().rejects(begin(activate(), { takes }), 'move.takes', 'minute');
    site().rejects(begin(destroy, { takes: { minutes: 59 } }), 'move.takes', 'hour');
    site('blight').rejects(begin(activate(), { takes: {} }), 'move.takes');
    expect(lighting().sheet('ada').task).toEqual({
      kind: 'activate-shrine',
      shrine: 's',
      secondsLeft: 120,
    });
  });
});

describe('the clock stops for a task', () => {
  it('so a shrine lit in a long wait runs out on time', () => {
    const table = lighting().play(wait({ weeks: 1 }));
    expect(table.events).toMatchObject([
      { kind: 'time-passed', seconds: 7 * DAY },
      { kind: 'task-done', after: 120 },
      { kind: 'shrine-activated' },
      { kind: 'shrine-expired', after: DAY + 120 },
    ]);
    expect(
      lighting()
        .play(wait({ hours: 1 }))
        .shrine().secondsLeft,
    ).toBe(DAY - 3480);
  });

  it('so those inside suffer its nightmares from then on', () => {
    const table = site('nightmares').all(
      enter('bo'),
      begin(activate(), { takes: { days: 2, hours: 1 } }),
    );
    expect(table.play(wait({ days: 4 }), 6).creature('bo').exhaustion).toBe(2);
  });

  it('and one long wait equals many short ones, with several under way', () => {
    const start = () =>
      site('nightmares').all(
        enter('bo'),
        begin(activate(), { takes: { hours: 5 } }),
        begin(destroy, { takes: { days: 1, hours: 5 } }),
        begin(build(['blight'], { id: 't' })),
      ).campaign;
    const after = (spans: number[]) => {
      const dice = rules.seededDice(3);
      return spans.reduce(
        (campaign, hours) => rules.unwrap(rules.playMove(campaign, wait({ hours }), dice)).campaign,
        start(),
      );
    };
    expect(after([90]).shrines.map(({ status }) => status)).toEqual(['destroyed', 'inactive']);
    expect(after(Array(90).fill(1))).toEqual(after([90]));
    expect(after([4, 26, 60])).toEqual(after([90]));
  });
});

describe('a task ends early', () => {
  it.each<[rules.Move[], string]>([
    [[harm('ada', 10)], 'dead'],
    [[update('ada', { zeroHealth: 'down' }), harm('ada', 10)], 'down'],
    [[{ kind: 'flee', creature: 'ada' }], 'fled'],
    [[attack('ada', 'bo')], 'attacked'],
    [[harm('bo', 1, { by: 'ada' })], 'attacked'],
    [[{ kind: 'remove-creature', creature: 'ada' }], 'removed'],
    [[{ kind: 'abandon-task', shrine: 's' }], 'abandoned'],
    [[{ kind: 'abandon-task', by: 'ada' }], 'abandoned'],
    [[destroy, wait({ hours: 1 })], 'already-destroyed'],
    [[{ kind: 'remove-shrine', shrine: 's' }], 'unknown-shrine'],
  ])('after %j, as %s', (moves, because) => {
    const table = lighting().all(...moves);
    expect(table.event('task-ended')).toMatchObject({ because, shrine: 's', by: ['ada'] });
    expect(table.play(wait({ hours: 1 })).kinds).toEqual(['time-passed']);
  });

  it('and not for a wound, while its worker follows no tactics', () => {
    const table = lighting().play(ROUND);
    expect([choices(table), table.sheet('ada').task?.secondsLeft]).toEqual([['bo: ada'], 114]);
  });

  it('if the shrine to be pulled down was lit meanwhile', () => {
    const table = site().all(
      begin(destroy, { takes: { hours: 1 } }),
      activate(),
      wait({ hours: 1 }),
    );
    expect(table.told.at(-1)).toBe(
      'The work of pulling down s comes to nothing: the shrine is active.',
    );
  });
});

it('a task is checked as it begins', () => {
  const table = lighting();
  const takes = { days: 9 };
  table.refuses(begin(activate(), { takes }), 'task-under-way');
  table.refuses(begin(destroy, { takes, by: ['bo', 'ada'] }), 'already-working', {
    creature: 'ada',
  });
  table.refuses(begin(destroy, { takes, by: 'Bo' }), 'unknown-creature');
  table.refuses(begin(activate('t'), { takes }), 'unknown-shrine');
  table.refuses(
    begin(build(['fear'], { id: 't', creator: { id: 'bo', training: 0 } }), { takes }),
    'insufficient-training',
  );
  table.rejects(begin(harm('ada', 1)), 'move.task.kind');
  table.refuses({ kind: 'abandon-task', by: 'bo' }, 'no-such-task');
  table
    .play(begin(destroy, { takes }))
    .rejects({ kind: 'abandon-task', shrine: 's' }, 'move.task', '2 tasks');
  expect(
    table.play({ kind: 'abandon-task', shrine: 's', task: 'destroy-shrine' }).campaign.tasks,
  ).toHaveLength(1);
});

it('a shrine that is built in secret is secret, unless its building was revealed', () => {
  const secrecyAfter = (...moves: rules.Move[]) =>
    setUp(
      fighter('ada', 'foes'),
      begin(build(['blight'], { secret: 'all' })),
      ...moves,
      wait({ hours: 1 }),
    ).campaign.shrineSheets[0]?.secret;
  expect([secrecyAfter(), secrecyAfter({ kind: 'reveal', shrine: 's' })]).toEqual(['all', null]);
});

it('a draft waits as it was given, with its choices, its crew and its figures', () => {
  const hearth = { ...rules.SHRINE_EFFECTS[0], id: 'hearth' } as rules.ShrineEffect;
  const draft = build([{ id: 'Summoning', choice: 'imp' }, hearth], {
    helpers: [{ id: 'bo', training: 1 }],
    brings: { health: 3, attacks: [SWORD] },
    meta: { kept: [] },
  });
  const table = setUp(
    fighter('ada', 'foes'),
    begin(draft, { takes: { years: 1 } }),
    ROUND,
    wait({ years: 1 }),
  );
  const atOnce = setUp(fighter('ada', 'foes'), draft).campaign;
  expect([table.campaign.shrines, table.campaign.shrineSheets]).toEqual([
    atOnce.shrines,
    atOnce.shrineSheets,
  ]);
});
