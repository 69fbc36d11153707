/** A crowd of corpses costs a view, an offer and a forecast next to nothing. */
import { expect, it } from 'vitest';
import * as rules from '../../src';
import { times } from '../support/expect';
import { fighter, skirmish } from '../support/skirmish';
import { die } from '../support/table';

function withDead(count: number): rules.Campaign {
  const living = times(11, (number) => fighter(`guard ${number}`, 'foes'));
  const { campaign } = skirmish().all(...living, fighter('rat', 'foes'), die('rat'));
  const rat = campaign.creatures.at(-1) as rules.Creature;
  const dead = times(count, (number) => ({
    ...rat,
    id: `rat ${number}`,
    soul: { ...rat.soul, id: `rat ${number}` } as rules.Soul,
  }));
  return { ...campaign, creatures: [...campaign.creatures, ...dead] };
}
const [few, many] = [withDead(4), withDead(1999)];

it.each([{ gm: true } as const, { creatures: ['ada'] }])(
  'a view counts them, and lists a few (%j)',
  (viewer) => {
    const [small, large] = [few, many].map((campaign) =>
      rules.viewFor(rules.openJournal(campaign), viewer),
    );
    expect([small?.longDead, large?.longDead]).toEqual([0, 1995]);
    expect(JSON.stringify(large).length).toBeLessThan(1.1 * JSON.stringify(small).length);
  },
);

it('offers leave their ids to be given, and a move can still name them', () => {
  expect(rules.legalMoves(many)).toContainEqual({
    move: { kind: 'remove-creature' },
    needs: ['creature'],
  });
  expect(rules.legalMoves(many, { by: 'ada' }).length).toBe(
    rules.legalMoves(few, { by: 'ada' }).length + 1,
  );
  const moves = [
    { kind: 'offer-contribution', creature: 'rat 7', by: 'ada', description: 'Cheese' },
  ] as const;
  const { journal } = rules.unwrap(
    rules.sendCommand(rules.openJournal(many), { creatures: ['ada'] }, { kind: 'play', moves }),
  );
  expect(rules.viewFor(journal, { creatures: ['ada'] }).creatures.map(({ id }) => id)).toContain(
    'rat 7',
  );
});

it('a forecast gives the same answer, and can still ask about them', () => {
  const questions = [
    {
      all: [
        { creature: 'ada', is: 'dead' },
        { creature: 'rat 2', is: 'dead' },
      ],
    },
  ] as const;
  const [small, large] = [few, many].map((campaign) =>
    rules.forecast(campaign, { rounds: 1, questions }, { method: 'sampled', margin: 0.05 }),
  );
  expect(large).toEqual(small);
  expect(large?.kind).toBe('sampled');
});
