import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { bad, noDice, times } from '../support/expect';
import { homebrew, ones } from '../support/shrines';
import { activate, add, build, enter, scene, Table, turn, wait } from '../support/table';

describe('limits', () => {
  const swarm = (count: string) =>
    homebrew({ kind: 'spawn', when: 'turn', options: [{ sort: 'rat', count }] });

  it('leave room for the most that could spawn, before it is rolled', () => {
    let { campaign } = new Table().all(build([swarm('1000')]), activate());
    for (let round = 0; round < 10; round++)
      campaign = rules.unwrap(rules.playMove(campaign, { kind: 'end-round' }, noDice)).campaign;
    expect(campaign.creatures).toHaveLength(10_000);
    for (const move of [{ kind: 'end-round' } as const, add('one more')])
      expect(rules.playMove(campaign, move, noDice)).toMatchObject({
        problems: [
          { code: 'limit', facts: { max: 10_000 }, message: expect.stringContaining('creatures') },
        ],
      });

    scene([swarm('1d4')]).rejects(
      { kind: 'end-round', shrines: [{ shrine: 's', spawn: 'bat' }] },
      'move.spawn',
      '"rat"',
    );
  });

  it('do not keep an activation from summoning where its first id is taken', () => {
    const table = new Table().all(
      add('s#1'),
      build([{ id: 'summoning', choice: 'imp' }]),
      activate(),
    );
    expect(table.campaign.creatures.map(({ id }) => id)).toEqual(['s#1', 's#2']);
  });

  it('bound the shrines and their overlaps', () => {
    const { campaign } = new Table().play(build(['fear']));
    const [shrine] = campaign.shrines;
    const overlaps = times(10_000, () => ({ shrine: 's', within: 's' }));
    const shrines = times(1000, (id) => ({ ...shrine, id: `${id}` }));
    const building = (change: object, within?: string[]) =>
      rules.playMove(bad({ ...campaign, ...change }), build(['fear'], { id: 't', within }), noDice);
    expect([building({ overlaps }, ['s']), building({ shrines })]).toMatchObject([
      { message: expect.stringContaining('10000 overlaps') },
      { message: expect.stringContaining('1000 shrines') },
    ]);
    expect([building({ overlaps }).kind, building({ shrines: shrines.slice(1) }).kind]).toEqual([
      'played',
      'played',
    ]);
  });

  it('bound a span of time, and the roles of a shrine', () => {
    const table = scene(['fear']);
    table.rejects(wait({ years: 1_000_000 }), 'move.span');
    const roles = times(10_000, (id) => ({ creature: `c${id}`, role: 'observer' as const }));
    table.campaign = { ...table.campaign, shrines: [{ ...table.shrine(), roles }] };
    expect(
      table.refuses(
        { kind: 'set-role', shrine: 's', creature: 'orc', role: 'creator' },
        'invalid-move',
      ).message,
    ).toContain('10000 named roles');
  });

  it('bound the clock, the mechanics and the dice', () => {
    const late = new Table();
    late.campaign = { ...late.campaign, seconds: 1e15 - 5 };
    late.rejects({ kind: 'end-round' }, 'move', 'seconds');
    late.rejects(wait({ seconds: 6 }), 'move', 'seconds');
    late.play(wait({ seconds: 5 }));

    const onFailure = { kind: 'damage', type: 'impact', roll: '1000d1' } as const;
    const effects = times(100, (id) => ({
      ...homebrew(
        ...times(20, () => ({ kind: 'test', reach: 'everyone', test: 't', onFailure }) as const),
      ),
      id: `e${id}`,
    }));
    const huge = (id: string) => build(effects, { id, creator: { id: 'ada', training: 100 } });
    const moves = [
      add('ada', { checks: [{ check: { passed: false } }] }),
      ...times(10, (id) => huge(`${id}`)),
      activate('0'),
      enter('ada', '0'),
    ];
    const campaign = moves.reduce(
      (state, move) => rules.unwrap(rules.playMove(state, move, noDice)).campaign,
      rules.createCampaign({ houseRules: { ledger: { impactHarmsHealth: false } } }).campaign,
    );
    expect(rules.playMove(campaign, build(['fear']), noDice)).toMatchObject({
      problems: [{ facts: { max: 20_000 }, message: expect.stringContaining('mechanics') }],
    });
    expect(rules.playMove(campaign, turn('ada'), ones)).toMatchObject({
      code: 'invalid-move',
      problems: [{ facts: { max: 1_000_000 } }],
    });
  });
});

it('stops counting rounds at the last that a campaign can store', () => {
  const campaign = { ...rules.createCampaign().campaign, round: 1e15 };
  const ended = rules.unwrap(rules.playMove(campaign, { kind: 'end-round' }, rules.seededDice(1)));
  expect(rules.loadCampaign(ended.campaign)).toMatchObject({ campaign: { round: 1e15 } });
});
