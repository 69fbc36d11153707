import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { describeEvent, scriptedDice as faces, unwrap, type RulesEvent } from '../../src';
import { ada, afterFailing, failStir, fangs, rot, wolf } from '../support/curses';
import { bad, expectError } from '../support/expect';
import { active, built, draft, homebrew, ones } from '../support/shrines';

const names = { s: 'the Stones', t: 'the Tomb', ada: 'Ada', orc: 'Grub', cy: 'Cy', bo: 'Bo' };

function says(result: { kind: string; events?: readonly RulesEvent[] }, ...sentences: string[]) {
  expect(
    result.events?.slice(-sentences.length).map((event) => describeEvent(event, { names })),
  ).toEqual(sentences);
}

describe('shrine sentences', () => {
  it('tell its life', () => {
    says(
      rules.createShrine(draft(['fear', 'blight'])),
      'Ada builds the Stones, a level 4 shrine of Fear and Blight, which takes weeks (2 endeavours) and costs 10 GK.',
    );
    says(
      rules.activateShrine(built(['blight']), {}, ones),
      'After 1 turn of ritual, the Stones is active for 1 day.',
    );
    says(
      rules.activateShrine(built(['blight'], { durationBoost: 3 }), {}, ones),
      'After hours of ritual, the Stones is active until something ends it.',
    );
    says(rules.deactivateShrine(active(['fear'])), 'The GM deactivates the Stones.');
    says(
      rules.advanceShrine(active(['fear']), { days: 2 }),
      'After 1 day, the activation of the Stones runs out.',
    );
    says(rules.destroyShrine(built(['fear'])), 'After hours of work, the Stones is destroyed.');
    says(
      rules.setRole(built(['fear']), { creature: 'orc', role: 'creator' }),
      'Grub is now a creator of the Stones.',
    );
    says(
      rules.setRole(built(['fear']), { creature: 'orc', role: 'observer' }),
      'Grub is now an observer of the Stones.',
    );
  });

  it.each([
    [3599, '59 minutes and 59 seconds'],
    [3601, 'about 1 hour'],
    [86_382, 'about 1 day'],
  ])('round %i seconds for reading aloud', (after, words) => {
    expect(describeEvent({ kind: 'shrine-expired', shrine: 's', after })).toContain(
      `After ${words},`,
    );
  });

  it('work out damage', () => {
    const hit = (effect: string, input: rules.ShrineHit) =>
      rules.applyDamage(active([effect]), input);
    says(
      hit('fear', { type: 'lethal', amount: 15 }),
      'A hit on the Stones deals 15 lethal damage that counts as 7 (15 × ½, rounded), making 7 of the 100 needed.',
    );
    says(
      hit('feast-of-blood', { type: 'impact', amount: 4 }),
      'A hit on the Stones deals 4 impact damage that counts as 8 (4 × 2 for Feast of blood), making 8 of the 50 needed.',
    );
    says(
      hit('blight', { type: 'prayer', amount: 20, opposing: true }),
      'A hit on the Stones deals 20 opposing prayer damage that counts as 40 (20 × 2), making 40 of the 25 needed.',
      'The damage deactivates the Stones.',
    );
    says(
      hit('self-defense', { type: 'impact', amount: 1, meleeAttacker: 'orc' }),
      'A hit on the Stones deals 1 impact damage, making 1 of the 100 needed.',
      'Grub must make the dodge test against Self-defense at the Stones.',
    );

    const harm = (effects: rules.ShrineEffectInput[], type: 'lethal' | 'impact') =>
      rules.damageCreature([active(effects)], { creature: 'ada', type, amount: 7 });
    says(
      harm(['bluntness-of-weapons'], 'lethal'),
      'Ada takes 3 lethal damage, which is 7 × ½ for Bluntness of weapons, rounded.',
    );
    says(
      harm(['bluntness-of-weapons', 'feast-of-blood'], 'impact'),
      'Ada takes 11 impact damage, which is 7 × 2 for Feast of blood - 3 for Bluntness of weapons.',
    );
    says(
      harm([{ id: 'damage-immunity', choice: 'lethal' }], 'lethal'),
      'Ada takes none of 7 lethal damage, thanks to Damage immunity.',
    );
  });

  it('show the dice of a turn', () => {
    const turn = (effect: string, check: rules.Check, ...rolled: number[]) =>
      rules.takeTurn([active([effect])], { creature: 'orc', checks: [{ check }] }, faces(rolled));
    says(
      turn('fear', { passed: false }),
      'Grub fails the courage test of Fear at the Stones.',
      'Grub gains the feared condition from Fear at the Stones.',
    );
    says(
      turn('fear', { total: 13, dc: 12 }),
      'Grub passes the courage test of Fear at the Stones with 13 against 12.',
    );
    says(
      turn('fear', { roll: 'd20+2', dc: 12, advantage: 1 }, 11, 3),
      'Grub passes the courage test of Fear at the Stones with 13 against 12 (best of 1d20+2: 3 + 2 = 5 and 1d20+2: 11 + 2 = 13).',
    );
    says(
      turn('fear', { roll: 'd20', dc: 2, advantage: -1 }, 11, 3),
      'Grub passes the courage test of Fear at the Stones with 3 against 2 (worst of 1d20: 3 and 1d20: 11).',
    );
    says(
      turn('mental-pain', { roll: '2d6-d4-1', dc: 12 }, 2, 5, 3, 4),
      'Grub fails the courage test of Mental pain at the Stones with 3 against 12 (2d6-1d4-1: 2 + 5 - 3 - 1 = 3).',
      'Grub takes 4 lethal damage from Mental pain at the Stones (1d6: 4).',
    );
    says(
      rules.takeTurn([active(['healing'])], { creature: 'ada' }, ones),
      'Ada gains 1 health point from Healing at the Stones (1d6: 1).',
    );
    says(
      rules.takeShrineTurn(active(['vermin-spawn', 'striking']), {}, ones),
      'Vermin spawn at the Stones brings forth 1 × minor creature.',
      "Striking at the Stones casts bolt on a target of the GM's choice at +5, and cannot miscast.",
    );
    const strike = (bonus: number, ...others: rules.ShrineEffectInput[]) =>
      rules.takeShrineTurn(
        active([homebrew({ kind: 'strike', spell: 'spark', bonus }), ...others]),
        { target: 'orc' },
        ones,
      );
    says(
      strike(-1, 'spell-blocking'),
      'Brew at the Stones casts spark on Grub at -1, with 1 disadvantage from Spell blocking, and cannot miscast.',
    );
    says(
      strike(0, { id: 'arcane-amplification', choice: 'spark' }),
      'Brew at the Stones casts spark on Grub at +0, with 1 advantage from Arcane amplification, and cannot miscast.',
    );
  });

  it('follow timers and the dead', () => {
    const lit = unwrap(
      rules.activateShrine(
        built(['rainfall', 'nightmares'], { durationBoost: 1 }),
        { present: ['orc'] },
        faces([2, 1]),
      ),
    );
    says(
      lit,
      'Rainfall at the Stones brings 2 days of altered rain (1d6: 2).',
      'Nightmares at the Stones brings Grub 1 day of nightmares (1d6: 1).',
    );
    says(
      rules.activateShrine(lit.shrine, {}, ones),
      'Rainfall at the Stones brings 1 day of altered rain (1d6: 1), and the later end stands, 2 days from now.',
    );
    says(
      rules.advanceShrine(lit.shrine, { days: 2 }),
      'After 1 day, Grub wakes with 1 more exhaustion from Nightmares at the Stones.',
      'After 1 day, Grub has no more nightmares from the Stones.',
      'After 2 days, there is no more altered rain from the Stones.',
    );
    says(
      rules.enterShrineArea(
        [active([{ id: 'uninvitation', choice: 'orcs' }])],
        { creature: { id: 'orc', kinds: ['orcs'] } },
        ones,
      ),
      'Uninvitation at the Stones, a ward against orcs, keeps Grub out.',
    );

    const die = (tomb: rules.ShrineEffectInput, extras = {}) =>
      unwrap(
        rules.dieNearShrines(
          [active([tomb], { id: 't' }), active(['unlife'])],
          { creature: 'orc', ...extras },
          faces([3, 2]),
        ),
      );
    const rise = ({ shrines }: ReturnType<typeof die>) =>
      rules.advanceShrine(bad(shrines[0]), { turns: 2 });
    says(
      die('unlife'),
      'Unlife at the Stones would raise Grub in 3 turns (1d6: 3), but another comes first.',
      'Unlife at the Tomb will raise Grub in 2 turns (1d6: 2).',
    );
    says(die('eternal-rest'), 'Eternal rest at the Tomb keeps Grub from rising.');
    says(
      die('blight', { roseBefore: true }),
      'Unlife at the Stones cannot raise Grub, who has risen once already.',
    );
    says(rise(die('unlife')), 'After 12 seconds, Unlife at the Tomb raises Grub in undead form.');
    says(
      rise(
        die(homebrew({ kind: 'rising', reach: 'everyone', turns: '0', humanoidsAs: 'ghoul' }), {
          creature: { id: 'orc', kinds: ['humanoid'] },
        }),
      ),
      'At once, Brew at the Tomb raises Grub in ghoul form.',
    );
  });
});

describe('curse sentences', () => {
  const stir = (input: Partial<rules.CurseExposure>, ...rolled: number[]) =>
    rules.stirCurse(ada(), { curse: wolf, source: 'being', ...input }, faces(rolled));

  it('tell a Stir', () => {
    says(
      stir({ bonus: 3 }, 8),
      "Wolf blood Stirs at a cursed being's blow: Ada rolls 8 + 3 = 11 against Difficulty 12, and fails.",
      "Wolf blood Spreads into Ada's first slot and locks the Bond Glory.",
    );
    says(
      stir({ source: 'land', advantage: 1 }, 20, 3),
      'Wolf blood Stirs after a rest in cursed land: Ada rolls 20 (best of 3 and 20) against Difficulty 12, a Great Effort, and holds it off.',
    );
    says(
      stir({ source: 'fare', advantage: -1, spreadTo: 'ask' }, 1, 9),
      'Wolf blood Stirs after cursed fare: Ada rolls 1 (worst of 1 and 9) against Difficulty 12, a Doomed Effort, and fails.',
      'Wolf blood Spreads, and Ada must pick its slot.',
    );
    says(
      stir({ spreadTo: [1], alterTo: { kind: 'boon', gift: 'Howl' } }, 2),
      "Wolf blood Spreads into Ada's second slot and twists its Guide into the Boon Oath (Howl).",
    );
    says(
      failStir(ada({}, { slots: 4 }), rot, { spreadTo: [3] }),
      "Rot Spreads into Ada's 4th slot and fills it with the Bond Rot.",
    );
    const crowded = failStir(afterFailing(ada({}, { takeover: 'replace' }), wolf, rot), rot);
    says(
      crowded,
      "Rot Spreads into Ada's already cursed first slot and locks the Bond Glory.",
      "Wolf blood is pushed out of Ada's first slot.",
    );
    says(
      failStir(crowded.adventurer, rot),
      "Wolf blood is pushed out of Ada's third slot, its last hold.",
    );
    says(
      failStir(afterFailing(ada(), wolf, wolf), wolf),
      'Wolf blood has no slot left to take, and Ada is lost to it.',
    );
  });

  it('tell of Guides and dots', () => {
    says(rules.createAdventurer({ id: 'ada', guides: [] }), 'Ada sets out with no Guides.');
    says(rules.createAdventurer({ id: 'ada', guides: [fangs] }), 'Ada sets out with Wolf blood.');
    says(rules.updateAdventurer(ada(), { burden: 4 }), 'Ada now has Burden 4 and Mastery 2.');
    says(rules.changeGuide(ada(), { slot: 0, guide: null }), "Ada's first slot now holds nothing.");
    says(
      rules.gainStrength(ada(), { slot: 0 }),
      'Ada Gains Strength: Glory has 3 dots, and the pool 1 Deed.',
    );
    says(
      rules.compelCurse(
        ada({ guides: [{ kind: 'curse', curse: wolf, dots: 3 }] }),
        { curse: wolf, cause: 'compulsion' },
        faces([15]),
      ),
      'Wolf blood has no room for a dot, so Ada earns the pool no Deed.',
    );
    says(
      rules.drawStrength(ada(), { from: 0, dots: 2 }, ones),
      'Ada Draws 2 dots from Glory.',
      'Glory gives Ada back 4 hit points and lifts 2 Burden.',
    );
    says(
      rules.drawStrength(ada(), { from: 2, dots: 1 }, ones),
      'Wolf blood lends Ada its Gift, Fangs, at a strength of 1 dot.',
    );
  });

  it('tell of breaking', () => {
    const manifest = unwrap(rules.manifestCurse(ada(), { curse: wolf }));
    says(manifest, 'Wolf blood takes shape before Ada, and can be fought while the ritual holds.');
    says(
      rules.endManifestation(manifest.adventurer, { curse: wolf, drivenOff: false }),
      'The ritual lapses, and Ada still bears Wolf blood.',
    );
    says(
      rules.performRite(ada(), { curse: wolf, succeeded: false }),
      "Ada's Rite against Wolf blood fails.",
    );
    says(
      rules.performRite(ada(), { curse: wolf, succeeded: true }),
      "Wolf blood leaves Ada's third slot, which is left empty.",
      'Ada breaks Wolf blood by a Rite.',
    );
    says(
      rules.performDeed(afterFailing(ada(), wolf, rot, rot), { curse: rot }),
      "Rot leaves Ada's second slot, and the Bond Oath is free again.",
      "Rot leaves Ada's first slot, which another Curse still marks.",
      'Ada breaks Rot by a Deed.',
    );
  });
});

describe('magic sentences', () => {
  it('tell a casting', () => {
    const spell = { name: 'Mend', range: 'touch' };
    says(
      rules.castSpell({ id: 'ada', health: 7 }, { spell, targets: [{ kind: 'self' }] }),
      'Ada casts Mend on themself.',
    );
    says(
      rules.castSpell(
        { id: 'ada', health: 7, origin: 'instinct' },
        { spell, targets: [{ kind: 'creature', id: 'bo', touching: true }], region: 'hidden' },
      ),
      'Ada casts Mend, known by instinct, on Bo, paying a blood deed of 1 health with 6 left.',
      'For casting that here, Ada must keep it secret.',
    );
  });

  it('tell a resurrection', () => {
    const died = (previousResurrections: number, houseRules = {}) =>
      rules.createSoul({ id: 'cy', previousResurrections }, houseRules);
    says(died(0), 'Cy dies.');
    says(died(1), 'Cy dies, having come back once before.');
    says(died(2), 'Cy dies, having come back 2 times before.');
    const contributions = [
      { by: 'bo', check: { passed: true }, skill: 'Song', description: 'a lullaby' },
      { by: 'orc', check: { passed: false } },
    ];
    says(
      rules.attemptResurrection(
        died(1, { perFailedContribution: 0 }).soul,
        { performer: { id: 'ada', bonus: 2 }, contributions },
        faces([6]),
      ),
      'Bo contributes to the ritual (Song: a lullaby) and succeeds.',
      'Grub contributes to the ritual and fails.',
      'Ada tries to call Cy back and succeeds with 8 against 8 (1d20+2: 6 + 2 = 8), the DC being 10 - 3 for 1 successful contribution + 0 for 1 failed contribution + 1 for 1 earlier resurrection.',
      'Cy returns to life, unconscious for 10 minutes and with 1 level of exhaustion.',
    );
    says(
      rules.attemptResurrection(
        died(0, { failureIsFinal: true }).soul,
        { performer: { id: 'ada' } },
        ones,
      ),
      'Ada tries to call Cy back and fails with 1 against 10 (1d20: 1).',
      'Cy is now beyond recall.',
    );
  });
});

describe('describeEvent', () => {
  const death = (soul: string): RulesEvent => ({
    kind: 'character-died',
    soul,
    previousResurrections: 0,
  });

  it('takes names from an object or a function, and falls back on the id', () => {
    expect(describeEvent(death('cy'))).toBe('cy dies.');
    expect(describeEvent(death('cy'), { names: (id) => id.toUpperCase() })).toBe('CY dies.');
    expect(describeEvent(death('cy'), { names: () => null })).toBe('cy dies.');
    for (const id of ['__proto__', 'constructor', '<b>$&</b>'])
      expect(describeEvent(death(id), { names })).toBe(`${id} dies.`);
  });

  it('wants an event and names', () => {
    expectError(() => describeEvent(bad(null)), 'invalid', 'event');
    for (const kind of ['created', 'toString', ['soul-departed']])
      expectError(() => describeEvent(bad({ kind })), 'invalid', 'event.kind');
    expectError(
      () => describeEvent(death('cy'), { names: bad({ cy: {} }) }),
      'invalid',
      'options.names',
    );
    expectError(() => describeEvent(death('cy'), bad(names)), 'unknown-key', 'options.s');
  });
});
