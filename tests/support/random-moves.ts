/** A well-formed random move of every kind. A new kind joins the laws and the fuzzers by a line here. */
import {
  createAdventurer,
  createSoul,
  SHRINE_EFFECTS,
  type Aid,
  type Attack,
  type Consequence,
  type StartingGuide,
  type Trait,
  type Trial,
  type ShrineEffect,
  type ShrineWork,
  type Tactic,
  type Campaign,
  type Move,
  type MoveFields,
} from '../../src';
import type { Chooser } from '../laws/calls';
import { fangs, glory, rot, wolf } from './curses';
import { active } from './shrines';

export const PEOPLE = ['ada', 'bo', '__proto__', '狼'];

export function moveMakers(
  campaign: Campaign,
  { upTo, oneOf, some, flip }: Chooser,
): { [Kind in keyof MoveFields]: () => MoveFields[Kind] } {
  const anyone = () =>
    upTo(5) && campaign.creatures.length > 0
      ? oneOf(...campaign.creatures.slice(0, 6)).id
      : oneOf(...PEOPLE);
  const who = () => ({ creature: anyone() });
  /** One of whom this holds, if there is any, so that moves which need much are played too. */
  const such = (holds: (creature: Campaign['creatures'][number]) => unknown) => ({
    creature: campaign.creatures.find(holds)?.id ?? anyone(),
  });
  const where = () => ({ shrine: oneOf('s', 't') });
  const maybe = <T extends object>(fields: T) => (flip() ? fields : {});
  const under = () => ({ roll: oneOf('d12', '2d6'), atMost: upTo(12), step: 1 + upTo(1) });
  const check = () =>
    oneOf(
      { passed: flip() },
      { ...under(), advantage: upTo(2) - 1 },
      { total: upTo(20), dc: 10 },
      { roll: oneOf('d20+2', '2d6', 'd8+d4', '3d6kh2'), dc: upTo(15), advantage: upTo(2) - 1 },
    );
  const checks = () => [
    ...some([{ test: oneOf('courage', 'courage', 'burden', 'resurrection'), check: check() }]),
    { check: { roll: 'd20', ...(upTo(9) && { dc: 6 + upTo(8) }) } },
  ];
  const amount = () => oneOf<number | string>(upTo(12), '1d6', '2d4+1', 'd4*3', 'd6-d4');
  const blow = () => ({
    ...maybe({ by: anyone() }),
    ...maybe({ melee: flip() }),
    ...maybe({ toHit: check() }),
    damage: amount(),
  });
  const effects = () => [
    ...some(SHRINE_EFFECTS, oneOf(4, 8)).map(({ id, asks }) =>
      asks ? { id, choice: asks.options ? oneOf(...asks.options) : 'undead' } : id,
    ),
    ...some([homebrew()], 3),
  ];
  const homebrew = (): ShrineEffect => ({
    id: 'brew',
    name: 'Brew',
    level: 1,
    mechanics: [
      ...traits().map((trait) => ({ ...trait, reach: 'everyone' as const })),
      ...some([{ kind: 'rising', reach: 'everyone', turns: 'd6', humanoidsAs: 'zombie' } as const]),
      {
        ...oneOf<{ kind: 'retaliation' } | { kind: 'test'; reach: 'everyone'; only?: string }>(
          { kind: 'retaliation' },
          { kind: 'test', reach: 'everyone', ...maybe({ only: 'undead' }) },
        ),
        ...maybe({ test: 'dodge', half: flip() }),
        onFailure: [consequence(), ...some([consequence()])],
      },
    ],
  });
  const curse = () => oneOf(wolf, rot);
  const onCurse = () => ({ ...who(), curse: curse().id });
  const stir = () => ({
    ...(upTo(5)
      ? { bonus: upTo(6) - 3, advantage: upTo(2) - 1, ...(!upTo(3) && { check: under() }) }
      : { check: oneOf({ passed: flip() }, { total: upTo(20) }) }),
    ...oneOf({}, { spreadTo: 'ask' as const }, { spreadTo: [upTo(2)], alterTo: glory }),
  });
  const picks = () => ({
    ...where(),
    ...maybe({ spawn: 'swarming creature' }),
    ...maybe({ target: anyone(), damage: amount(), ...maybe({ dc: 12 }) }),
  });
  const guides = () => [
    { kind: 'curse', curse: curse(), dots: upTo(2) } as const,
    oneOf<StartingGuide | null>(
      null,
      { ...glory, dots: 2 },
      { ...fangs, dots: 2, traits: traits(), turns: upTo(2) },
    ),
  ];
  const side = () => oneOf('party', 'foes', 'Foes');
  const anything = () => (upTo(3) ? anyone() : where().shrine);
  const consequence = () =>
    oneOf<Consequence>(
      { kind: 'damage', roll: 'd4', type: oneOf('lethal', 'impact'), ...maybe({ tags: ['Fire'] }) },
      { kind: 'heal', roll: 'd4', ...maybe({ points: 'stun' as const }) },
      { kind: 'condition', condition: oneOf('feared', 'Prone'), ...maybe({ turns: upTo(2) }) },
      ...some([{ kind: 'stir', curse: 'rot' } as const], 3),
    );
  const trial = (): Trial => ({
    kind: 'test',
    test: 'dodge',
    dc: 11,
    onFailure: [consequence(), ...some([consequence()])],
    half: flip(),
  });
  const traits = () =>
    some<Trait>(
      [
        { kind: 'gain', points: 'health', roll: oneOf<number | string>(1, 'd2') },
        { kind: 'modifier', stat: 'damage-taken', value: oneOf(0, 0.5, 2), of: 'fire' },
        {
          kind: 'modifier',
          stat: oneOf('hit-dc', 'attack-bonus', 'damage-bonus', 'test-bonus'),
          value: 2,
        },
        { kind: 'modifier', stat: 'exposed' },
        { kind: 'modifier', stat: 'cannot', of: oneOf('act', 'attack', 'cast', 'aid', 'flee') },
      ],
      3,
    );
  const aids = (): Aid[] => [
    { name: 'Salve', kind: oneOf('spell', 'deed'), gives: [consequence()], ...maybe({ uses: 1 }) },
  ];
  const attacks = () =>
    ['Claw', ...some(['Spit'])].map((name): Attack => ({
      name,
      kind: oneOf('melee', 'melee', 'ranged', 'spell'),
      ...maybe({ toHit: 'd20+3' }),
      damage: amount(),
      type: oneOf('lethal', 'lethal', 'stun'),
      ...maybe({ times: 1 + upTo(2) }),
      ...(!upTo(3) && { curse: curse() }),
      ...(!upTo(2) && {
        tags: [oneOf('fire', 'prayer')],
        onHit: [oneOf<Consequence | Trial>(consequence(), trial())],
      }),
      ...(!upTo(2) && oneOf({ uses: 1 }, { recharge: 5 }, { targets: 2 })),
      ...(name === 'Spit' && maybe({ followedBy: ['claw'] })),
    }));
  const tactics = () =>
    some<Tactic>(
      [
        { if: [{ healthAtMost: 3 }], kind: 'flee' },
        { if: [{ condition: 'feared' }], kind: 'wait' },
        {
          if: [{ roundAtMost: 2 }],
          kind: 'aid',
          target: oneOf('wounded' as const, 'self' as const),
        },
        { if: [{ side: 'foes', aliveAtLeast: 2 }], kind: 'attack', target: 'random', with: 'claw' },
        { kind: 'attack', target: oneOf('strongest', 'shrine', { id: 's' }) },
      ],
      3,
    );
  const figures = () => ({
    ...(upTo(9) && { hitDC: 8 + upTo(6) }),
    attacks: attacks(),
    ...maybe({ aids: aids() }),
    ...(!upTo(3) && { traits: traits() }),
    ...maybe({ initiative: oneOf<number | string>(upTo(3), 'd4-1') }),
    ...maybe({ zeroHealth: oneOf('dies' as const, 'down' as const) }),
  });
  const shrineFigures = () => ({
    ...maybe({ side: side(), name: 'The <i>Well' }),
    ...maybe({ dc: 11, hitDC: 5 }),
    ...(!upTo(5) && { away: flip() }),
    ...maybe({ bolt: { damage: amount() } }),
    ...(upTo(3) && { curse: rot }),
    ...(!upTo(3) && { opposedBy: ['fire'], spawns: 'swarming creature' }),
    ...(upTo(3) && { brings: { health: 4, checks: checks(), tactics: tactics(), ...figures() } }),
  });
  const build = () => ({
    id: where().shrine,
    effects: effects(),
    durationBoost: upTo(4),
    creator: { id: anyone(), training: oneOf(2, 99, 99) },
    building: flip(),
    ...maybe({ within: campaign.shrines.map(({ id }) => id), meta: 'META' }),
    ...shrineFigures(),
  });
  const helper = () => {
    const dead = campaign.creatures.find(({ status }) => status === 'dead');
    return {
      creature: dead?.id ?? anyone(),
      by: (flip() && dead?.contributions[0]?.by) || oneOf('x', anyone()),
    };
  };
  return {
    'add-creature': () => ({
      ...(upTo(4) && { side: side(), ...figures(), ...maybe({ tactics: tactics() }) }),
      ...(!upTo(7) && { away: true }),
      creature: oneOf(...PEOPLE),
      kinds: some(['undead', 'humanoid', 'animal'], 3),
      ...(upTo(4) && { health: 1 + upTo(25) }),
      ...maybe({ stun: upTo(9), name: '<b>N' }),
      ...(!upTo(9) && { count: 1 + upTo(2) }),
      ...(upTo(6) && { checks: checks() }),
      ...maybe({ meta: { note: 'META' } }),
    }),
    'update-creature': () => ({
      ...who(),
      ...maybe({ health: upTo(9) }),
      ...maybe({ maxHealth: 10 + upTo(9) }),
      ...maybe({ conditions: some(['feared', 'prone']) }),
      ...(!upTo(3) && { status: 'alive' }),
      ...oneOf(
        {},
        { side: side(), hitDC: 10 },
        { clear: ['side' as const] },
        { away: flip() },
        { tactics: [{ kind: 'draw' as const, from: 0, dots: 1 }] },
      ),
      ...maybe({ checks: checks() }),
    }),
    'remove-creature': who,
    harm: () => ({
      ...who(),
      ...blow(),
      type: oneOf('lethal', 'lethal', 'stun'),
      ...maybe({ spell: flip() }),
      ...(!upTo(3) && { curse: curse() }),
    }),
    heal: () => ({ ...who(), amount: amount(), ...maybe({ points: 'stun' as const }) }),
    rest: () => ({
      ...who(),
      ...maybe({ health: amount() }),
      ...maybe({ stun: amount(), exhaustion: 1 }),
    }),
    die: who,
    'build-shrine': build,
    'begin-task': () => ({
      task: oneOf<ShrineWork>(
        { kind: 'build-shrine', ...build() },
        { kind: 'activate-shrine', ...where() },
        { kind: 'destroy-shrine', ...where() },
      ),
      ...maybe({ by: anyone() }),
      takes: oneOf({ turns: 2 }, { months: 1 }, { years: 1 }, { years: 1, turns: 1 }),
    }),
    'abandon-task': () =>
      oneOf<object>(where(), { shrine: campaign.tasks[0]?.shrine ?? 's' }, { by: anyone() }, {}),
    attack: () => ({
      by: anyone(),
      target: upTo(4) ? anything() : [...new Set([anyone(), anything()])],
      ...maybe({ with: 'Claw' }),
    }),
    aid: () => ({ by: such(({ aids }) => aids[0]).creature, target: anyone() }),
    flee: who,
    act: who,
    'begin-fight': () => maybe({ at: some(campaign.shrines.map(({ id }) => id)) }),
    'play-round': () => oneOf({}, {}, { until: [anyone()] }, { shrines: [picks()] }),
    'end-fight': () => maybe({ clear: [side()] }),
    reveal: () => ({ ...oneOf<object>(who(), where()), ...maybe({ keep: 'figures' as const }) }),
    'set-land': () => ({
      ...maybe({ name: 'Mire' }),
      ...maybe({ curse: curse() }),
      ...maybe({ region: 'hunted' as const }),
    }),
    'offer-contribution': () => ({
      ...helper(),
      description: 'I sing',
      ...maybe({ skill: 'Song' }),
    }),
    'decline-contribution': helper,
    'judge-contribution': () => ({ ...helper(), check: check() }),
    'activate-shrine': where,
    'deactivate-shrine': where,
    'destroy-shrine': where,
    'strike-shrine': () => ({
      ...where(),
      ...blow(),
      ...(upTo(8) === 0 && { damage: 900 }),
      type: oneOf('lethal', 'impact', 'spell', 'prayer'),
      ...maybe({ checks: checks() }),
    }),
    'set-role': () => ({ ...where(), ...who(), role: oneOf('creator', 'observer', 'opponent') }),
    'update-shrine': () => ({
      ...where(),
      ...maybe({ damage: upTo(40) }),
      ...maybe({ within: [] }),
      ...maybe(shrineFigures()),
      houseRules: { halfDamage: oneOf('down', 'up', 'exact') },
    }),
    'remove-shrine': where,
    enter: () => ({ ...who(), ...where(), ...maybe({ intoBuilding: flip() }) }),
    leave: () => ({ ...who(), ...where() }),
    'take-turn': () => ({ ...who(), ...maybe({ checks: checks() }) }),
    'take-shrine-turn': picks,
    'end-round': () => maybe({ shrines: [picks()] }),
    'pass-time': () => ({
      span: oneOf(
        { turns: upTo(6) },
        { minutes: 10 },
        { hours: upTo(30) },
        { days: upTo(3) },
        { seconds: campaign.tasks[0]?.secondsLeft ?? 1, turns: upTo(2) },
      ),
    }),
    'make-adventurer': () => ({
      ...who(),
      burden: upTo(8),
      mastery: 1 + upTo(4),
      ...maybe({ defense: upTo(4), spreadTo: [2, upTo(1)] }),
      guides: guides(),
    }),
    'update-adventurer': () => ({ ...who(), burden: upTo(8), ...maybe({ meta: 'META' }) }),
    'stir-curse': () => ({ ...who(), curse: curse(), source: oneOf('land', 'being'), ...stir() }),
    'place-curse': () => ({ ...who(), slot: upTo(2) }),
    'compel-curse': () => ({
      ...onCurse(),
      cause: oneOf('compulsion', 'doomed-effort'),
      ...stir(),
    }),
    'gain-strength': () => ({ ...who(), slot: upTo(2) }),
    'draw-strength': () => ({
      ...such(({ adventurer, status }) => adventurer && status === 'alive'),
      from: upTo(2),
      dots: oneOf(1, 1, 2),
      ...maybe(stir()),
    }),
    'change-guide': () => ({ ...who(), slot: upTo(2), guide: oneOf(null, glory) }),
    'perform-rite': () => ({ ...onCurse(), succeeded: flip() }),
    'perform-deed': () => ({ ...onCurse(), ...such(({ adventurer }) => adventurer?.curses[0]) }),
    'manifest-curse': () => ({ ...onCurse(), ...such(({ adventurer }) => adventurer?.curses[0]) }),
    'end-manifestation': () => ({
      ...onCurse(),
      ...such(({ adventurer }) => adventurer?.manifested[0]),
      drivenOff: flip(),
    }),
    'spend-deeds': () => ({ ...maybe({ by: anyone() }), deeds: 1 + upTo(1) }),
    'reset-deeds': () => maybe({ deeds: upTo(3) }),
    'cast-spell': () => ({
      by: anyone(),
      spell: { name: 'Mend', range: oneOf('Self', '30 ft.'), level: 2 },
      targets: [{ kind: 'creature', id: anyone(), touching: upTo(4) > 0 }],
      ...maybe({ region: 'wonders' as const, origin: 'gift' as const }),
    }),
    resurrect: () => ({
      ...who(),
      performer: {
        id: oneOf('priest', anyone()),
        advantage: upTo(1),
        ...maybe({ check: under() }),
      },
      contributions: some(['x', anyone()], 3).map((by) => ({ by, check: check() })),
    }),
    'lay-to-rest': () => ({
      creature: campaign.shrines.flatMap(({ corpses }) => corpses)[0]?.creature ?? anyone(),
    }),
    'update-soul': () => ({ ...who(), failedAttempts: upTo(1), ...maybe({ meta: 'META' }) }),
    'import-shrine': () => ({ state: active(['unlife', 'fear'], { id: where().shrine }) }),
    'import-adventurer': () => ({
      state: createAdventurer({ id: oneOf(...PEOPLE), guides: guides() }).adventurer,
    }),
    'import-soul': () => ({ state: createSoul({ id: oneOf(...PEOPLE) }).soul }),
    'set-house-rules': () =>
      oneOf(
        { ledger: { zeroHealth: oneOf('dies', 'down'), firstMorning: 1 + upTo(80_000) } },
        {
          ledger: {
            naturals: oneOf('plain', 'decide', 'double'),
            conditions: { prone: traits(), ...maybe({ feared: [], frenzy: [] }) },
          },
        },
        { shrines: { turnSeconds: oneOf(6, 10) } },
        { curses: { takeover: oneOf('stack', 'replace') } },
        { resurrection: { failureIsFinal: upTo(3) === 0 } },
      ),
  };
}

const COMMON = [
  'take-turn',
  'take-turn',
  'enter',
  'enter',
  'strike-shrine',
  'harm',
  'end-round',
  'attack',
  'aid',
  'play-round',
  'offer-contribution',
  'begin-task',
  'pass-time',
  'activate-shrine',
  'add-creature',
  'resurrect',
  'stir-curse',
  'place-curse',
] as const;

/** Half the moves are those of a fight, so that stories get somewhere. */
export function randomMove(campaign: Campaign, choose: Chooser): Move {
  const makers = moveMakers(campaign, choose);
  // A corpse seldom stirs, and not for long.
  if (campaign.shrines.some(({ corpses }) => corpses.length > 0) && !choose.upTo(3))
    return { kind: 'lay-to-rest', ...makers['lay-to-rest']() } as Move;
  const kind = choose.oneOf(
    ...(choose.flip() ? COMMON : (Object.keys(makers) as (keyof MoveFields)[])),
  );
  return { kind, ...makers[kind]() } as Move;
}
