/** Several moves in one call, and several creatures in one move. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { de } from '../../src/de';
import { Desk, GM } from '../support/desk';
import { add, build, harm, Table } from '../support/table';

const { campaign: empty } = rules.createCampaign();
const noDice = rules.scriptedDice([]);
const play = (moves, dice = noDice) => rules.playMoves(empty, moves, dice);
const after = (...moves) => rules.unwrap(play(moves)).campaign;
const ids = ({ creatures }) => creatures.map(({ id }) => id);

describe('playMoves', () => {
  it('gives what the moves give one by one', () => {
    const moves = [add('ada'), harm('ada', '1d6'), harm('ada', '1d6')];
    const table = new Table();
    const events = moves.flatMap((move, at) => {
      table.play(move, ...(at ? [at + 2] : []));
      return table.events;
    });
    const played = rules.unwrap(play(moves, rules.scriptedDice([3, 4])));
    expect(played).toEqual({ kind: 'played', campaign: table.campaign, events });
    expect(played.campaign.creatures[0].health).toBe(13);
    expect(play([])).toEqual({ kind: 'played', campaign: empty, events: [] });
  });

  it('plays none if one is refused, and says which', () => {
    const refused = play([add('ada'), harm('ada', 1), harm('bo', 1)]);
    expect(refused).toMatchObject({ kind: 'refused', code: 'unknown-creature', index: 2 });
    expect(empty.creatures).toEqual([]);
    expect(() => rules.unwrap(refused)).toThrow(/^moves\[2\]: .*"bo"/);
    expect(rules.describeRefusal(refused, { language: de })).toContain('bo');
  });

  it('finds a malformed move before any roll', () => {
    expect(play([add('ada'), harm('ada', '1d6'), harm('ada', 'lots')])).toMatchObject({
      code: 'invalid-move',
      index: 2,
      problems: [{ path: 'moves[2].damage' }],
    });
    expect(play([add('ada'), add('bo', { maxHealth: 3 })])).toMatchObject({
      index: 1,
      problems: [{ path: 'moves[1].health' }],
    });
  });

  it('refuses what is no list, or too long a one', () => {
    for (const moves of [add('ada'), undefined, Array(10_001).fill(add('ada'))])
      expect(play(moves)).toMatchObject({ index: null, problems: [{ path: 'moves' }] });
    expect(() => rules.playMoves({}, [], noDice)).toThrow(rules.RulesError);
  });
});

describe('a count of creatures', () => {
  it('numbers ids and names, past those that are taken', () => {
    const campaign = after(
      add('rat', { count: 1, name: 'Rat' }),
      build(['fear'], { id: 'rat 3' }),
      add('rat', { count: 2, name: 'Rat', health: 4 }),
      add('rat'),
    );
    expect(ids(campaign)).toEqual(['rat 1', 'rat 2', 'rat 4', 'rat']);
    expect(ids(campaign).map(rules.namesOf(campaign))).toEqual(['Rat 1', 'Rat 2', 'Rat 4', 'rat']);
    expect(campaign.creatures.map(({ health }) => health)).toEqual([20, 4, 4, 20]);
  });

  it('refuses a count or an id that is out of bounds', () => {
    const pathOf = (move) => play([move]).problems[0].path;
    for (const count of [0, 1.5, 1001])
      expect(pathOf(add('rat', { count }))).toBe('moves[0].count');
    expect(pathOf(add('r'.repeat(254), { count: 10 }))).toBe('moves[0].creature');
    const horde = Array.from('abcdefghijk', (id) => add(id, { count: 1000 }));
    expect(play(horde).problems[0].code).toBe('limit');
  });

  it('leaves no gap that tells of a secret creature', () => {
    const hidden = add('rat', { count: 2, secret: 'all' });
    expect(play([hidden, add('rat', { count: 1 })])).toMatchObject({ code: 'id-taken', index: 1 });
    expect(ids(after(hidden, hidden))).toEqual(['rat 1', 'rat 2', 'rat 3', 'rat 4']);
  });

  it('is told to players unless its creatures are secret', () => {
    const desk = () => new Desk(new Table().all(add('ada'), add('rat', { secret: 'all' })));
    const seen = (move) => rules.viewFor(desk().play(move).journal, { creatures: ['ada'] }).entries;
    expect(seen(add('rat', { count: 2 }))[0].events.map(({ creature }) => creature)).toEqual([
      'rat 1',
      'rat 2',
    ]);
    expect(seen(add('bat', { count: 2, secret: 'all' }))).toEqual([]);
    const command = { kind: 'play', moves: [add('bat', { count: 2 })], secret: 'all' };
    const { journal } = rules.unwrap(rules.sendCommand(desk().journal, GM, command));
    expect(JSON.stringify(rules.viewFor(journal, { creatures: ['ada'] }))).not.toContain('bat');
  });

  it('can be asked about in a forecast that adds it', () => {
    const asked = rules.forecast(empty, {
      rounds: 1,
      round: [add('rat', { count: 2, health: 3 }), harm('rat 2', '1d4')],
      questions: [{ all: [{ creature: 'rat 2', is: 'dead' }] }],
    });
    expect(rules.unwrap(asked).answers[0][0].fraction).toBe('1/2');
  });
});
