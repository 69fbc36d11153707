/** A fight at a table of several people. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import released from '../fixtures/released-journals-2.json';
import { Desk, GM, tens } from '../support/desk';
import { attack, fighter } from '../support/skirmish';
import { activate, build, enter, Table, turn } from '../support/table';

const BEGIN: Move = { kind: 'begin-fight' };
const creator = { id: 'witch', training: 99 };
const table = (...more: Move[]) =>
  new Desk(
    new Table().all(
      fighter('zed', 'party'),
      fighter('ada', 'party', { initiative: 10 }),
      fighter('orc', 'foes', { initiative: 15, health: 90 }),
      fighter('spy', 'foes', { initiative: 12, secret: 'all' }),
      fighter('bo', 'party', { initiative: 5 }),
      ...more,
    ),
  );
const codeOf = (desk: Desk, id: string, move = attack(id, 'orc')) =>
  Object(desk.tryStep([id], [move], tens)).code;

describe('where someone has initiative, a player', () => {
  it('sees the order as far as they know it', () => {
    const desk = table().play(BEGIN);
    expect(desk.view('ada').fight).toEqual({ order: ['orc', 'ada', 'bo', 'zed'], turn: 'orc' });
    expect(JSON.stringify(desk.play(turn('orc')).view('bo'))).not.toContain('spy');
    expect([desk.view('bo').fight?.turn, rules.viewFor(desk.journal, GM).fight?.turn]).toEqual([
      'ada',
      'spy',
    ]);
  });

  it('waits for those before them who are due and known', () => {
    const desk = table().play(BEGIN);
    expect(desk.tryStep(['ada'], [attack('ada', 'orc')])).toMatchObject({
      code: 'not-your-turn',
      facts: { turn: 'orc' },
    });
    expect(desk.view('ada').moves).toEqual([]);
    expect([codeOf(desk.play(turn('orc')), 'ada'), codeOf(desk, 'bo')]).toEqual([
      undefined,
      'not-your-turn',
    ]);
  });

  it('has the turn until they act, and loses it once a later one begins', () => {
    const desk = table()
      .play(BEGIN)
      .play(turn('orc'))
      .step(['ada'], [turn('ada')]);
    expect(desk.view('bo').fight?.turn).toBe('ada');
    expect(codeOf(desk.step(['bo'], [turn('bo')]), 'ada')).toBe('turn-over');
  });

  it('loses no turn to one who struck before the fight began', () => {
    const desk = table()
      .step(['bo'], [attack('bo', 'orc')], tens)
      .play(BEGIN)
      .play(turn('orc'));
    expect([codeOf(desk, 'ada'), codeOf(desk, 'bo')]).toEqual([undefined, 'already-sent']);
  });
});

it('a hidden creature’s initiative makes nobody wait', () => {
  const desk = new Desk(
    new Table().all(
      fighter('orc', 'foes'),
      fighter('ada', 'party'),
      fighter('spy', 'foes', { initiative: 9, secret: 'all' }),
    ),
  );
  expect(codeOf(desk.play(BEGIN), 'ada')).toBeUndefined();
});

describe('closing in', () => {
  const lair = (more = {}) =>
    table(build(['blight'], { creator, ...more }), activate(), enter('orc'));
  const leave: Move = { kind: 'leave', creature: 'ada', shrine: 's' };

  it('is the round’s movement', () => {
    expect(codeOf(lair().step(['ada'], [attack('ada', 'orc')], tens), 'ada', leave)).toBe(
      'already-sent',
    );
    const gone = lair().play(enter('ada')).step(['ada'], [leave]);
    expect(gone.tryStep(['ada'], [attack('ada', 'orc')])).toMatchObject({
      code: 'already-sent',
      facts: { creature: 'ada', used: 'movement' },
    });
    expect(gone.view('ada').moves.map(({ move }) => move['target'])).not.toContain('orc');
  });

  it('on a secret area costs nothing, and shows nothing', () => {
    const [plain, secret] = [table(), lair({ secret: 'all' })].map((desk) =>
      desk.step(['ada'], [attack('ada', 'orc')], tens),
    );
    expect(secret?.view('ada')).toEqual(plain?.view('ada'));
    expect(secret?.journal.campaign.creatures[1]?.areas).toEqual(['s']);
  });
});

it('initiative can be rolled by hand', () => {
  const desk = table({ kind: 'update-creature', creature: 'bo', initiative: '1d20+1' }).step(
    { ...GM, byHand: ['bo'] },
    [BEGIN],
    tens,
  );
  expect(desk.view('bo').prompt).toBe('bo: roll 1d20 for initiative (bonus +1).');
  expect(desk.answerAs(['bo'], { total: 19 }).view('bo').fight?.turn).toBe('bo');
});

it('a round that waits shows what has happened in it so far, and no secret', () => {
  const desk = table(build(['mental-pain'], { creator, dc: 15 }), activate(), enter('ada'), {
    kind: 'update-creature',
    creature: 'zed',
    health: 1,
  });
  desk
    .step({ ...GM, byHand: ['ada'] }, [{ kind: 'play-round' }], tens)
    .answerAs(['ada'], { faces: [2] }, tens);
  const view = desk.view('ada');
  expect(view.prompt).toContain('lethal damage from Mental pain');
  expect(view.soFar.sentences.at(-1)).toContain('ada fails the courage test');
  expect(view.creatures).toContainEqual(expect.objectContaining({ id: 'zed', status: 'dead' }));
  expect(JSON.stringify(view)).not.toContain('spy');
  expect(desk.cancel().view('ada')).toMatchObject({ fight: null, soFar: { events: [] } });
});

it('a stored step whose rolls no longer fit is cancelled, with an entry that says so', () => {
  const { journal: stored } = released['a round that waits for a roll'];
  const pending = {
    ...stored.pending,
    rolls: [{ count: 3, sides: 7, faces: [1, 2, 3], total: null }],
  };
  const { journal } = rules.unwrap(rules.loadJournal({ ...stored, pending }));
  expect(journal).toMatchObject({ pending: null, revision: stored.revision });
  expect(rules.viewFor(journal, { creatures: ['bo'], last: 1 }).entries[0]?.sentences).toEqual([
    'A move that waited is cancelled, as its rolls no longer fit the rules.',
  ]);
  expect(rules.loadJournal(journal)).toEqual({ kind: 'loaded', journal });
});

it('while a round waits for a roll, the turn is that of the creature whose turn is being played', () => {
  const desk = table({ kind: 'remove-creature', creature: 'spy' }).play(BEGIN);
  desk.send({ kind: 'play-round' });
  const turns = new Set<string>();
  while (desk.journal.pending) {
    const { who } = desk.pending.request;
    turns.add([who, desk.view().fight?.turn, desk.view('bo').fight?.turn].join());
    desk.answer({ faces: [1] });
  }
  expect([...turns]).toEqual(['orc', 'ada', 'bo', 'zed'].map((id) => [id, id, id].join()));
});
