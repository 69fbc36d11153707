/** What a secret step changes about known things stays as players knew it, or the secret is refused. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { Desk, GM, tens } from '../support/desk';
import { attack, fighter, skirmish, sword } from '../support/skirmish';
import { activate, build, die, enter, harm, raise, reveal, turn, wait } from '../support/table';

const creator = { id: 'witch', training: 99 };
const SECRET = { secret: 'all' } as const;
const table = () =>
  new Desk(
    skirmish().all(
      { kind: 'make-adventurer', creature: 'ada', guides: [{ kind: 'bond', name: 'Home' }] },
      build(['universal-precision'], { creator }),
      activate(),
      enter('ada'),
      die('bo'),
    ),
  );
const views = (desk: Desk) => [desk.view('ada'), desk.view('bo')];

it.each<Move>([
  { kind: 'set-role', shrine: 's', creature: 'ada', role: 'creator' },
  { kind: 'update-soul', creature: 'bo', failedAttempts: 2, previousResurrections: 1 },
  { kind: 'update-soul', creature: 'ada', previousResurrections: 3 },
  { kind: 'set-house-rules', curses: { baseDifficulty: 15 }, resurrection: { baseDC: 20 } },
  { kind: 'update-creature', creature: 'ada', hitDC: 3, attacks: [] },
  { kind: 'update-adventurer', creature: 'ada', defense: 4 },
  turn('ada'),
])('a secret $kind leaves the screens as they were (%#)', (move) => {
  expect(views(table().play(move, SECRET))).toEqual(views(table()));
});

it.each<Move>([
  wait({ minutes: 5 }),
  { kind: 'end-round' },
  { kind: 'set-house-rules', curses: { maxDots: 5 } },
  { kind: 'set-house-rules', shrines: { turnSeconds: 10 } },
  { kind: 'update-adventurer', creature: 'ada', burden: 4 },
  { kind: 'gain-strength', creature: 'ada', slot: 0 },
  { kind: 'leave', creature: 'ada', shrine: 's' },
  { kind: 'deactivate-shrine', shrine: 's' },
  { kind: 'remove-creature', creature: 'orc' },
  { kind: 'begin-fight' },
])('a $kind that would show is refused its secret (%#)', (move) => {
  expect(table().tryStep(GM, [move], tens, SECRET)).toMatchObject({
    code: 'cannot-be-secret',
    facts: { move: move.kind },
  });
});

it('a secret wait whose healing is told is refused only if a countdown shows', () => {
  const well = [
    build(['healing'], { id: 'well', ...SECRET }),
    activate('well'),
    enter('ada', 'well'),
    harm('ada', 5),
  ];
  const waiting = (...more: Move[]) => new Desk(skirmish().all(...well, ...more));
  const minute = wait({ minutes: 1 });
  expect(waiting().step(GM, [minute], tens, SECRET).view('ada').sheets[0]?.health).toBe(20);
  expect(
    waiting(build(['universal-precision'], { creator }), activate()).tryStep(
      GM,
      [minute],
      tens,
      SECRET,
    ),
  ).toMatchObject({ code: 'cannot-be-secret', facts: { id: 's' } });
});

it('a secret round gives nobody a new action', () => {
  const desk = new Desk(skirmish()).step(['ada'], [attack('ada', 'orc')], tens);
  expect(desk.tryStep(GM, [{ kind: 'end-round' }], tens, SECRET)).toMatchObject({
    facts: { id: 'ada' },
  });
});

it('a turn that began in secret still has its action', () => {
  expect(
    table()
      .play(turn('ada'), SECRET)
      .step(['ada'], [attack('ada', 'orc')], tens)
      .health('orc'),
  ).toBe(12);
});

it('a soul’s secret returns stay out of its next death and ritual, until it is revealed', () => {
  const desk = table().play(
    { kind: 'update-soul', creature: 'ada', previousResurrections: 3 },
    SECRET,
  );
  desk.play(die('ada')).play(raise('ada'));
  expect(desk.log('ada').join()).not.toMatch(/come back|DC/);
  expect(desk.view('ada').sheets[0]?.soul?.previousResurrections).toBe(1);
  expect(
    desk.play(reveal({ creature: 'ada' })).view('ada').sheets[0]?.soul?.previousResurrections,
  ).toBe(4);
});

it('an attack that was set in secret is used without its name', () => {
  const desk = table().play(
    { kind: 'update-creature', creature: 'orc', attacks: [{ ...sword, name: 'Doom' }] },
    SECRET,
  );
  desk.step(GM, [attack('orc', 'ada'), { kind: 'end-round' }, { kind: 'play-round' }], tens);
  expect(desk.log('ada').filter((line) => line.includes('with an attack'))).toHaveLength(2);
  expect(JSON.stringify(desk.view('ada'))).not.toContain('Doom');
});

it('the GM’s rolls for a foe whose figures are secret show no dice', () => {
  const desk = new Desk(skirmish().all(fighter('ogre', 'foes', { secret: 'figures' })));
  desk.step({ ...GM, byHand: true }, [attack('ogre', 'ada')], tens).answer({ faces: [20] });
  expect(desk.view('ada')).toMatchObject({
    pending: null,
    prompt: 'The GM is rolling.',
    moves: [],
  });
  expect(desk.tryStep(['ada'], [turn('ada')])).toMatchObject({ code: 'move-waiting', facts: {} });
});

describe('a secret shrine’s advantage', () => {
  const ADA = { creatures: ['ada'], byHand: true };
  const blessed = () =>
    new Desk(skirmish().all(build(['universal-precision'], SECRET), activate(), enter('ada')));

  it('asks its roller for no extra die', () => {
    const [plain, helped] = [new Desk(skirmish()), blessed()].map((desk) =>
      desk.step(ADA, [attack('ada', 'orc')], tens).view('ada'),
    );
    expect(helped).toEqual(plain);
  });

  it('is rolled for her, and counts', () => {
    const desk = blessed()
      .step(ADA, [attack('ada', 'orc')], tens)
      .answerAs(['ada'], { faces: [2] }, tens);
    expect(desk.pending.request.purpose).toBe('damage');
  });

  it('lets a die pick which of her two counts, where it cancels a known disadvantage', () => {
    const gloom = {
      id: 'gloom',
      name: 'Gloom',
      level: 1,
      mechanics: [{ kind: 'modifier', reach: 'everyone', stat: 'attack-disadvantage', value: 1 }],
    } as const;
    const hits = [1, 2].map((pick) => {
      const desk = blessed().step(
        GM,
        [build([gloom], { id: 't' }), activate('t'), enter('ada', 't')],
        tens,
      );
      desk
        .step(ADA, [attack('ada', 'orc')], tens)
        .answerAs(['ada'], { faces: [2, 19] }, rules.scriptedDice([pick]));
      return desk.journal.pending !== null;
    });
    expect(hits).toEqual([true, false]);
  });
});

it('a player’s text that reads like an id is kept as typed', () => {
  const nest = build(['vermin-spawn'], { id: 'nest', creator, ...SECRET });
  const desk = table().step(
    GM,
    [
      nest,
      activate('nest'),
      { kind: 'take-shrine-turn', shrine: 'nest' },
      reveal({ creature: 'nest#1' }),
    ],
    tens,
  );
  for (const description of ['nest#1', 'minor creature #1']) {
    desk.step(['ada'], [{ kind: 'offer-contribution', creature: 'bo', by: 'ada', description }]);
    for (const viewer of [GM, { creatures: ['ada'] }])
      expect(rules.viewFor(desk.journal, viewer).offers).toMatchObject([{ description }]);
    expect(desk.log('ada').at(-1)).toContain(`"${description}"`);
  }
});

it('trimming counts only what the table saw', () => {
  const [plain, busy] = [table(), table()].map((desk) => desk.play(die('orc')).play(raise('orc')));
  const logs = [plain, busy?.play(fighter('spy', 'foes'), SECRET)].map((desk) =>
    desk?.take(rules.trimJournal(desk.journal, { keep: 2 })).log('ada'),
  );
  expect(logs[1]).toEqual(logs[0]);
});

describe('a secret step that waits for a roll', () => {
  const pain = () =>
    new Desk(skirmish().all(build(['mental-pain'], { creator, dc: 12 }), activate(), enter('ada')));

  it('is refused before any roll if it begins a fight', () => {
    expect(pain().tryStep(GM, [{ kind: 'play-round' }], undefined, SECRET)).toMatchObject({
      code: 'cannot-be-secret',
    });
  });

  it('changes no sheet on a player’s screen meanwhile', () => {
    const desk = pain().step(GM, [{ kind: 'begin-fight' }], tens);
    const { sheets, creatures, fight } = desk.view('ada');
    desk.step(GM, [{ kind: 'play-round' }], undefined, SECRET);
    expect(desk.view('ada')).toMatchObject({ canAnswer: true, sheets, creatures, fight });
  });
});

it('a secret round begins no fight, even where it stops after harm that is told', () => {
  const round = { kind: 'play-round', until: ['bo'] } as const;
  expect(new Desk(skirmish()).tryStep(GM, [round], tens, SECRET)).toMatchObject({
    code: 'cannot-be-secret',
  });
});
