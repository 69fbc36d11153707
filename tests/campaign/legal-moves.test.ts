import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { ada } from '../support/curses';
import { bad, expectError, times } from '../support/expect';
import { scene } from '../support/table';

describe('legalMoves', () => {
  const lines = (campaign: rules.Campaign, by?: string) =>
    rules
      .legalMoves(campaign, { by })
      .map(
        ({ move, needs }) =>
          `${Object.values(move).join(' ')}${needs.length > 0 ? ` (${needs.join(' ')})` : ''}`,
      );

  it("lists a creature's own moves, with what each still needs", () => {
    const table = scene(['berserkers-soul']).all(
      { kind: 'import-adventurer', state: ada() },
      { kind: 'reset-deeds', deeds: 1 },
    );
    expect(lines(table.campaign, 'ada')).toEqual([
      'leave ada s',
      'take-turn ada',
      'flee ada',
      'draw-strength ada 0 (dots)',
      'draw-strength ada 2 (dots)',
      'spend-deeds ada (deeds)',
      'cast-spell ada (spell targets)',
    ]);
    // A check is the GM's to give, and without it no turn can begin.
    const { campaign } = table.play({ kind: 'update-creature', creature: 'ada', checks: [] });
    expect(lines(campaign)).toContain('take-turn ada (checks)');
    expect(lines(campaign, 'ada').join()).not.toMatch(/take-turn|leave|flee|cast-spell/);
  });

  it('offers a turn of a shrine whose bolt lacks only its figures', () => {
    const { campaign } = scene(['striking']).all(
      { kind: 'update-creature', creature: 'ada', side: 'party' },
      { kind: 'update-shrine', shrine: 's', side: 'foes', bolt: { damage: 2 } },
    );
    expect(lines(campaign)).toEqual(
      expect.arrayContaining(['take-shrine-turn s (target damage)', 'end-round (shrines)']),
    );
  });

  it('offers the GM each Curse that is borne, by its id', () => {
    const { campaign } = scene(['fear']).play({ kind: 'import-adventurer', state: ada() });
    expect(lines(campaign).filter((line) => line.includes('wolf'))).toEqual([
      'compel-curse ada wolf (cause)',
      'perform-rite ada wolf (succeeded)',
      'perform-deed ada wolf',
      'manifest-curse ada wolf',
    ]);
  });

  it('says that a soul with no record needs its returns', () => {
    expect(lines(scene(['fear']).campaign)).toContain('update-soul ada (previousResurrections)');
  });

  it('lists what can begin an empty campaign', () => {
    expect(lines(rules.createCampaign().campaign)).toEqual([
      'add-creature (creature)',
      'build-shrine (id effects creator)',
      'begin-task (task)',
      'end-round',
      'play-round',
      'pass-time (span)',
      'begin-fight',
      'end-fight',
      'reset-deeds',
      'set-land',
      'import-shrine (state)',
      'import-adventurer (state)',
      'import-soul (state)',
      'set-house-rules',
    ]);
  });

  it('asks for a creature when there is too much to list', () => {
    const { campaign } = scene(['fear']);
    const [creature, shrine] = [campaign.creatures[0], campaign.shrines[0]];
    const crowded = bad({
      ...campaign,
      creatures: times(5000, (id) => ({ ...creature, id: `${id}`, areas: [] })),
      shrines: times(20, (id) => ({ ...shrine, id: `s${id}` })),
    });
    expectError(() => rules.legalMoves(crowded), 'limit', 'input.by');
    expect(
      rules.legalMoves(crowded, { by: '7' }).filter(({ move }) => move.kind === 'enter'),
    ).toHaveLength(20);
  });
});
