/** A well-formed random call of every rule and look-up. A new one joins the laws by a line here. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { SHRINE_EFFECTS, testsDue } from '../../src';
import { rot, wolf } from '../support/curses';
import type { Call, World } from '../support/world';

export function chooser(seed: number) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const upTo = (most: number) => uniformInt(generator, 0, most);
  const oneOf = <T>(...options: T[]) => options[upTo(options.length - 1)] as T;
  const some = <T>(options: readonly T[], oneIn = 2) => options.filter(() => upTo(oneIn - 1) === 0);
  return { upTo, oneOf, some, flip: () => upTo(1) === 0 };
}

export type Chooser = ReturnType<typeof chooser>;

const PEOPLE = ['ada', 'cy', 'orc', '__proto__', 'constructor', '狼', '0#1'];

export function makers(world: World, { upTo, oneOf, some, flip }: Chooser) {
  const shrine = () => `@${upTo(2)}`;
  const creature = () =>
    oneOf<unknown>(oneOf(...PEOPLE), {
      id: oneOf(...PEOPLE),
      kinds: some(['undead', 'humanoid', 'animal']),
    });
  const check = () =>
    oneOf<object>(
      { passed: flip() },
      { total: upTo(20), dc: 10 },
      { roll: oneOf('d12', '2d6'), atMost: upTo(12), advantage: upTo(2) - 1 },
      {
        roll: oneOf('d20+2', '2d6', 'd8-d4', '3d6kh2', 'd4*3'),
        dc: upTo(15),
        advantage: upTo(2) - 1,
      },
    );
  const ownDice = () =>
    oneOf<object>(
      { bonus: upTo(10) - 8 },
      { bonus: upTo(6) - 3, advantage: upTo(2) - 1 },
      {
        check: oneOf<object>(
          { passed: flip() },
          { total: upTo(20) },
          { total: upTo(9), atMost: 5 },
        ),
      },
      {
        bonus: upTo(2),
        advantage: upTo(2) - 1,
        check: oneOf<object>({ roll: '2d8' }, { roll: 'd12', atMost: 6, step: 2 }),
      },
    );
  const crew = () => ({
    creator: { id: 'ada', training: oneOf(2, 60, 60) },
    helpers: [{ id: '__proto__', training: upTo(1) }],
    crowd: upTo(30),
  });
  const draft = () => ({
    id: `${upTo(2)}`,
    effects: some(SHRINE_EFFECTS, oneOf(3, 6, 30)).map(({ id, asks }) =>
      asks ? { id, choice: asks.options ? oneOf(...asks.options) : 'undead' } : id,
    ),
    durationBoost: upTo(4),
    ...crew(),
    observers: ['cy'],
    discountPercent: oneOf(0, 33),
    building: flip(),
    meta: oneOf<unknown>(null, { note: ['«ü»', 1.5] }),
  });
  const span = () => oneOf<object>({ turns: upTo(6) }, { hours: upTo(30) }, { days: upTo(7) });
  const slot = () => upTo(world.adventurer.slots.length - 1);
  const curse = () => oneOf(wolf, rot, { ...rot, id: '__proto__', name: 'Тлен' });
  const guide = () =>
    oneOf<object>({ kind: 'bond', name: 'Oath' }, { kind: 'boon', name: 'Luck', gift: 'Reroll' });
  const stir = () => ({
    ...ownDice(),
    ...oneOf<object>({}, { spreadTo: 'ask' }, { spreadTo: [slot()], alterTo: guide() }),
  });
  const exposure = () => ({
    curse: curse(),
    source: oneOf('land', 'fare', 'gift', 'being', 'hazard'),
    ...stir(),
  });
  const ritual = () => ({
    performer: { id: 'ada', ...ownDice() },
    contributions: some(PEOPLE, 5).map((by) => ({ by, skill: 'Song', check: check() })),
  });
  const level = () => [1 + upTo(8)];
  const onCurse = (more = {}) => ['@adventurer', { curse: curse().id, ...more }];
  const near = (more = {}) => ['@shrines', { creature: creature(), ...more }];
  const fallback = {
    shrine: '0',
    effect: 'e',
    effectName: 'E',
    creature: 'orc',
    kinds: [],
    test: 'dodge',
    onFailure: { kind: 'damage', type: 'impact', roll: '4d6' },
  };
  const ready = world.adventurer.status === 'playing';
  const room = world.soul.status === 'dead';

  const rules = {
    createShrine: () => [
      draft(),
      {
        halfDamage: oneOf('down', 'up', 'exact'),
        feastHarmsShrines: flip(),
        turnSeconds: oneOf(6, 10),
      },
    ],
    activateShrine: () => [
      shrine(),
      { present: some(PEOPLE, 3), nextMorning: { hours: 1 + upTo(23) } },
      '@dice',
    ],
    applyDamage: () => [
      shrine(),
      {
        type: oneOf('lethal', 'impact', 'spell', 'prayer'),
        amount: upTo(oneOf(20, 600)),
        within: '@shrines',
        meleeAttacker: creature(),
      },
    ],
    advanceShrine: () => [shrine(), span()],
    deactivateShrine: () => [shrine()],
    destroyShrine: () => [shrine()],
    setRole: () => [
      shrine(),
      { creature: creature(), role: oneOf('creator', 'observer', 'opponent') },
    ],
    updateShrine: () => [
      shrine(),
      {
        radius: 1 + upTo(200),
        houseRules: { monthDays: oneOf(28, 30), halfDamage: oneOf('up', 'exact') },
      },
    ],
    layToRest: () => near(),
    damageCreature: () =>
      near({ type: oneOf('lethal', 'impact'), amount: upTo(20), tags: ['fire'] }),
    takeTurn: () => [
      ...near({
        checks: [
          { test: 'courage', check: check() },
          { check: check() },
          { check: { passed: flip() } },
        ],
      }),
      '@dice',
    ],
    resolveTest: () => [
      '@shrines',
      { due: testsDue(world.shrines, { creature: 'orc' })[0] ?? fallback, check: check() },
      '@dice',
    ],
    takeShrineTurn: () => [
      shrine(),
      {
        target: creature(),
        spawn: oneOf('minor creature', 'swarming creature'),
        within: '@shrines',
      },
      '@dice',
    ],
    enterShrineArea: () => [...near({ intoBuilding: flip() }), '@dice'],
    dieNearShrines: () => [...near({ roseBefore: upTo(5) === 0 }), '@dice'],
    createAdventurer: () => [
      {
        id: oneOf(...PEOPLE),
        burden: upTo(12),
        mastery: 1 + upTo(4),
        guides: [
          { kind: 'curse', curse: curse(), dots: upTo(2) },
          oneOf(null, { ...guide(), dots: 2 }),
        ],
      },
      { slots: oneOf(2, 3), maxDots: oneOf(2, 3), takeover: oneOf('stack', 'replace') },
    ],
    stirCurse: () => ['@adventurer', exposure(), '@dice'],
    placeCurse: () => ['@adventurer', { slot: slot(), ...(flip() && { alterTo: guide() }) }],
    compelCurse: () => [
      ...onCurse({ cause: oneOf('compulsion', 'doomed-effort'), deedPool: upTo(5), ...stir() }),
      '@dice',
    ],
    drawStrength: () => ['@adventurer', { from: slot(), dots: oneOf(1, 1, 2), ...stir() }, '@dice'],
    gainStrength: () => ['@adventurer', { slot: slot(), deedPool: upTo(5) }],
    changeGuide: () => ['@adventurer', { slot: slot(), guide: oneOf(null, guide()) }],
    updateAdventurer: () => [
      '@adventurer',
      { burden: upTo(12), houseRules: { slots: 2 + upTo(1), takeover: oneOf('stack', 'replace') } },
    ],
    performRite: () => onCurse({ succeeded: flip() }),
    performDeed: () => onCurse(),
    manifestCurse: () => onCurse(),
    endManifestation: () => onCurse({ drivenOff: flip() }),
    castSpell: () => [
      { id: 'ada', health: upTo(4), origin: oneOf('research', 'instinct', 'gift') },
      {
        spell: {
          name: 'Mend',
          range: oneOf('Self', '30 ft.', 'Self (15-foot cone)'),
          level: upTo(4),
          purpose: oneOf('healing', 'other'),
        },
        targets: [
          { kind: 'self' },
          ...some(PEOPLE, 4).map((id) => ({
            kind: oneOf('creature', 'object', 'place'),
            id,
            touching: upTo(4) > 0,
          })),
        ],
        region: oneOf('ordinary', 'prohibited', 'hunted', 'hidden', 'wonders'),
      },
      {
        bloodDeed: oneOf('per-target', 'per-spell'),
        payLastPoint: flip(),
        areaReachesUntouched: flip(),
        maxSpellLevel: oneOf(null, 3),
      },
    ],
    createSoul: () => [
      { id: 'cy', previousResurrections: upTo(2), failedAttempts: upTo(2) },
      {
        failureIsFinal: upTo(3) === 0,
        failedContributionsLast: oneOf('ritual', 'death', 'ever'),
        failedAttemptsLast: oneOf('death', 'ever'),
      },
    ],
    attemptResurrection: () => ['@soul', ritual(), '@dice'],
    updateSoul: () => ['@soul', { failedAttempts: upTo(1), houseRules: { baseDC: 8 + upTo(4) } }],
    dieAgain: () => ['@soul'],
  };

  /** A maker gives null when the world is in no state for its call. */
  const lookUps = {
    activationTime: level,
    buildCost: level,
    buildTime: level,
    deactivationThreshold: level,
    destructionTime: level,
    typicalShrineForms: level,
    shrineDuration: () => [upTo(4)],
    buildCapacity: () => [crew()],
    planShrine: () => [draft()],
    figuresNeeded: () => [{ effects: draft().effects }],
    roleOf: () => [shrine(), { creature: creature() }],
    inShrineArea: () => [shrine(), { distance: upTo(200) }],
    testsDue: () => near(),
    modifiersFor: () => near({ magicTypes: some(['undead', 'fire']) }),
    lingeringEffects: () => near(),
    siegeOdds: () =>
      world.shrines[0]?.status === 'active'
        ? ['@0', { type: 'lethal', damage: 'd4+300', toHit: check() }, 3]
        : null,
    burdenDifficulty: () => ['@adventurer'],
    cursesOf: () => ['@adventurer'],
    slotsOf: () => ['@adventurer'],
    legalSlots: () => ['@adventurer', { curse: curse() }],
    curseOdds: () => (ready ? ['@adventurer', exposure(), 4] : null),
    reactionToMagic: () => [
      { region: oneOf('hidden', 'wonders'), purpose: oneOf('divination', 'other') },
    ],
    resurrectionDC: () => [
      { successfulContributions: upTo(3), failedAttempts: upTo(3) },
      { perSuccessfulContribution: -upTo(3) || 0 },
    ],
    explainResurrectionDC: () => ['@soul', { successfulContributions: upTo(2) }],
    resurrectionOdds: () =>
      room ? ['@soul', { ...ritual(), contributions: [{ by: 'bo', check: check() }] }] : null,
    bestContributions: () =>
      room ? ['@soul', { ...ritual(), contributions: [{ by: 'bo', check: check() }] }] : null,
    contributionOdds: () =>
      room ? ['@soul', { performer: { id: 'ada' } }, { by: 'bo', check: check() }] : null,
    formatTimeSpan: () => [span()],
    roll: () => [oneOf('4d6+2', 'd%-d4'), '@dice'],
  };
  return { rules, lookUps };
}

/** Three moves in four change the world. Those that start afresh are rarer, so that stories get long. */
export function randomCall(world: World, choose: Chooser): Call {
  const { rules, lookUps } = makers(world, choose);
  for (;;) {
    const [call, make] = choose.oneOf(
      ...Object.entries<() => unknown[] | null>(choose.upTo(3) ? rules : lookUps),
    );
    const ends =
      /^(create|destroy|deactivate|performDeed)/.test(call) &&
      !(call === 'createAdventurer' && world.adventurer.status === 'lost');
    const args = ends && choose.flip() ? null : make();
    if (args) return { call, args };
  }
}
