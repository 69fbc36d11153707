/** A host's verdict, total or dice in place of a rule's d20, and checks that roll under. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { de } from '../../src/de';
import { rot } from '../support/curses';
import { Desk } from '../support/desk';
import { active, homebrew } from '../support/shrines';
import { activate, add, build, die, enter, harm, Table, turn } from '../support/table';

const { scriptedDice: faces, unwrap } = rules;
const D100 = { roll: '1d100', atMost: 45 };
const inBoth = (event) => [{}, { language: de }].map((how) => rules.describeEvent(event, how));
const pathOf = (call) => {
  try {
    call();
  } catch (error) {
    return error.path;
  }
};
const modifier = (stat, value, of?) => ({
  kind: 'modifier',
  reach: 'everyone',
  stat,
  value,
  ...(of && { of }),
});

describe('the Burden Test', () => {
  // Difficulty 12, which is 2 above its base.
  const { adventurer } = rules.createAdventurer({
    id: 'ada',
    burden: 2,
    defense: 7,
    guides: [{ kind: 'curse', curse: rot, dots: 1 }],
  });
  const exposure = { curse: 'rot', source: 'land' };
  const stir = (more, ...rolled) =>
    rules.stirCurse(adventurer, { ...exposure, ...more }, faces(rolled));

  it.each([
    [{ check: { passed: true } }, [], 'held'],
    [{ check: { passed: false } }, [], 'spread'],
    [{ check: { total: 12 } }, [], 'held'],
    [{ check: { total: 11 } }, [], 'spread'],
    [{ check: { total: 11 }, bonus: 1 }, [], 'held'],
    [{ check: { roll: '1d20+11' } }, [1], 'held'],
    [{ check: { roll: '1d20-9' } }, [20], 'spread'],
    [{ check: D100 }, [43], 'held'],
    [{ check: D100 }, [44], 'spread'],
    [{ check: { ...D100, step: 5 }, bonus: 1 }, [40], 'held'],
    [{ check: { ...D100, step: 5 }, bonus: 1 }, [41], 'spread'],
    [{ check: { total: 43, atMost: 45 } }, [], 'held'],
    [{ check: { total: 44, atMost: 45 } }, [], 'spread'],
    [{ check: D100, advantage: 1 }, [10, 90], 'held'],
    [{ check: { ...D100, advantage: -1 } }, [10, 90], 'spread'],
    [{ check: { ...D100, advantage: -1 }, advantage: 1 }, [10], 'held'],
  ])('by %j, rolling %j, is %s with no Effort', (more, rolled, kind) => {
    const result = stir(more, ...rolled);
    expect(result.kind).toBe(kind);
    expect(result.events[0]).toMatchObject({ effort: null, natural: null, held: kind === 'held' });
  });

  it('is told as it was made', () => {
    expect(inBoth(stir({ check: { passed: false } }).events[0])).toEqual([
      'Rot Stirs after a rest in cursed land: ada fails.',
      expect.stringMatching(/: ada scheitert\.$/),
    ]);
    expect(inBoth(stir({ check: D100, advantage: 1 }, 90, 10).events[0])).toEqual([
      expect.stringMatching(
        /ada holds it off with 10 against 43 or less \(best of 1d100: 10 and 1d100: 90\)\.$/,
      ),
      expect.stringMatching(
        /ada widersteht mit 10 gegen höchstens 43 \(bester Wurf aus 1W100: 10 und 1W100: 90\)\.$/,
      ),
    ]);
  });

  it('asks for the lowest die', () => {
    let request;
    rules.stirCurse(
      adventurer,
      { ...exposure, check: D100, advantage: 1 },
      (asked) => ((request = asked), [1, 2]),
    );
    expect(request).toMatchObject({ count: 2, sides: 100, keep: 'lowest', dc: 43, under: true });
    expect(rules.describeRequest(request)).toContain('the lowest counts, target 43 or less');
    expect(rules.describeRequest(request, { language: de })).toContain('Zielwert höchstens 43');
  });

  it('is the same in a Compulsion and in a Draw', () => {
    const check = { passed: false };
    expect(
      rules.compelCurse(adventurer, { curse: 'rot', cause: 'compulsion', check }, faces([])).kind,
    ).toBe('spread');
    expect(
      rules.drawStrength(adventurer, { from: 0, dots: 1, check }, faces([])).stirs,
    ).toMatchObject([{ kind: 'spread' }]);
  });

  it('has exact odds', () => {
    // Two slots are free, so the third failure loses her.
    const lost = (more) => rules.curseOdds(adventurer, { ...exposure, ...more }, 3)[2].fraction;
    expect(lost({ check: D100 })).toBe(`${57 ** 3}/${100 ** 3}`);
    expect(lost({ check: { ...D100, atMost: 60, step: 5 }, advantage: 1 })).toBe('1/64');
    expect(lost({ check: { roll: '1d20+11' } })).toBe('0/1');
    expect(lost({ check: { passed: false } })).toBe('1/1');
  });

  it.each([
    [{ check: { roll: '1d20', dc: 12 } }, 'input.check.dc'],
    [{ check: { ...D100, dc: 12 } }, 'input.check.dc'],
    [{ check: { roll: '1d20', step: 5 } }, 'input.check.step'],
    [{ check: { ...D100, step: 0 } }, 'input.check.step'],
    [{ check: { atMost: 45 } }, 'input.check.roll'],
    [{ check: { passed: true, atMost: 45 } }, 'input.check.atMost'],
    [{ check: {} }, 'input.check'],
    [{ check: { passed: true }, bonus: 2 }, 'input.bonus'],
    [{ check: { total: 9 }, advantage: 1 }, 'input.advantage'],
  ])('refuses %j', (more, path) => {
    expect(pathOf(() => stir(more))).toBe(path);
  });
});

describe('a ritual', () => {
  const { soul } = rules.createSoul({ id: 'cy', failedAttempts: 1 });
  const ritual = (check, contributions = []) => ({
    performer: { id: 'ada', check },
    contributions,
  });

  it('takes the performer’s verdict', () => {
    const attempt = (passed) => rules.attemptResurrection(soul, ritual({ passed }), faces([])).kind;
    expect([attempt(true), attempt(false)]).toEqual(['resurrected', 'failed']);
    expect(
      pathOf(() =>
        rules.resurrectionOdds(soul, { performer: { id: 'ada', total: 3, check: D100 } }),
      ),
    ).toBe('ritual.performer.total');
  });

  it('counts contributions in a roll under', () => {
    const plan = ritual({ ...D100, step: 5 }, [{ by: 'bo', check: { roll: '1d100', atMost: 25 } }]);
    // The DC is 8 or 12, so the performer needs 55 or 35: 0.25 × 0.55 + 0.75 × 0.35.
    expect(rules.resurrectionOdds(soul, plan).fraction).toBe('2/5');
    const { kind, dc, events } = rules.attemptResurrection(soul, plan, faces([25, 55]));
    expect([kind, dc]).toEqual(['resurrected', 8]);
    expect(inBoth(events[1])).toEqual([
      expect.stringContaining('succeeds with 55 against 55 or less (1d100: 55)'),
      expect.stringContaining('besteht mit 55 gegen höchstens 55 (1W100: 55)'),
    ]);
  });

  it('has one name for each count', () => {
    const counts = { successfulContributions: 2, failedContributions: 1 };
    expect(rules.explainResurrectionDC(soul, counts).dc).toBe(6);
    expect(rules.resurrectionDC({ ...counts, failedAttempts: 1 })).toBe(6);
    expect(pathOf(() => rules.explainResurrectionDC(soul, { ...counts, failures: 1 }))).toBe(
      'input.failures',
    );
  });
});

describe('a shrine', () => {
  it('is besieged by blows that may miss', () => {
    const down = (toHit) =>
      rules
        .siegeOdds(active(['blight']), { type: 'impact', damage: '1000', toHit }, 2)
        .map(({ fraction }) => fraction);
    expect(down({ roll: '1d20', dc: 11 })).toEqual(['1/2', '3/4']);
    expect(down({ roll: '1d100', atMost: 25 })).toEqual(['1/4', '7/16']);
    expect(down({ passed: false })).toEqual(['0/1', '0/1']);
  });

  it('guards against damage by its tags', () => {
    const shrines = [active([homebrew(modifier('damage-taken', 0.5, 'fire'))])];
    const taken = (tags) =>
      rules.damageCreature(shrines, { creature: 'ada', type: 'lethal', amount: 8, tags }).taken;
    expect([taken(['Fire']), taken(['cold']), taken(undefined)]).toEqual([4, 8, 8]);
  });
});

describe('a sheet that rolls under', () => {
  const check = { ...D100, step: 5 };
  const checks = [
    { check },
    ...['burden', 'resurrection', 'to-hit'].map((test) => ({ test, check })),
  ];
  const stirring = { kind: 'stir-curse', creature: 'ada', curse: rot, source: 'land' };
  const blow = harm('orc', 1, { by: 'ada', melee: true });
  const scene = (effects, more = {}, houseRules?) =>
    new Table(houseRules).all(
      add('ada', { checks }),
      add('orc'),
      { kind: 'make-adventurer', creature: 'ada', burden: 2, guides: [] },
      build(effects, { creator: { id: 'witch', training: 99 }, ...more }),
      activate(),
      enter('ada'),
      enter('orc'),
    );
  const chance = (table, move, fact) =>
    unwrap(
      rules.forecast(table.campaign, { round: [move], rounds: 1, questions: [{ all: [fact] }] }),
    ).answers[0][0].fraction;

  it('keeps its own target against a shrine’s DC, and takes its bonus', () => {
    const table = scene(['fear', homebrew(modifier('test-bonus', 1))], { dc: 19 });
    expect(chance(table, turn('ada'), { creature: 'ada', condition: 'feared' })).toBe('1/2');
    expect(table.play(turn('ada'), 50).event('test-made').check).toMatchObject({
      passed: true,
      dc: 50,
      under: true,
    });
  });

  it('serves for a Stir that comes unasked, unless a move has a check', () => {
    const table = scene([homebrew(modifier('test-bonus', 1, 'burden'))]);
    table.play(harm('ada', 1, { curse: rot }), 40);
    expect(table.event('curse-stirred')).toMatchObject({ held: true, check: { dc: 40 } });
    expect(table.play({ ...stirring, check: { passed: true } }).kinds).toEqual(['curse-stirred']);
    table.rejects({ ...stirring, check: { passed: true }, bonus: 1 }, 'move.bonus');
  });

  it('serves for a ritual', () => {
    const table = scene([homebrew(modifier('test-bonus', 2, 'resurrection'))]).all(die('orc'));
    const ritual = { creature: 'orc', performer: { id: 'ada' } };
    expect(rules.ritualOf(table.campaign, ritual).chance.fraction).toBe('11/20');
    expect(table.play({ kind: 'resurrect', ...ritual }, 55).creature('orc').status).toBe('alive');
  });

  it('hits with advantage, against a ward, and with no natural rolls', () => {
    const edge = homebrew(
      modifier('attack-advantage', 1),
      modifier('attack-bonus', 3),
      modifier('hit-dc', 2),
    );
    const table = scene([edge], {}, { ledger: { naturals: 'decide' } });
    expect(chance(table, { ...blow, damage: 20 }, { creature: 'orc', healthAtMost: 0 })).toBe(
      '3/4',
    );
    table.play({ ...blow, toHit: { roll: '1d20', atMost: 5 } }, 1, 20);
    expect(table.event('attack-made').check).toMatchObject({ passed: true, total: 1, dc: 6 });
  });

  it('gets no check from a player', () => {
    const desk = new Desk(scene(['fear']));
    const draw = {
      kind: 'draw-strength',
      creature: 'ada',
      from: 0,
      dots: 1,
      check: { passed: true },
    };
    expect(desk.tryStep(['ada'], [draw])).toMatchObject({
      code: 'gm-only',
      facts: { field: 'check' },
    });
  });

  it('shows a player the same roll whether or not a secret shrine helps', () => {
    const asked = (move, ...mechanics) =>
      new Desk(scene([homebrew(...mechanics)], { secret: 'all' })).send(move);
    const shown = (desk) => desk.view('ada').pending.request;
    const idle = modifier('impact-reduction', 1);
    const helped = asked(stirring, modifier('test-bonus', 3));
    expect(shown(helped)).toEqual(shown(asked(stirring, idle)));
    expect(shown(helped).dc).toBe(35);
    expect(
      helped
        .answer({ faces: [50] })
        .log('ada')
        .join(),
    ).toMatch(/^\D*holds\D*$/);

    const aided = asked(blow, modifier('attack-advantage', 1), modifier('attack-bonus', 1));
    expect(shown(aided)).toEqual(shown(asked(blow, idle)));
    expect(
      aided
        .answer({ faces: [99] })
        .answer({ faces: [50] })
        .health('orc'),
    ).toBe(19);
  });

  it.each([check, { roll: '1d20', dc: 12 }])(
    'shows the target as it would be without a secret ward: %j',
    (toHit) => {
      const desk = new Desk(scene([homebrew(modifier('hit-dc', 2))], { secret: 'all' })).send({
        ...blow,
        toHit,
      });
      expect(desk.view('ada').pending.request.dc).toBe(toHit.atMost ?? toHit.dc);
    },
  );
});
