import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { de } from '../../src/de';
import { chooser } from '../laws/calls';
import { assertPlainJson } from '../laws/laws';
import { rot } from '../support/curses';
import { Desk } from '../support/desk';
import { bad, expectError } from '../support/expect';
import { randomMove } from '../support/random-moves';
import { add, build, enter, harm, raise, scene, strike, Table, turn, wait } from '../support/table';

const figures = { secret: 'figures' } as const;
const all = { secret: 'all' } as const;
const pain = () => new Desk(scene(['mental-pain']));
const test = (dc: number): Move => ({
  kind: 'take-turn',
  creature: 'orc',
  checks: [{ check: { roll: '1d20+2', dc } }],
});

describe('a view', () => {
  it("holds the viewer's own sheets, the open log and the waiting roll", () => {
    const desk = pain().play(test(17), {}, 3, 4).send(test(17));
    const view = desk.view('ada', 'nobody');
    expect(view.sheets).toEqual([rules.sheetOf(desk.journal.campaign, { creature: 'ada' })]);
    expect(view.entries[0]?.sentences[0]).toContain('with 5 against 17 (1d20+2: 3 + 2 = 5)');
    expect(view.pending).toEqual({ request: desk.pending.request, key: desk.pending.key });
    expect(view.prompt).toBe(rules.describeRequest(desk.pending.request));
  });

  it('uses names, and takes a language and a length', () => {
    const desk = new Desk(new Table()).send(add('u1', { name: 'Ada' })).send(add('u2'));
    desk.send(harm('u2', '1d4', { by: 'u1' }));
    const view = rules.viewFor(desk.journal, { gm: true, last: 1, language: de });
    expect(view.entries.map(({ sentences }) => sentences)).toEqual([
      [expect.stringMatching(/^u2 .*Spiel/)],
    ]);
    expect(view.prompt).toMatch(/Ada.*1W4/);
    expect(view.sheets.map(({ name }) => name)).toEqual(['Ada', 'u2']);
    expect(desk.log()[0]).toBe('Ada joins the game.');
  });

  it('can hold only what is new since a revision, which after a secret move is nothing', () => {
    const desk = pain().send(harm('ada', 1)).send(strike(1)).send(harm('ada', 1), all);
    const movesSince = (since: number) =>
      rules.viewFor(desk.journal, { creatures: [], since }).entries.map(({ move }) => move);
    expect([0, 1, 2].map(movesSince)).toEqual([['harm', 'strike-shrine'], ['strike-shrine'], []]);
  });

  it.each([{}, { gm: true, creatures: [] }, { gm: false }, { creatures: null }])(
    'is given to no one who is not clearly a player or the GM: %j',
    (viewer) => expect(() => rules.viewFor(pain().journal, bad(viewer))).toThrow(rules.RulesError),
  );

  it('never takes a damaged secret for none', () => {
    const { journal } = pain().send(harm('ada', 1), all).send(harm('ada', 1));
    const [first, second] = journal.entries;
    for (const secret of [undefined, 'al', true]) {
      const damaged = bad({ ...journal, entries: [{ ...first, secret }, second] });
      for (const last of [1, 2])
        expectError(
          () => rules.viewFor(damaged, { creatures: [], last }),
          'invalid',
          'journal.entries[0].secret',
        );
    }
  });
});

describe("secret: 'figures'", () => {
  it('shows the outcome to all, the faces to the roller, and the DC to the GM alone', () => {
    const desk = pain().play(test(17), figures, 3, 4);
    const outcome = 'orc fails the courage test of Mental pain at s.';
    expect(desk.log('ada')).toEqual([
      outcome,
      'orc takes 4 lethal damage from Mental pain at s.',
      'orc now has 16 health points.',
    ]);
    expect(desk.log('orc').slice(0, 2)).toEqual([
      expect.stringMatching(/^orc rolls 3.* 5/),
      outcome,
    ]);
    expect(rules.viewFor(desk.journal, { gm: true }).entries[0]).toMatchObject({
      secret: 'figures',
      events: desk.events,
    });
  });

  it("shows a creature's own dice of any sort to its player alone", () => {
    const desk = new Desk(scene(['healing', 'mental-pain']))
      .play(turn('ada'), figures, 5)
      .play(test(17), figures, 3, 4);
    const facesOf = (viewer: string) =>
      desk
        .view(viewer)
        .entries.flatMap(({ events }) => events)
        .flatMap((event) =>
          event.kind === 'points-gained'
            ? [event.roll.faces]
            : event.kind === 'creature-damaged'
              ? [event.from?.roll.faces]
              : [],
        );
    expect(['ada', 'orc'].map(facesOf)).toEqual([
      [[5], []],
      [[], [4]],
    ]);
  });

  it('shows others that a Curse Stirred and how that ended, and a ritual with no working', () => {
    const desk = pain()
      .send({ kind: 'make-adventurer', creature: 'ada', guides: [] })
      .play({ kind: 'stir-curse', creature: 'ada', curse: rot, source: 'land' }, figures, 20);
    const lastSeen = () => desk.view('cy').entries.at(-1)?.events;
    expect(lastSeen()).toEqual([
      { kind: 'stir-seen', adventurer: 'ada', curse: 'rot', curseName: 'Rot', held: true },
    ]);
    desk.send({ kind: 'die', creature: 'orc' }).send(raise('orc'), figures);
    expect(lastSeen()?.[0]).toMatchObject({ kind: 'resurrection-attempted', items: [] });
  });

  it('leaves an event with no dice as it is', () => {
    const desk = pain().send({
      kind: 'make-adventurer',
      creature: 'ada',
      guides: [null, { kind: 'bond', name: 'Oath', dots: 1 }],
    });
    desk.send({ kind: 'draw-strength', creature: 'ada', from: 1, dots: 1 }, figures);
    expect(desk.view('orc').entries.at(-1)?.events).toEqual(desk.events);
  });

  it('keeps the DC out of the waiting request, its prompt and its key', () => {
    const [low, high] = [7, 17].map((dc) => pain().send(test(dc), figures));
    for (const viewer of ['ada', 'orc']) expect(low?.view(viewer)).toEqual(high?.view(viewer));
    expect(low?.view('orc').pending?.request).toMatchObject({ purpose: 'shrine-test', bonus: 2 });
    expect(rules.viewFor(bad(high?.journal), { gm: true }).pending?.request.dc).toBe(17);
  });

  it("hides a Stir's figures, a ritual's working and the dice behind an amount", () => {
    const desk = new Desk(
      new Table().all(
        add('ada'),
        add('bo'),
        add('cy'),
        { kind: 'die', creature: 'cy' },
        { kind: 'make-adventurer', creature: 'ada', burden: 3, guides: [] },
      ),
    );
    desk.play({ kind: 'stir-curse', creature: 'ada', curse: rot, source: 'land' }, figures, 19);
    desk.play(harm('bo', '2d6', { by: 'ada', toHit: { total: 18, dc: 13 } }), figures, 2, 5);
    const contributions = [{ by: 'ada', check: { roll: '1d20', dc: 11 } }];
    desk.play(
      { kind: 'resurrect', creature: 'cy', performer: { id: 'bo' }, contributions },
      figures,
      16,
      17,
    );
    const facesSeen = (viewer: string) =>
      JSON.stringify(desk.view(viewer)).match(/(?<="faces":)\[[\d,]*\]/g) ?? [];
    expect(['ada', 'bo', 'cy'].map(facesSeen)).toEqual([
      ['[19]', '[]', '[2,5]', '[16]'],
      ['[17]'],
      [],
    ]);
    expect(JSON.stringify(desk.view('ada', 'bo'))).not.toMatch(/"dc"|against|"items":\[\{/);
  });
});

describe("secret: 'all'", () => {
  it("shows nothing but what changes on the viewer's sheet", () => {
    const before = pain();
    const desk = pain()
      .play(test(17), all, 3, 4)
      .send(wait({ turns: 3 }), all)
      .send(add('lurker'), all);
    expect(desk.view('ada')).toEqual(before.view('ada'));
    expect(desk.view('orc')).toMatchObject({ entries: [], sheets: [{ health: 16 }] });
    expect(rules.viewFor(desk.journal, { gm: true })).toMatchObject({
      seconds: 18,
      entries: { length: 3 },
    });
    expect(
      desk
        .undo()
        .undo()
        .send(wait({ turns: 1 }))
        .view().seconds,
    ).toBe(6);
  });

  it('tells only the roller of a waiting roll, and only which dice to take', () => {
    const desk = pain().send(test(17), all);
    expect(desk.view('ada')).toMatchObject({ pending: null, prompt: null });
    expect(JSON.stringify(desk.view('orc').pending)).not.toMatch(/17|courage|pain|shrine|"s"/i);
    expect(desk.view('orc').prompt).toBe('orc: roll 1d20 (bonus +2).');
    expect(
      desk.answer({ key: desk.view('orc').pending?.key, total: 22, as: ['orc'] }).journal.pending,
    ).toBeNull();
  });

  it('tells the roller the whole of their formula, for its total', () => {
    const desk = pain().send(harm('ada', '1d6+1d4', { by: 'orc' }), all);
    expect(desk.view('orc').pending?.request.facts).toEqual({ formula: '1d6+1d4', group: 1 });
  });

  it("leaves a player's other refusals as they are", () => {
    const send = (move: Move, as?: string[]) => rules.submitMove(pain().journal, { move, as });
    expect(send(enter('ada'), ['ada'])).toEqual(send(enter('ada')));
  });

  it("does not let a player's typo name what is hidden", () => {
    const { journal } = pain()
      .send(add('lurker'), all)
      .send(build(['fear'], { id: 'cellar' }), all);
    for (const move of [harm('lurkr', 1, { by: 'ada' }), enter('ada', 'celar')]) {
      const [player, gm] = [['ada'], undefined].map((as) =>
        rules.submitMove(journal, { move, as }),
      );
      expect([player, gm].map((refusal) => /lurker|cellar/.test(JSON.stringify(refusal)))).toEqual([
        false,
        true,
      ]);
      expect(player).toMatchObject({
        code: Object(gm).code,
        message: expect.stringMatching(/lurkr|celar/),
      });
    }
  });

  it('keeps a new name from the players until an open move gives it', () => {
    const rename = (creature: string, name: string): Move => ({
      kind: 'update-creature',
      creature,
      name,
    });
    const desk = pain()
      .send(add('npc', { name: 'Stranger' }))
      .send(rename('npc', 'Duke'), all)
      .send(rename('orc', 'Spy'), all);
    desk
      .send(add('bat', { name: 'Bat' }), all)
      .send({ kind: 'update-creature', creature: 'bat', stun: 1 }, all);
    for (const id of ['npc', 'orc', 'bat']) desk.send(harm(id, 0));
    const firstWords = (viewer: rules.Viewer) =>
      rules
        .viewFor(desk.journal, { ...viewer, last: 3 })
        .entries.map(({ sentences }) => sentences[0]?.split(' ')[0]);
    expect(firstWords({ creatures: [], gm: false })).toEqual(['Stranger', 'orc', 'Bat']);
    expect(firstWords({ gm: true })).toEqual(['Duke', 'Spy', 'Bat']);
    desk
      .send(rename('npc', 'Orlo'))
      .send({ kind: 'remove-creature', creature: 'npc' })
      .send(add('npc'), all);
    expect(desk.log()[0]).toBe('Orlo joins the game.');
  });

  it('forgets the name of one who left, once another comes openly with that id', () => {
    const desk = pain()
      .send(add('npc', { name: 'Duke' }))
      .send({ kind: 'remove-creature', creature: 'npc' })
      .send(add('npc'));
    expect(desk.log().at(-1)).toBe('npc joins the game.');
  });

  it('shows the pool of Deeds as the players last heard it', () => {
    const deeds = (count: number): Move => ({ kind: 'reset-deeds', deeds: count });
    const desk = pain()
      .send(deeds(2))
      .send(harm('ada', 1), all)
      .send(deeds(5), all)
      .send(deeds(7), all)
      .send(harm('ada', 1));
    expect([desk.view().deedPool, rules.viewFor(desk.journal, { gm: true }).deedPool]).toEqual([
      2, 7,
    ]);
    expect(desk.send({ kind: 'spend-deeds', deeds: 1 }).view().deedPool).toBe(6);
    // A Stir comes before the Deed in this move's events.
    desk
      .send({ kind: 'make-adventurer', creature: 'ada', guides: [{ kind: 'curse', curse: rot }] })
      .send(deeds(0), all)
      .play({ kind: 'compel-curse', creature: 'ada', curse: 'rot', cause: 'compulsion' }, {}, 20);
    expect(desk.view().deedPool).toBe(desk.journal.campaign.deedPool);
  });

  it('still shows that a move was cancelled or undone, and not which', () => {
    const desk = pain()
      .send(test(17), all)
      .answer({ faces: [1] })
      .cancel()
      .send(strike(3), all)
      .undo();
    expect(desk.view('ada').entries).toMatchObject([
      { kind: 'cancelled', move: null, events: [{ rolls: 0 }] },
      { kind: 'undone', move: null },
    ]);
  });
});

describe('two journals that differ only in hidden figures', () => {
  const start = rules.openJournal(
    scene(['mental-pain', 'fear', 'self-defense', 'healing']).campaign,
  );
  /** Every DC of a move, lowered by 1. */
  const eased = (move: Move): Move =>
    JSON.parse(JSON.stringify(move), (key, value) => (key === 'dc' ? value - 1 : value));
  const outcomeOf = (value: unknown) =>
    JSON.stringify(value, (key, part) =>
      /^(dc|faces|total|rolls|dropped|face)$/.test(key) ? undefined : part,
    );

  it.each([
    [1, 'ada'],
    [2, 'orc'],
    [3, 'bo'],
    [4, 'orc'],
  ])('give byte-equal views at every step, on seed %i for %s', (seed, viewer) => {
    const choose = chooser(seed);
    let journals = [start, start];
    let differing = 0;
    for (let step = 0; step < 400; step++) {
      if (step % 20 === 0) journals = [start, start];
      const secret = choose.oneOf<'figures' | 'all'>('figures', 'figures', 'all');
      const move = choose.flip()
        ? test(5 + choose.upTo(15))
        : randomMove(bad(journals[0]?.campaign), choose);
      const runs = journals.map((journal, twin) => {
        const views: string[] = [];
        let result = rules.submitMove(journal, { move: twin ? eased(move) : move, secret });
        for (let roll = 0; result.kind !== 'refused'; roll++) {
          views.push(
            JSON.stringify(rules.viewFor(result.journal, { creatures: [viewer], last: 1 })),
          );
          if (result.kind === 'played') return { ...result, views };
          const { request, key } = result;
          const faces = rules.seededDice(`${seed} ${step} ${roll}`)(request);
          // The twin's dice of others fall in reverse order, and its d20s one higher.
          const other = [...faces]
            .reverse()
            .map((face) => (request.sides === 20 ? Math.min(20, face + 1) : face));
          result = rules.answerRoll(result.journal, {
            key,
            faces: twin && request.who !== viewer ? other : faces,
          });
        }
        return null;
      });
      const [first, second] = runs;
      if (
        !first ||
        !second ||
        outcomeOf([first.events, first.journal.campaign]) !==
          outcomeOf([second.events, second.journal.campaign])
      )
        continue;
      expect(second.views).toEqual(first.views);
      expect(first.views.join()).not.toMatch(/META|"dc"/);
      assertPlainJson(rules.viewFor(first.journal, { creatures: [viewer], last: 1 }));
      differing += Number(JSON.stringify(first.events) !== JSON.stringify(second.events));
      journals = [first.journal, second.journal];
    }
    expect(differing).toBeGreaterThan(30);
  });
});
