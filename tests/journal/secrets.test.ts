import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { scriptedDice as faces, type Move } from '../../src';
import { de } from '../../src/de';
import { rot } from '../support/curses';
import { Desk, GM, tens } from '../support/desk';
import { bad, expectError, expectRefusal, noDice } from '../support/expect';
import { attack, cast, fighter, skirmish, sword } from '../support/skirmish';
import {
  activate,
  add,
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

const figures = { secret: 'figures' } as const;
const all = { secret: 'all' } as const;
const pain = () => new Desk(scene(['mental-pain']));
const test = (dc: number): Move => ({
  kind: 'take-turn',
  creature: 'orc',
  checks: [{ check: { roll: '1d20+2', dc } }],
});
const update = (creature: string, more: Partial<Move<'update-creature'>>): Move => ({
  kind: 'update-creature',
  creature,
  ...more,
});
const lastOf = (desk: Desk, ...viewer: string[]) => desk.view(...viewer).entries.at(-1)?.sentences;

/** The party stands in a shrine that was prepared in secret. */
function crypt(effects: rules.ShrineEffectInput[], secret: 'all' | 'figures' = 'all', more = {}) {
  const built = build(effects, {
    id: 'crypt',
    creator: { id: 'witch', training: 99 },
    dc: 17,
    ...more,
  });
  return new Desk(skirmish()).step(GM, [built, activate('crypt'), enter('ada', 'crypt')], tens, {
    secret,
  });
}

describe('a view', () => {
  it("holds the viewer's own sheets, the others, the open log and the waiting roll", () => {
    const desk = pain().play(test(17), {}, 3, 4).send(test(17));
    const view = desk.view('ada', 'nobody');
    expect(view.sheets).toMatchObject([rules.sheetOf(desk.journal.campaign, { creature: 'ada' })]);
    expect(view).toMatchObject({
      round: 1,
      creatures: [{ id: 'orc', health: 16, areas: ['s'] }],
      shrines: [{ id: 's', status: 'active', damage: 0 }],
    });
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

  it('can hold only what is new since a revision', () => {
    const desk = pain().send(harm('ada', 1)).send(strike(1)).send(add('lurker'), all);
    const movesSince = (since: number) =>
      rules.viewFor(desk.journal, { creatures: [], since }).entries.map(({ move }) => move);
    expect([0, 1, 2].map(movesSince)).toEqual([['harm', 'strike-shrine'], ['strike-shrine'], []]);
  });

  it('gives the GM every legal move, unless they are not wanted', () => {
    const { journal } = pain();
    expect(rules.viewFor(journal, GM).moves).toEqual(rules.legalMoves(journal.campaign));
    expect(rules.viewFor(journal, { ...GM, moves: false }).moves).toEqual([]);
  });

  it('leaves the second id of a pair to the GM at a crowded table', () => {
    const horde = Array.from({ length: 70 }, (_, n) => fighter(`c${n}`, 'foes'));
    const { journal } = pain().step(GM, [...horde, { kind: 'die', creature: 'orc' }]);
    const { moves } = rules.viewFor(journal, GM);
    const ofPairs = ({ move }) => /^(attack|enter|leave|offer-contribution)$/.test(move.kind);
    expect(moves.filter((offer) => !ofPairs(offer))).toEqual(
      rules.legalMoves(journal.campaign).filter((offer) => !ofPairs(offer)),
    );
    const ids = horde.map((_, n) => `c${n}`);
    expect(moves.filter(ofPairs)).toEqual([
      ...ids.map((creature) => ({ move: { kind: 'enter', creature }, needs: ['shrine'] })),
      ...['ada', 'orc'].map((creature) => ({
        move: { kind: 'leave', creature },
        needs: ['shrine'],
      })),
      ...ids.map((by) => ({ move: { kind: 'attack', by, with: 'sword' }, needs: ['target'] })),
      { move: { kind: 'offer-contribution', creature: 'orc' }, needs: ['by', 'description'] },
    ]);
  });

  it.each([{}, { gm: true, creatures: [] }, { gm: false }, { creatures: null }])(
    'is given to no one who is not clearly a player or the GM: %j',
    (viewer) => expect(() => rules.viewFor(pain().journal, bad(viewer))).toThrow(rules.RulesError),
  );

  it.each([undefined, 'al', true])('never takes the damaged secret %j for none', (secret) => {
    const { journal } = pain().send(harm('ada', 1), all);
    const damaged = bad<rules.Journal>({
      ...journal,
      entries: [{ ...journal.entries[0], secret }],
    });
    expectError(
      () => rules.viewFor(damaged, { creatures: [] }),
      'invalid',
      'journal.entries[0].secret',
    );
  });
});

describe("a move with secret: 'figures'", () => {
  it('shows the outcome to all, the figures to their own player, and the DC to the GM alone', () => {
    const desk = pain().play(test(17), figures, 3, 4);
    const outcome = 'orc fails the courage test of Mental pain at s.';
    expect(desk.log('ada')).toEqual([outcome, 'orc takes lethal damage from s.']);
    expect(desk.view('ada').creatures).toMatchObject([{ health: null }]);
    expect(desk.log('orc')).toEqual([
      'orc rolls 3, for a total of 5.',
      outcome,
      'orc takes 4 lethal damage from Mental pain at s (1d6: 4).',
      'orc now has 16 health points.',
    ]);
    expect(rules.viewFor(desk.journal, GM).entries[0]).toMatchObject({
      secret: 'figures',
      events: desk.events,
    });
    expect(desk.send(harm('orc', 1)).view('ada').creatures).toMatchObject([{ health: 15 }]);
  });

  it('keeps the DC out of the waiting request, and the bonus too for others', () => {
    const [low, high] = [pain().send(test(7), figures), pain().send(test(17), figures)];
    for (const viewer of ['ada', 'orc']) expect(low.view(viewer)).toEqual(high.view(viewer));
    expect(['ada', 'orc'].map((viewer) => low.view(viewer).prompt)).toEqual([
      'orc is rolling.',
      'orc: roll 1d20 for the courage test against Mental pain (bonus +2).',
    ]);
    expect(rules.viewFor(high.journal, GM).pending?.request.dc).toBe(17);
  });

  it("hides a Stir's figures, a ritual's working and the dice behind an amount", () => {
    const desk = new Desk(
      skirmish().all(
        add('cy'),
        { kind: 'die', creature: 'cy' },
        { kind: 'make-adventurer', creature: 'ada', burden: 3, guides: [] },
      ),
    );
    desk.play({ kind: 'stir-curse', creature: 'ada', curse: rot, source: 'land' }, figures, 19);
    expect(lastOf(desk, 'cy')).toEqual(['Rot Stirs, and Ada holds it off.']);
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

describe('secret figures', () => {
  it('of a creature last through open moves, until it is revealed', () => {
    const desk = new Desk(skirmish()).send(fighter('ogre', 'foes', { health: 59 }), figures);
    desk
      .step(['ada'], [attack('ada', 'ogre')], faces([10, 6]))
      .play(attack('ogre', 'ada'), {}, 10, 3);
    expect(desk.log('bo').slice(1)).toEqual([
      'Ada attacks ogre with sword.',
      'Ada hits ogre.',
      'ogre takes lethal damage from Ada.',
      'ogre attacks Ada with sword.',
      'ogre hits Ada.',
      'Ada takes 3 lethal damage from ogre.',
      'Ada now has 17 health points.',
    ]);
    expect(desk.log('ada')).toContain('Ada rolls 10, for a total of 15.');
    expect(desk.send(attack('ogre', 'ada')).view('ada').prompt).toBe('The GM is rolling.');
    const log = desk.cancel().log('bo');
    desk.send({ kind: 'reveal', creature: 'ogre' });
    expect(desk.view('bo').creatures[1]).toMatchObject({ id: 'ogre', health: 53 });
    expect(desk.log('bo').slice(0, -1)).toEqual(log);
  });

  it('of a shrine hide its DC, its damage and all time left', () => {
    const desk = crypt(['nightmares', 'mental-pain'], 'figures')
      .play(turn('ada'), {}, 20)
      .send(strike(7, { shrine: 'crypt' }));
    const view = desk.view('ada');
    expect(view.shrines).toMatchObject([
      { damage: null, threshold: null, secondsLeft: null, effects: { length: 2 } },
    ]);
    expect(view.sheets[0]?.lingering).toMatchObject([{ fact: 'nightmares', secondsLeft: null }]);
    expect(desk.log('ada').slice(1)).toEqual([
      'The shrine crypt is active.',
      'Ada enters the area of crypt.',
      'Nightmares at crypt brings Ada nightmares.',
      'Ada rolls 20, for a total of 20.',
      'Ada passes the courage test of Mental pain at crypt.',
      'crypt takes impact damage.',
    ]);
  });
});

describe('what is secret altogether', () => {
  it('is not named by open moves, sheets or offers, nor is what it brings forth', () => {
    const desk = crypt(['vermin-spawn', 'nightmares', 'bad-luck'], 'all', {
      side: 'foes',
      brings: { health: 3, hitDC: 9 },
    });
    const bare = new Desk(skirmish());
    for (const each of [desk, bare])
      each.step(GM, [{ kind: 'end-round' }, wait({ hours: 1 })], tens);
    expect(desk.journal.campaign.creatures.length).toBeGreaterThan(3);
    expect(JSON.stringify(desk.view('ada'))).toBe(JSON.stringify(bare.view('ada')));
    expect(rules.legalMoves(desk.journal.campaign, { by: 'ada' })).toEqual(bare.view('ada').moves);
  });

  it('still has its changes to known creatures told, with no source', () => {
    const desk = crypt(['mental-pain', 'fear']).step(['ada'], [turn('ada')], faces([1, 4, 1]));
    expect(desk.log('bo')).toEqual([
      'Ada takes 4 lethal damage.',
      'Ada now has 16 health points.',
      'Ada gains the feared condition.',
    ]);
    desk.send(fighter('lurker', 'foes', { attacks: [{ ...sword, damage: 30 }] }), all);
    expect(desk.play(attack('lurker', 'ada'), {}, 1).view('bo').entries).toHaveLength(1);
    expect(lastOf(desk.play(attack('lurker', 'bo'), {}, 20), 'ada')).toEqual([
      'bo takes 30 lethal damage.',
      'bo now has 0 health points.',
      'bo has no health left.',
      'bo dies.',
    ]);
    desk.send(update('orc', { health: 5, exhaustion: 2, conditions: ['prone'], hitDC: 3 }), all);
    expect(lastOf(desk, 'ada')).toEqual([
      'orc now has 5 health points.',
      'orc gains 2 levels of exhaustion.',
      'orc gains the prone condition.',
    ]);
  });

  it('does not show in a Stir that its bite brings on, unless the Curse takes hold', () => {
    const desk = new Desk(skirmish().all({ kind: 'make-adventurer', creature: 'ada', guides: [] }));
    desk.send(
      fighter('rat', 'foes', {
        attacks: [{ name: 'bite', kind: 'melee', damage: 1, type: 'lethal', curse: rot }],
      }),
      all,
    );
    const round: Move[] = [turn('ada'), turn('bo'), turn('orc'), { kind: 'play-round' }];
    desk.step({ gm: true, byHand: ['ada'] }, round, noDice);
    expect(['ada', 'bo'].map((viewer) => desk.view(viewer).prompt)).toEqual([
      'Ada: roll 1d20.',
      null,
    ]);
    expect(JSON.stringify(desk.answerAs(['ada'], { faces: [20] }).view('ada'))).not.toMatch(
      /rot|"rat"/i,
    );
    expect(
      desk
        .step(GM, round, faces([1]))
        .log('bo')
        .join(),
    ).toContain('A Curse Spreads in Ada');
  });

  it("hides a shrine's advantage, and the DC that it adds to", () => {
    const shot = (desk: Desk, move: Move) => lastOf(desk.step(GM, [move], tens), 'bo');
    const edge = rules.SHRINE_EFFECTS.filter(({ mechanics }) =>
      JSON.stringify(mechanics).includes('"attack-'),
    );
    expect(edge.length).toBeGreaterThan(0);
    for (const { id } of edge.filter((effect) => !effect.choice))
      expect(shot(crypt([id]), attack('ada', 'orc'))).toEqual(
        shot(new Desk(skirmish()), attack('ada', 'orc')),
      );
  });

  it('is refused as what does not exist is', () => {
    const desk = crypt(['fertility']).send(fighter('lurker', 'foes', { name: 'Grub' }), all);
    const moves = ['lurker', 'lurkr', 'Grub', 'crypt'].flatMap((id) => [
      attack('ada', id),
      cast('ada', id),
      enter('ada', id),
      turn(id),
    ]);
    for (const move of moves) {
      const refusal = desk.tryStep(['ada'], [move]);
      expect(refusal).toEqual(new Desk(skirmish()).tryStep(['ada'], [move]));
      expect(refusal.kind).toBe('refused');
    }
  });

  it('is refused in general words where only it stands in the way', () => {
    const unready = crypt(['mental-pain']).send(update('ada', { checks: [] }));
    expectRefusal(unready.tryStep(['ada'], [turn('ada')], noDice), 'not-now');
    const waiting = new Desk(skirmish()).send(add('lurker'), all).send(harm('lurker', '1d6'));
    expectRefusal(waiting.tryStep(['ada'], [turn('ada')], noDice), 'not-now');
    expectRefusal(waiting.tryAnswerAs(['ada'], { faces: [1] }), 'no-move-waiting');
  });

  it('comes to light with reveal, and is seen by its own player before that', () => {
    const desk = new Desk(skirmish())
      .send(fighter('spy', 'party'), all)
      .step(['spy'], [attack('spy', 'orc')], faces([1]));
    expect([desk.log('spy').length, desk.log('ada')]).toEqual([2, []]);
    desk.send({ kind: 'reveal', creature: 'spy', keep: 'figures' });
    expect(desk.view('ada')).toMatchObject({
      creatures: [{ id: 'bo' }, { id: 'orc' }, { id: 'spy', health: null }],
      entries: { length: 1 },
    });
  });

  it('asks its roller for the dice alone, with the whole of their formula', () => {
    const desk = pain().send(test(17), all);
    expect(desk.view('ada')).toMatchObject({ pending: null, prompt: null });
    expect(JSON.stringify(desk.view('orc').pending?.request)).not.toMatch(
      /17|courage|pain|shrine|"s"/i,
    );
    expect(desk.view('orc').prompt).toBe('orc: roll 1d20 (bonus +2).');
    desk.answerAs(['orc'], { total: 22 }).send(harm('ada', '1d6+1d4', { by: 'orc' }), all);
    expect(desk.view('orc').pending?.request.facts).toEqual({ formula: '1d6+1d4', group: 1 });
  });
});

describe("what a move with secret: 'all' sets", () => {
  const trimmed = (desk: Desk) => desk.take(rules.trimJournal(desk.journal, { keep: 0 }));

  it('keeps a name from the players, and no later change rewrites their log', () => {
    const desk = new Desk(skirmish())
      .send(add('box', { name: 'A chest' }))
      .send(update('box', { name: 'mimic' }), all);
    expect(JSON.stringify(trimmed(desk).send(harm('box', 0)).view('ada'))).not.toContain('mimic');
    desk
      .send({ kind: 'reveal', creature: 'box' })
      .send(harm('box', 0))
      .send({ kind: 'remove-creature', creature: 'box' });
    expect(desk.log('ada').filter((line) => line.includes('takes'))).toEqual([
      'A chest takes 0 lethal damage.',
      'mimic takes 0 lethal damage.',
    ]);
  });

  it('keeps a new side and new kinds from them, each until an open move gives it', () => {
    const desk = new Desk(skirmish()).send(
      update('bo', { side: 'foes', kinds: ['doppelganger'] }),
      all,
    );
    expect(desk.view('ada')).toEqual(new Desk(skirmish()).view('ada'));
    expect(desk.send(update('bo', { side: 'foes' })).view('ada').creatures[0]).toMatchObject({
      side: 'foes',
      kinds: [],
    });
    expect(desk.send({ kind: 'reveal', creature: 'bo' }).journal.untold.disguises).toEqual([]);
  });

  it('keeps a DC out of later open moves', () => {
    const desk = new Desk(skirmish()).send(update('orc', { hitDC: 19 }), all);
    expect(
      trimmed(desk)
        .step(['ada'], [attack('ada', 'orc')])
        .view('ada').prompt,
    ).toBe('Ada: roll 1d20 for the attack on orc (bonus +5).');
    expect(lastOf(desk.answer({ faces: [2] }), 'bo')).toEqual([
      'Ada attacks orc with sword.',
      'Ada misses orc.',
    ]);
    desk
      .send({ kind: 'set-house-rules', resurrection: { baseDC: 23 } }, all)
      .send({ kind: 'die', creature: 'bo' });
    expect(lastOf(desk.send(raise('bo', 1)), 'ada')?.[0]).toBe(
      'priest tries to call bo back and fails.',
    );
  });

  it('keeps time, rounds and Deeds as the players have counted them', () => {
    const deeds = (count: number): Move => ({ kind: 'reset-deeds', deeds: count });
    const spend = (count: number): Move => ({ kind: 'spend-deeds', by: 'ada', deeds: count });
    const desk = new Desk(skirmish())
      .send(deeds(2))
      .step(GM, [deeds(7), { kind: 'end-round' }], noDice, all);
    trimmed(desk).send({ kind: 'end-round' });
    expectRefusal(desk.tryStep(['ada'], [spend(3)]), 'too-few-deeds', {
      facts: { available: 2, required: 3 },
    });
    expect(desk.step(['ada'], [spend(1)]).view('bo')).toMatchObject({
      seconds: 6,
      round: 2,
      deedPool: 1,
    });
    expect(lastOf(desk)).toEqual(['Ada spends 1 Deed, and the pool has 1 left.']);
    expect(rules.viewFor(desk.journal, GM)).toMatchObject({ seconds: 12, round: 3, deedPool: 6 });
    expect(desk.send(deeds(4)).view().deedPool).toBe(4);
    expect(desk.undo().view().deedPool).toBe(1);
  });

  it('keeps a land, a task and the offers to a ritual off their screen', () => {
    const start = () =>
      new Desk(
        skirmish().all(
          { kind: 'make-adventurer', creature: 'ada', guides: [] },
          { kind: 'die', creature: 'bo' },
        ),
      );
    const [desk, bare] = [start(), start()];
    const offer = (by: string): Move => ({
      kind: 'offer-contribution',
      creature: 'bo',
      by,
      description: 'A song',
    });
    const work = bad<rules.ShrineWork>(build(['fear'], { id: 'crypt' }));
    for (const each of [desk, bare])
      each.send({ kind: 'set-land', name: 'Vale' }).step(['ada'], [offer('ada')]);
    desk.step(
      GM,
      [
        { kind: 'set-land', name: 'Mire', curse: rot },
        { kind: 'begin-task', task: work, by: 'orc', takes: { days: 9 } },
        offer('orc'),
        { kind: 'judge-contribution', creature: 'bo', by: 'ada', check: { passed: true } },
      ],
      noDice,
      all,
    );
    expect(rules.viewFor(desk.journal, GM)).toMatchObject({
      tasks: [{ shrine: 'crypt' }],
      offers: { length: 2 },
    });
    for (const move of [{ kind: 'rest', creature: 'ada' } as const, wait({ days: 30 })]) {
      for (const each of [desk, bare]) each.step(GM, [move], () => [20]);
      expect(desk.view('ada', 'orc')).toEqual(bare.view('ada', 'orc'));
    }
    expect(desk.view()).toMatchObject({
      land: { name: 'Vale' },
      offers: [{ by: 'ada', passed: null }],
    });
    expect(desk.journal.campaign.shrineSheets).toMatchObject([{ id: 'crypt', secret: 'all' }]);
    expect(lastOf(desk.send(raise('bo', 1)), 'ada')?.[0]).toBe(
      'priest tries to call bo back and fails.',
    );
  });

  it('leaves no trace when it is undone or cancelled, unless they saw something of it', () => {
    const desk = pain()
      .step(GM, [add('a'), add('b')], noDice, { ...all, id: 'm' })
      .undo()
      .redo()
      .send(test(17), all)
      .cancel();
    expect(desk.view('ada')).toEqual(pain().view('ada'));
    expect(desk.log('orc')).toEqual(['The GM cancels a move.']);
    expect(desk.send(harm('ada', 1), all).undo().view('orc').entries.slice(1)).toMatchObject([
      { kind: 'played', move: null, undone: true },
      { kind: 'undone', move: null },
    ]);
    expect(desk.tryStep(['ada'], [turn('ada')], noDice, { id: 'm' }).kind).toBe('done');
  });
});

describe('what a secret leaves no trace in', () => {
  const party = () => new Desk(skirmish());
  const sideOf = (desk: Desk, id: string) =>
    desk.view('ada').creatures.find((creature) => creature.id === id)?.side;
  const rats = { health: 3, hitDC: 5 };
  const shrine = (effect: string, more = {}) => [
    build([effect], { creator: { id: 'mayor', training: 99 }, brings: rats, ...more }),
    activate(),
  ];

  it.each([[[add('mayor')]], [[]]])('a hint at the builder of a revealed shrine', (builder) => {
    const desk = party()
      .step(GM, [...builder, ...shrine('fear', { dc: 9 })], tens, all)
      .play({ kind: 'reveal', shrine: 's' });
    expect(desk.tryStep(['ada'], [attack('ada', 'Mayor')], tens)).toEqual(
      party().tryStep(['ada'], [attack('ada', 'Mayor')], tens),
    );
  });

  it('the side of a corpse that a secret shrine raises, until it is its own again', () => {
    const desk = party()
      .step(GM, [...shrine('unlife', { side: 'cult' }), enter('bo')], tens, all)
      .step(GM, [{ kind: 'die', creature: 'bo' }, wait({ minutes: 1 })], tens);
    expect(desk.view('ada').creatures[0]).toMatchObject({ id: 'bo', risen: true, side: null });
    for (const viewer of ['ada', 'bo'])
      expect(JSON.stringify(desk.view(viewer))).not.toMatch(/cult/);
    const performer = { id: 'ada', total: 30 };
    desk.step(
      GM,
      [
        { kind: 'die', creature: 'bo' },
        { kind: 'resurrect', creature: 'bo', performer },
      ],
      tens,
    );
    expect(sideOf(desk, 'bo')).toBe('party');
  });

  it('the side of what a shrine spawns after a secret change of sides', () => {
    const desk = party()
      .step(GM, shrine('vermin-spawn', { side: 'friends' }), tens)
      .play({ kind: 'update-shrine', shrine: 's', side: 'traitors' }, all)
      .play({ kind: 'end-round' });
    expect(sideOf(desk, 's#1')).toBe('friends');
    expect(sideOf(desk.play({ kind: 'reveal', creature: 's#1' }), 's#1')).toBe('traitors');
  });

  it("a player's own side and kinds", () => {
    const desk = party().play(update('ada', { side: 'thralls', kinds: ['werewolf'] }), all);
    expect(desk.view('ada')).toEqual(party().view('ada'));
  });

  it('the idleness of one who works in secret, and the place of a secret tactic', () => {
    const begin = (...secret: Move[]) => {
      const desk = party().step(GM, [add('mayor'), build(['fear'])], tens);
      if (secret.length > 0) desk.step(GM, secret, tens, all);
      return desk.step(GM, [{ kind: 'play-round' }], tens).view('ada').entries;
    };
    expect(
      begin(
        { kind: 'begin-task', by: 'mayor', takes: { minutes: 3 }, task: bad(activate()) },
        update('orc', { tactics: [{ kind: 'attack', target: 'weakest' }] }),
      ),
    ).toEqual(begin());
  });

  it('the spawn of a revealed shrine, unless they are revealed with it', () => {
    const lair = () =>
      party()
        .step(GM, [add('lurker'), ...shrine('vermin-spawn')], tens, all)
        .play({ kind: 'end-round' })
        .play({ kind: 'end-round' });
    const others = (desk: Desk) => desk.view('ada').creatures.map(({ id, health }) => [id, health]);
    const known = others(lair());
    expect(others(lair().play({ kind: 'reveal', shrine: 's' }))).toEqual(known);
    const desk = lair().play({ kind: 'reveal', shrine: 's', keep: 'figures', withSpawn: true });
    expect(others(desk)).toEqual([...known, ['s#1', null], ['s#2', null]]);
    expect(desk.events.map((event) => 'id' in event && event.id)).toEqual(['s', 's#1', 's#2']);
  });
});
