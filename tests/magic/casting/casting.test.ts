import { describe, expect, it } from 'vitest';
import {
  castSpell,
  effectiveRange,
  reactionToMagic,
  unwrap,
  type MagicHouseRules,
  type Spell,
  type SpellTarget,
} from '../../../src';
import { bad, expectError, expectRefusal } from '../../support/expect';

describe('effectiveRange', () => {
  const SELF = [
    '15-foot cone',
    '30-foot emanation',
    '60-foot line',
    '10-foot aura',
    'Cone, 15 ft.',
    '60 ft. cone-shaped burst',
    'Self (30-foot radius',
    'you',
    'Personnelle',
    'Selbst',
    'Personnelle (cône de 4,50 mètres)',
    'Selbst (9 m Kegel)',
    'Self; see text',
    'personal or 15-foot cone',
    'self',
    'Self',
    ' PERSONAL ',
    'Self.',
    'Self (15-foot cone)',
    'Self (10‑foot‑radius sphere)',
    'self(5 miles)',
    'Self; 30 ft. line',
    'Self / 9 m radius',
    'Personal (cone, 60 ft.)',
    'Self ( line )',
    'Self (15’ cube)',
    'Caster',
    'Personnel',
    'Persönlich',
    'Cone',
    "Personnelle (cône d'4,50 mètres)",
  ];
  const TOUCH = [
    'touch or 30 feet',
    '60 ft.; see text',
    '30 feet (burst only)',
    'personal and touch',
    'planetary',
    'up to 1 mile',
    '18 mètres',
    'Contact',
    'Berührung',
    'BERUEHRUNG',
    '20-foot burst',
    '120 feet (15-foot cone)',
    '18 Meter',
    '６０ feet',
    'touch',
    'Touch',
    '60 ft.',
    '60ft',
    '120\u00a0 feet',
    '1 mile',
    '18 m',
    '1,5 m',
    '1.5 km',
    '1,000 feet',
    "30'",
    '30/120 ft',
    '10 yds',
    '6 squares',
    '3 metres',
    '5 inches',
    '2 hexes',
    '0 ft.',
    '500+ miles',
    'Sight',
    'Line of sight',
    'Unlimited',
    'Special',
    'See text',
    '30 feet (10-foot radius)',
    'Close (25 ft. + 5 ft./2 levels)',
    '10 yards/level',
    '40 ft. + 10 ft. per level',
    'Personal or touch',
    '3 m par niveau',
    '3 m pro Stufen',
    '6 in',
    '1 inch',
    '1 yard',
    '2 mi',
    '3 miles',
    '1 metre',
    '2 sq',
    '1 square',
    '1 hex',
    '1 pace',
    '1 league',
    '1 pied',
    '1 case',
    '30 Fuß',
    '1 Meile',
    '1 Schritt',
    '1 Feld',
    '2 Felder',
    'Sicht',
    'Touched',
    'Radius',
    'Close 25 ft. + 5 ft.',
    "Rayon d'3 m",
  ];
  const UNKNOWN = [
    'Soi-même',
    'Selfish',
    'Self (or touch)',
    'myself',
    '60',
    '60 furlongs',
    '5 minutes',
    'touchy',
    'Touch (a) (b)',
    'Special (self)',
    '0 ft. (Personal)',
    'See text twice',
    'Touch per',
    'Self touch',
    'Self (15-foot cone) touch',
    'Touch self',
    'Touch sight',
    'Touch sight 5 ft.',
    'Close 25 ft. touch',
    'Touch or self touch',
    'Far off per level',
  ];

  it.each(SELF)('reads %j as self', (range) => expect(effectiveRange(range)).toBe('self'));
  it.each(TOUCH)('reads %j as touch', (range) => expect(effectiveRange(range)).toBe('touch'));
  it.each(UNKNOWN)('does not guess at %j', (range) =>
    expectError(() => effectiveRange(range), 'invalid', 'range', range, '"Self", "Personal"'),
  );

  it('wants short text', () => {
    expectError(() => effectiveRange(bad(60)), 'invalid', 'range');
    expectError(() => effectiveRange('1'.repeat(201)), 'limit', 'range');
  });
});

describe('castSpell', () => {
  const mend: Spell = { name: 'Mend', range: '30 feet' };
  const cone: Spell = { name: 'Flames', range: 'Self (15-foot cone)' };
  const self = { kind: 'self' } as const;
  const on = (id: string, touching = true, kind: 'creature' | 'object' | 'place' = 'creature') => ({
    kind,
    id,
    touching,
  });
  const cast = (
    spell: Spell,
    targets: SpellTarget[],
    houseRules: Partial<MagicHouseRules> = {},
    health = 7,
  ) => castSpell({ id: 'ada', health }, { spell, targets }, houseRules);
  const paid = (...args: Parameters<typeof cast>) => unwrap(cast(...args)).bloodPaid;

  it('charges a blood deed for another creature or an object', () => {
    expect(cast(mend, [on('bo')])).toEqual({
      kind: 'cast',
      caster: { id: 'ada', health: 6 },
      bloodPaid: 1,
      reaction: null,
      events: [
        {
          kind: 'spell-cast',
          caster: 'ada',
          origin: null,
          spell: 'Mend',
          onSelf: false,
          targets: ['bo'],
          bloodPaid: 1,
          health: 6,
        },
      ],
    });
    expect(paid(mend, [on('ada', true, 'object')])).toBe(1);
  });

  it('M1: charges for each target, or once by house rule, and never for oneself', () => {
    const three = [on('bo'), self, on('bo', true, 'object')];
    expect(unwrap(cast(mend, three)).events).toMatchObject([
      { bloodPaid: 2, onSelf: true, ruling: 'M1' },
    ]);
    expect([
      paid(mend, three, { bloodDeed: 'per-spell' }),
      paid(mend, [self], { bloodDeed: 'per-spell' }),
      paid(mend, [on('ada', false)], {}, 0),
    ]).toEqual([1, 0, 0]);
    expectRefusal(cast(mend, [on('bo'), on('cy', false)]), 'not-touching', { targets: ['cy'] });
    expectError(() => cast(mend, [on('bo'), on('bo')]), 'conflict', 'input.targets');
    expectError(() => cast(mend, []), 'invalid', 'input.targets');
  });

  it('M2: may be paid down to 0, unless a house rule keeps the last point', () => {
    const two = [on('bo'), on('cy')];
    expect(unwrap(cast(mend, two, {}, 2)).caster.health).toBe(0);
    expectRefusal(cast(mend, two, {}, 1), 'too-little-health', { required: 2, available: 1 });
    expectRefusal(cast(mend, two, { payLastPoint: false }, 2), 'too-little-health', {
      required: 2,
      available: 1,
    });
    expect([
      paid(mend, two, { payLastPoint: false }, 3),
      paid(mend, [self], { payLastPoint: false }, 0),
    ]).toEqual([2, 0]);
  });

  it('M3: keeps a self-range spell to oneself, but for its area, whose targets are like any other', () => {
    const shield = { name: 'Shield', range: 'Self' };
    expectRefusal(cast(shield, [on('bo')]), 'self-only');
    expectRefusal(cast({ ...cone, area: false }, [on('bo')]), 'self-only');
    expect([
      paid(shield, [self]),
      paid({ ...shield, area: true }, [on('bo')]),
      paid(mend, [on('hilltop', true, 'place')]),
    ]).toEqual([0, 1, 1]);
    expect(unwrap(cast(cone, [on('bo'), on('cy')])).events).toMatchObject([
      { bloodPaid: 2, ruling: 'M3' },
    ]);
    expect(unwrap(cast(cone, [self])).events[0]).not.toHaveProperty('ruling');
    expectRefusal(cast(cone, [on('bo', false)]), 'not-touching', { targets: ['bo'] });
  });

  it('M3: lets the area reach them untouched for 1 health, by house rule', () => {
    const far = [on('bo', false), on('cy', false)];
    expect(paid(cone, far, { areaReachesUntouched: true })).toBe(1);
    expect(cast({ ...mend, area: true }, far, { areaReachesUntouched: true })).toMatchObject({
      code: 'not-touching',
    });
  });

  it('M4: enforces a highest level only when the table sets one', () => {
    expect([
      paid({ ...mend, level: 9 }, [self]),
      paid({ ...mend, level: 3 }, [self], { maxSpellLevel: 3 }),
    ]).toEqual([0, 0]);
    expectRefusal(cast({ ...mend, level: 4 }, [self], { maxSpellLevel: 3 }), 'spell-too-high');
    expectError(() => cast(mend, [self], { maxSpellLevel: 3 }), 'invalid', 'input.spell.level');
    expectError(
      () => cast(mend, [self], { maxSpellLevel: -1 }),
      'invalid',
      'houseRules.maxSpellLevel',
    );
  });

  it.each(['research', 'instinct', 'gift'] as const)(
    'keeps and reports the origin %s',
    (origin) => {
      expect(
        castSpell({ id: 'ada', health: 1, origin }, { spell: mend, targets: [self] }),
      ).toMatchObject({ caster: { origin }, events: [{ origin }] });
    },
  );

  it('M5: is never stopped by the law, and reports the reaction', () => {
    const castIn = (region: 'hunted' | 'wonders' | 'ordinary', spell = mend) =>
      unwrap(castSpell({ id: 'ada', health: 1 }, { spell, targets: [self], region }));
    const seen = { kind: 'magic-witnessed', caster: 'ada' };
    expect([castIn('hunted').reaction, castIn('hunted').events[1]]).toEqual([
      'hunted',
      { ...seen, region: 'hunted', reaction: 'hunted' },
    ]);
    expect(castIn('ordinary').events[1]).toEqual({
      ...seen,
      region: 'ordinary',
      reaction: 'rejected',
    });
    expect(castIn('wonders').events[1]).toEqual({
      ...seen,
      region: 'wonders',
      reaction: 'rejected',
      ruling: 'M5',
    });
    expect(castIn('wonders', { ...mend, purpose: 'healing' }).events[1]).toEqual({
      ...seen,
      region: 'wonders',
      reaction: 'revered',
    });
  });
});

it.each([
  ['ordinary', 'rejected', 'rejected'],
  ['prohibited', 'prosecuted', 'prosecuted'],
  ['restricted', 'prosecuted', 'prosecuted'],
  ['hunted', 'hunted', 'hunted'],
  ['hidden', 'secret', 'secret'],
  ['wonders', 'revered', 'rejected'],
] as const)(
  'M5: in a region that is %s, healing and divination are %s, and other magic %s',
  (region, gentle, other) => {
    expect(
      (['healing', 'divination', 'other'] as const).map((purpose) =>
        reactionToMagic({ region, purpose }),
      ),
    ).toEqual([gentle, gentle, other]);
  },
);

it('M3: a cone is an area around the caster, whose targets are paid for', () => {
  const spell = { name: 'Breath', range: '15-foot cone' };
  const targets = [{ kind: 'creature', id: 'bo', touching: false }] as const;
  expect(
    castSpell({ id: 'ada', health: 3 }, { spell, targets }, { areaReachesUntouched: true }),
  ).toMatchObject({ bloodPaid: 1 });
});
