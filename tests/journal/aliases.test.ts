/** Spawn that players meet while their shrine is secret. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { chooser } from '../laws/calls';
import { Desk, GM, tens } from '../support/desk';
import { attack, fighter, lair, ROUND, setUp, SWORD, update } from '../support/scenes';
import { seeds } from '../support/seeds';
import { cast } from '../support/skirmish';
import { harm } from '../support/table';

const brings = { health: 30, hitDC: 5, attacks: [{ ...SWORD, damage: '1d2' }] };
const reveal = (creature: string, more = {}): Move => ({ kind: 'reveal', creature, ...more });
const remove = (creature: string): Move => ({ kind: 'remove-creature', creature });

/** Ada and Bo, and three spawn of a secret shrine. */
function ambush(id = 'nest') {
  const spawning = { kind: 'take-shrine-turn', shrine: id, spawn: 'minor creature' } as const;
  const party = ['ada', 'bo'].map((each) =>
    fighter(each, 'party', { health: 200, attacks: [SWORD] }),
  );
  const shrine = lair(['vermin-spawn'], { id, secret: 'all', brings });
  return new Desk(setUp(party, shrine, spawning, spawning, spawning));
}

const FIRST = 'minor creature #1';
const SECOND = 'minor creature #2';
const others = (desk: Desk, viewer = 'ada') =>
  desk.view(viewer).creatures.flatMap(({ id }) => (/^(ada|bo)$/.test(id) ? [] : id));

describe('a spawn of a secret shrine', () => {
  it('has an id for players that counts only those that they have met', () => {
    const desk = ambush()
      .play(reveal('nest#3'))
      .play(update('nest#1', { secret: 'figures' }));
    expect(desk.view('ada').creatures.slice(1)).toMatchObject([
      { id: FIRST, name: 'minor creature 1', health: 30 },
      { id: SECOND, name: 'minor creature 2', health: null },
    ]);
    expect(desk.view('ada').entries[0]?.events).toEqual([{ kind: 'revealed', id: FIRST }]);
    expect(rules.viewFor(desk.journal, GM).sheets.map(({ id }) => id)).toContain('nest#3');
  });

  it('is attacked by that id, through rolls that wait', () => {
    const desk = ambush().play(reveal('nest#3'));
    expect(desk.view('ada').moves.map(({ move }) => move['target'])).toContain(FIRST);
    desk.step(['ada'], [attack('ada', FIRST)]);
    expect(desk.view('ada')).toMatchObject({
      prompt: expect.stringContaining('the attack on minor creature 1 '),
      pending: { request: { label: `the attack on ${FIRST}`, facts: { target: FIRST } } },
    });
    desk.answerAs(['ada'], { total: 20 }).answerAs(['ada'], { total: 7 });
    expect(desk.health('nest#3')).toBe(23);
    expect(desk.log('bo').join(' ')).toMatch(/ada hits minor creature 1 with 20/);
  });

  it('is refused by its own id, just as one that was never there', () => {
    const [here, elsewhere] = [ambush(), ambush('pit')];
    here.play(reveal('nest#1'));
    elsewhere.play(reveal('pit#1'));
    const refusal = here.tryStep(['ada'], [attack('ada', 'nest#1')]);
    expect(refusal.kind).toBe('refused');
    expect(refusal).toEqual(elsewhere.tryStep(['ada'], [attack('ada', 'nest#1')]));
  });

  it('keeps its own id for whoever plays it', () => {
    const desk = ambush().play(reveal('nest#1')).play(reveal('nest#2'));
    expect(desk.view('nest#1').sheets).toMatchObject([{ id: 'nest#1' }]);
    expect(others(desk, 'nest#1')).toEqual([SECOND]);
    const sender = { creatures: ['nest#1'], byHand: ['nest#2'] };
    desk.step(sender, [attack('nest#1', SECOND)], tens);
    expect(desk.health('nest#2')).toBe(28);
  });

  it('has its own id once the shrine is known, and the log stays as it was', () => {
    const desk = ambush().play(reveal('nest#2'));
    const { entries } = desk.view('ada');
    desk.play({ kind: 'reveal', shrine: 'nest', withSpawn: true });
    expect(others(desk)).toEqual(['nest#1', 'nest#2', 'nest#3']);
    expect(desk.view('ada').entries.slice(0, -1)).toEqual(entries);
    expect(others(desk.undo())).toEqual([FIRST]);
  });

  it('does not name a shrine that was removed in secret, unless an open one has its id', () => {
    const desk = ambush().play({ kind: 'remove-shrine', shrine: 'nest' }).play(reveal('nest#2'));
    expect(desk.view('ada').creatures[1]).toMatchObject({ id: FIRST, name: 'minor creature 1' });
    expect(JSON.stringify(desk.view('ada'))).not.toContain('nest');
    desk.step(GM, [...lair(['blight'], { id: 'nest' }), reveal('nest#3')]);
    expect([others(desk), desk.journal.untold.gone]).toEqual([['nest#2', 'nest#3'], []]);
  });

  it('has no alias while it is secret, nor if the shrine that was removed was open', () => {
    const desk = ambush().step(GM, [
      ...lair(['blight'], { id: 'well' }),
      fighter('well#1', 'foes', { secret: 'all' }),
      { kind: 'remove-shrine', shrine: 'well' },
      { kind: 'deactivate-shrine', shrine: 'nest' },
    ]);
    expect(desk.journal.untold).toMatchObject({ aliases: [], gone: [] });
    expect(others(desk.play(reveal('well#1')))).toEqual(['well#1']);
  });

  it('gives way to a newcomer who takes its alias', () => {
    const desk = ambush()
      .play(reveal('nest#1'))
      .play(fighter(FIRST, 'foes', { health: 9 }));
    expect(desk.view('ada').creatures.slice(1)).toMatchObject([
      { id: FIRST, health: 9 },
      { id: SECOND, health: 30 },
    ]);
  });

  it('keeps its alias while an offer names it, and then frees it', () => {
    const song = { creature: 'bo', by: 'nest#1', description: 'A squeak' };
    const desk = ambush().step(GM, [
      reveal('nest#1'),
      { kind: 'die', creature: 'bo' },
      { kind: 'offer-contribution', ...song },
      remove('nest#1'),
      reveal('nest#2'),
      remove('nest#2'),
      reveal('nest#3'),
    ]);
    expect(desk.view('ada').offers).toMatchObject([{ by: FIRST }]);
    expect(others(desk)).toEqual([SECOND]);
    desk.play({ kind: 'decline-contribution', creature: 'bo', by: 'nest#1' });
    expect(JSON.stringify(desk.view('ada'))).not.toContain('nest');
    expect(desk.play(harm('ada', 1)).journal.untold.aliases).toMatchObject([{ id: 'nest#3' }]);
  });

  it('is not taken for a creature that the GM has numbered, or one that players knew', () => {
    const desk = ambush().play(fighter('orc#1', 'foes', { secret: 'all' }));
    desk.play(reveal('orc#1')).play(fighter('nest#9', 'foes')).play(harm('nest#9', 1));
    expect(others(desk)).toEqual(['nest#9', 'orc#1']);
  });

  it('is a field left to give among the legal moves of a campaign', () => {
    const { campaign } = ambush().play(reveal('nest#1')).play(reveal('nest#2')).journal;
    const attacks = (by: string) =>
      rules.legalMoves(campaign, { by }).filter(({ move }) => move.kind === 'attack');
    expect(attacks('ada').filter(({ needs }) => needs.length > 0)).toMatchObject([
      { move: { by: 'ada' }, needs: ['target'] },
    ]);
    expect(attacks('nest#1')[0]).toMatchObject({ move: { by: 'nest#1' }, needs: [] });
    for (const by of ['ada', undefined])
      expect(JSON.stringify(rules.legalMoves(campaign, { by }))).not.toContain('nest');
  });
});

it.each(seeds(3, 30))('the id of the shrine changes no view or refusal, with seed %i', (seed) => {
  // One sorts before the party's ids, and the other after.
  const [first, second] = ['abyss', 'ziggurat'].map((shrine) => {
    const { oneOf, upTo } = chooser(seed);
    const dice = rules.seededDice(seed);
    let { journal } = ambush(shrine).play(reveal(`${shrine}#2`));
    const seen: unknown[] = [];
    for (let step = 0; step < 60; step++) {
      const spawn = `${shrine}#${1 + upTo(3)}`;
      const [hero, target] = [oneOf('ada', 'bo'), oneOf(FIRST, SECOND, 'ziggurat#2', 'minor')];
      const ofGm = oneOf<Move>(
        reveal(spawn),
        reveal(spawn, { keep: 'figures' }),
        update(spawn, oneOf({ secret: 'all' }, { name: 'Bitey' })),
        oneOf(remove(spawn), harm(spawn, '1d40'), { kind: 'remove-shrine', shrine }),
        attack(spawn, hero),
        ROUND,
      );
      const ofPlayer = oneOf(attack(hero, target), cast(hero, target));
      const [sender, command] = journal.pending
        ? [GM, { kind: 'answer', key: journal.pending.key, auto: true }]
        : oneOf<[rules.Sender, object]>(
            [GM, { kind: 'play', moves: [ofGm] }],
            [
              { ...GM, byHand: true },
              { kind: 'play', moves: [ofGm] },
            ],
            [
              { creatures: [hero], byHand: true },
              { kind: 'play', moves: [ofPlayer] },
            ],
            [GM, { kind: oneOf('undo', 'redo') }],
          );
      const result = rules.sendCommand(journal, sender, command, dice);
      if (result.kind === 'done') journal = result.journal;
      else if (!sender.gm) seen.push(result);
      seen.push(rules.viewFor(journal, { creatures: [hero], last: 3 }));
    }
    return JSON.stringify(seen, null, 1);
  });
  expect(first).toContain(FIRST);
  expect(second).toBe(first);
});
