/** What players believe of roles, souls and turns, over several secret and open steps. */
import { describe, expect, it } from 'vitest';
import type { Move } from '../../src';
import { knownCampaign } from '../../src/journal/secrets/believed/known-campaign';
import { Desk, tens } from '../support/desk';
import { attack, skirmish } from '../support/skirmish';
import { activate, build, die, raise, turn } from '../support/table';

const SECRET = { secret: 'all' } as const;
const believed = ({ journal }: Desk) => knownCampaign(journal, new Set());

describe('roles', () => {
  const role = (creature: string, role: string) =>
    ({ kind: 'set-role', shrine: 's', creature, role }) as Move;
  const table = () =>
    new Desk(
      skirmish().all(build(['fear'], { id: 'other' }), build(['fear']), role('bo', 'observer')),
    );
  const rolesIn = (desk: Desk) =>
    believed(desk)
      .shrines.flatMap(({ id, roles }) => (id === 's' ? roles : []))
      .map(({ creature, role }) => `${creature} ${role}`)
      .sort();
  const FIRST = ['ada creator', 'bo observer'];

  it('stay as they were before the first secret change of each', () => {
    const desk = table().play(role('bo', 'opponent'), SECRET).play(role('orc', 'observer'), SECRET);
    expect(rolesIn(desk)).toEqual(FIRST);
    expect(rolesIn(desk.play(role('bo', 'creator'), SECRET))).toEqual(FIRST);
  });

  it('are told one at a time by open changes', () => {
    const desk = table().play(role('bo', 'creator'), SECRET).play(role('orc', 'observer'), SECRET);
    expect(rolesIn(desk.play(role('orc', 'observer')))).toEqual([...FIRST, 'orc observer']);
    expect(rolesIn(desk.play(role('bo', 'creator')))).toEqual([
      'ada creator',
      'bo creator',
      'orc observer',
    ]);
    expect(desk.journal.untold.disguises).toEqual([]);
  });
});

describe("a soul's record", () => {
  const record = (figures: object): Move => ({ kind: 'update-soul', creature: 'bo', ...figures });
  const countsIn = (desk: Desk) => {
    const { soul } = believed(desk).creatures.find(({ id }) => id === 'bo') ?? {};
    return [soul?.previousResurrections, soul?.failedAttempts];
  };
  const table = () =>
    new Desk(skirmish().all(die('bo'), record({ previousResurrections: 1, failedAttempts: 1 })))
      .play(record({ previousResurrections: 2, failedAttempts: 2 }), SECRET)
      .play(record({ previousResurrections: 4, failedAttempts: 3 }), SECRET);

  it('keeps its counts through secret corrections, until an open one', () => {
    const desk = table();
    expect(countsIn(desk)).toEqual([1, 1]);
    expect(countsIn(desk.play(record({ previousResurrections: 5 })))).toEqual([5, 3]);
  });

  it('counts afresh the failures of the next death', () => {
    const desk = table().play(raise('bo', 99), {}, 1).play(die('bo')).play(raise('bo', -99));
    expect(countsIn(desk)).toEqual([2, 1]);
  });
});

describe('a turn that began in secret', () => {
  const seemsBegun = (desk: Desk) => believed(desk).creatures.map(({ hadTurn }) => hadTurn);
  const table = () =>
    new Desk(skirmish().all(build(['luminosity']), activate())).play(turn('ada'), SECRET);

  it('stays unknown while others act, or while it acts in secret', () => {
    const desk = table().step(['bo'], [attack('bo', 'orc')], tens);
    expect(seemsBegun(desk)).toEqual([false, true, false]);
    expect(seemsBegun(desk.play(turn('ada'), SECRET))).toEqual([false, true, false]);
  });

  it('is known once the creature acts in the open', () => {
    const desk = table().step(['ada'], [attack('ada', 'orc')], tens);
    expect(seemsBegun(desk)).toEqual([true, false, false]);
  });

  it('is forgotten with its round', () => {
    expect(table().play({ kind: 'end-round' }).journal.untold.disguises).toEqual([]);
  });
});
