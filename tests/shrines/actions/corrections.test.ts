import { describe, expect, it } from 'vitest';
import * as rules from '../../../src';
import { expectError, expectRefusal, kinds, times, viaJson } from '../../support/expect';
import { active, built, DAY, homebrew, ones } from '../../support/shrines';

const { unwrap, scriptedDice } = rules;

describe('the blow that deactivates a shrine', () => {
  const lastBlow = (effects: rules.ShrineEffectInput[], meleeAttacker: string) => {
    const hit = unwrap(
      rules.applyDamage(active(effects), { type: 'impact', amount: 9999, meleeAttacker }),
    );
    const due = viaJson(hit.testsDue[0] ?? expect.unreachable());
    return rules.resolveTest(
      [hit.shrine],
      { due, check: { passed: false } },
      scriptedDice([3, 3, 3, 3]),
    ).taken.lethal;
  };

  it('S18, S23: is answered under all of its modifiers', () => {
    expect(lastBlow(['self-defense', 'feast-of-blood'], 'orc')).toBe(24);
    expect(lastBlow(['self-defense', { id: 'damage-immunity', choice: 'lethal' }], 'ada')).toBe(0);
    expect(lastBlow(['self-defense', 'bluntness-of-weapons'], 'ada')).toBe(6);
  });

  it('is the only test that a fallen shrine still bears on', () => {
    const shrine = active(['mental-pain', 'self-defense', 'feast-of-blood']);
    const due = rules.testsDue([shrine], { creature: 'orc' })[0] ?? expect.unreachable();
    const fallen = unwrap(rules.deactivateShrine(shrine)).shrine;
    expect(
      rules.resolveTest([fallen], { due, check: { passed: false } }, scriptedDice([3])).taken
        .lethal,
    ).toBe(3);
  });
});

it('layToRest ends one creature’s stirring and timers, and nobody else’s', () => {
  const lit = unwrap(
    rules.activateShrine(built(['unlife', 'nightmares']), { present: ['bo', 'orc'] }, ones),
  ).shrine;
  const other = active(['fear'], { id: 'a' });
  const dead = ['bo', 'orc'].reduce<readonly rules.Shrine[]>(
    (shrines, creature) => unwrap(rules.dieNearShrines(shrines, { creature }, ones)).shrines,
    [lit, other],
  );
  const laid = rules.layToRest(dead, { creature: 'bo' });
  expect(kinds(laid)).toEqual(['corpse-laid-to-rest', 'timer-ended']);
  expect(laid.shrines[1]).toBe(other);
  const later = rules.advanceShrine(laid.shrines[0] ?? expect.unreachable(), { days: 2 });
  expect(
    later.events.flatMap((event) => ('creature' in event ? `${event.kind} ${event.creature}` : [])),
  ).toEqual(['corpse-rose orc', 'exhaustion-gained orc', 'timer-ended orc']);
  expect(rules.layToRest(laid.shrines, { creature: 'bo' })).toEqual({ ...laid, events: [] });
});

describe('a barrier', () => {
  const enters = (choice: string, kind: string) =>
    rules.enterShrineArea(
      [active([{ id: 'uninvitation', choice }])],
      { creature: { id: 'x', kinds: [kind] } },
      ones,
    ).kind === 'entered';

  it.each(
    `dwarf dwarves, dwarf dwarfs, thief thieves, succubus succubuses, succubus succubi, mosquito mosquitoes, elf elves,
    fishwife fishwives, lizardman lizardmen, mouse mice, louse lice, goose geese, ox oxen, child children, lich liches,
    cyclops cyclopes, cyclops cyclopses, larva larvae, fungus fungi, mantis mantises, sphinx sphinxes, ooze oozes,
    zombie zombies, harpy harpies, cherub cherubim, automaton automata, horse horses, yeti yetis, hero heroes, battleaxe battleaxes`
      .split(/,\s+/)
      .map((pair) => pair.split(' ')),
  )('takes %s and %s for one kind', (one, many) => {
    expect([enters(many, one), enters(one, many)]).toEqual([false, false]);
  });

  it.each([
    ['The undead', 'undead'],
    [' a  Ghoul', 'ghouls'],
    ['imp', 'An imp'],
  ])('takes "%s" for "%s", whatever the article', (choice, kind) => {
    expect(enters(choice, kind)).toBe(false);
  });

  it.each([
    ['ant', 't'],
    ['the ', 'a '],
    ['cur', 'curse'],
    ['rat', 'rate'],
    ['goo', 'goose'],
    ['bat', 'boat'],
    ['man', 'mane'],
  ])('tells %s from %s', (one, other) => {
    expect(enters(one, other)).toBe(true);
  });
});

it('a test with a name of its own is no slip for another', () => {
  const onFailure = { kind: 'condition', condition: 'dazed' } as const;
  const turn = (due: string, named: string) => () =>
    rules.takeTurn(
      [active([homebrew({ kind: 'test', reach: 'everyone', test: due, onFailure })])],
      {
        creature: 'orc',
        checks: [{ test: named, check: { passed: true } }, { check: { passed: false } }],
      },
      ones,
    ).conditions;
  for (const [due, named] of [
    ['Wits', 'Will'],
    ['Sight', 'Might'],
    ['Stealth', 'Strength'],
  ] as const)
    expect(turn(due, named)()).toEqual(['dazed']);
  for (const [due, named] of [
    ['Dodge', 'Dogde'],
    ['Endurance', 'Endurence'],
  ] as const)
    expectError(turn(due, named), 'unknown-id', 'input.checks[0].test', due);
});

describe('updateShrine', () => {
  it('changes what is given and keeps the rest', () => {
    const shrine = active(['fear'], { meta: 'old' });
    const update = { damage: 99, radius: 5, building: true, meta: null };
    expect(
      unwrap(rules.updateShrine(shrine, { ...update, houseRules: { halfDamage: 'up' } })).shrine,
    ).toEqual({ ...shrine, ...update, houseRules: { ...shrine.houseRules, halfDamage: 'up' } });
    expect(unwrap(rules.updateShrine(shrine, {})).shrine).toEqual(shrine);
  });

  it('refuses what would leave a shrine that cannot be loaded', () => {
    const monthly = active(['blight'], { durationBoost: 2 });
    expectRefusal(
      rules.updateShrine(monthly, { houseRules: { monthDays: 28 } }),
      'shrine-conflict',
      { facts: { shrine: 's', field: 'secondsLeft' } },
    );
    for (const damage of [100, 0.5])
      expectRefusal(rules.updateShrine(monthly, { damage }), 'shrine-conflict', {
        facts: { shrine: 's', field: 'damage' },
      });
    expectRefusal(rules.updateShrine(built(['fear']), { damage: 1 }), 'not-active');
  });
});

it('refuses a span with too many mornings in it, and takes it in shorter ones', () => {
  const plague = homebrew({
    kind: 'timed',
    when: 'entry',
    reach: 'everyone',
    fact: 'plague',
    days: '3650',
    exhaustion: 1,
  });
  const { shrine } = unwrap(
    rules.activateShrine(built([plague]), { present: times(2000, String) }, ones),
  );
  expectError(() => rules.advanceShrine(shrine, { years: 30 }), 'limit', 'span', 'shorter spans');
  expect(rules.advanceShrine(shrine, { days: 2 }).shrine.timers[0]?.secondsLeft).toBe(3648 * DAY);
});

it('a correction and a laying to rest each say what was done', () => {
  const shrine = active(['fear']);
  expect(rules.updateShrine(shrine, { radius: 5 })).toEqual({
    kind: 'updated',
    shrine: { ...shrine, radius: 5 },
    events: [{ kind: 'shrine-updated', shrine: 's' }],
  });
  expect(rules.layToRest([shrine], { creature: 'bo' }).kind).toBe('laid-to-rest');
});
