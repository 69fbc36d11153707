/** Damaged input. Each case must give a right result, a refusal or a RulesError, and nothing else. */
import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import * as rules from '../../src';
import { argsOf, invoke, newWorld, worldAfter, type World } from '../support/world';
import { assertPlainJson, deepFreeze } from './laws';
import { chooser, randomCall, type Chooser } from './calls';

const cycle: unknown[] = [];
cycle.push(cycle);

const JUNK: unknown[] = [
  ...[
    undefined,
    null,
    true,
    false,
    0,
    -0,
    1,
    2,
    -1,
    0.5,
    21,
    1000,
    1e6,
    1e15,
    2 ** 53,
    NaN,
    Infinity,
    1n,
  ],
  ...[
    '',
    ' ',
    '1',
    'ASK',
    'Lethal',
    '__proto__',
    '$choice',
    '\ud800',
    '<b>',
    '1d6',
    '99d99',
    'x'.repeat(3000),
  ],
  ...[
    [],
    [null],
    [[]],
    new Array(2),
    {},
    { kind: 'bond' },
    { length: 1 },
    Object.create(null),
    JSON.parse('{"__proto__":1}'),
    cycle,
  ],
  ...[new Map(), new Date(0), () => 1, Symbol('junk')],
];

/** A copy with one part replaced, dropped, doubled or added to. `spare` shields a part from it. */
export function damage(
  value: unknown,
  choose: Chooser,
  spare: (part: unknown) => boolean = () => false,
): unknown {
  if (
    typeof value !== 'object' ||
    value === null ||
    JUNK.includes(value) ||
    spare(value) ||
    choose.upTo(9) === 0
  ) {
    return typeof value === 'number' && choose.flip()
      ? value + choose.oneOf(-1, 1)
      : choose.oneOf(...JUNK);
  }
  const entries = Object.entries(value);
  const [key, part] = choose.oneOf(...entries) ?? ['0', null];
  const how = choose.upTo(9);
  const changed =
    how === 0
      ? entries.filter(([other]) => other !== key)
      : how === 1
        ? [...entries, [`${key}s`, part]]
        : entries.map(([other, old]) => [other, other === key ? damage(part, choose, spare) : old]);
  return Array.isArray(value) ? changed.map(([, item]) => item) : Object.fromEntries(changed);
}

/** The call's result, or undefined if it threw a RulesError. */
export function attempt<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof rules.RulesError)) throw error;
    assert.ok(error.path && !error.message.includes('undefined'), error.message);
    return undefined;
  }
}

const scramble = (choose: Chooser, most: number, pieces: string[]) =>
  Array.from({ length: choose.upTo(most) }, () => choose.oneOf(...pieces)).join('');

/** The total of some notation with every die at its highest, by pattern, or undefined if it is none or is past a limit. */
function highestByPattern(typed: string): number | undefined {
  const text = typed
    .replace(/[１-９ｄ＋]/g, (wide) => wide.normalize('NFKC'))
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/w/g, 'd')
    .replace(/d\s*%/g, 'd100 ')
    .replace(/\s+/g, ' ');
  const label = String.raw`(?: ?\[fire\])*`;
  const group = String.raw`(?<count>\d*) ?d ?(?<sides>\d+)(?: ?(?<how>kh|kl|k|dl|dh) ?(?<named>\d*))?${label}`;
  const forms = [
    String.raw`(?<times>\d+) ?[*×] ?${group}${label}`,
    String.raw`${group}(?: ?[*×x] ?(?<times>\d+))?${label}`,
    String.raw`(?<flat>\d+)(?: ?[*×x] ?(?<times>\d+))?${label}`,
  ].map((form) => new RegExp(`^ ?(?<sign>[-+]?) ?${form} ?(?<next>[-+]|$)`));
  let [total, dice, modifier, rest, operator] = [0, 0, 0, text, '+'];
  while (operator) {
    const match = forms.map((form) => form.exec(rest)).find(Boolean);
    if (!match?.groups) return undefined;
    const { sign, count, sides, how, named, times = '1', flat, next = '' } = match.groups;
    const signed = (sign === '-') === (operator === '-') ? 1 : -1;
    [rest, operator] = [rest.slice(match[0].length), next];
    if (flat) {
      if (Number(flat) * Number(times) > 1e6) return undefined;
      modifier += signed * Number(flat) * Number(times);
      continue;
    }
    const rolled = Number(count || 1);
    const kept = !how ? rolled : how[0] === 'k' ? Number(named || 1) : rolled - Number(named || 1);
    if (rolled > 0 && (kept < 1 || kept > rolled)) return undefined;
    if ([sides, times].some((figure) => Number(figure) < 1 || Number(figure) > 1e6))
      return undefined;
    if (rolled > 0) total += signed * kept * Number(sides) * Number(times);
    dice += rolled;
  }
  return dice > 1000 || Math.abs(modifier) > 1e6 ? undefined : total + modifier;
}

const LOADERS = {
  shrine: rules.loadShrine,
  adventurer: rules.loadAdventurer,
  soul: rules.loadSoul,
};
const isState = (part: unknown) => Object.hasOwn(Object(part), 'format');

/** Whatever state a rule returns, its loader opens. */
function assertSound(result: unknown) {
  assertPlainJson(result);
  const { shrines = [], ...others } = Object(result);
  for (const state of [...shrines, ...Object.values(others)].filter(isState)) {
    assert.deepStrictEqual(LOADERS[state.type as 'soul'](state), {
      kind: 'loaded',
      [state.type]: state,
    });
  }
}

function playOn(world: World, choose: Chooser) {
  const move = randomCall(world, choose);
  const result = attempt(() => invoke(rules, move.call, argsOf(move, world, rules.seededDice(1))));
  if (result !== undefined) assertSound(result);
}

/** Each target tries one case, and says whether the library accepted it. */
export const TARGETS: Record<string, (choose: Chooser, world: World) => boolean> = {
  notation(choose) {
    const text = scramble(choose, 6, [
      '1',
      '2',
      '20',
      '0',
      '999',
      'd',
      'd6',
      'D',
      '+',
      '+',
      '-',
      '−',
      '–',
      ' ',
      '\u00a0',
      '%',
      '4d6',
      choose.oneOf('kh', 'kl', 'k', 'dl', 'dh', 'KH3'),
      choose.oneOf('*', '×2', ' x 10', ' [fire]', 'W', '２ｄ６', '＋'),
      choose.oneOf('.', '!', '²', '٣', '['),
    ]);
    const total = attempt(
      () => rules.roll(text, ({ count, sides }) => new Array(count).fill(sides)).total,
    );
    assert.equal(total, highestByPattern(text), text);
    if (total === undefined) return false;
    assert.deepStrictEqual(rules.parseDice(rules.formatDice(text)), rules.parseDice(text), text);
    return true;
  },
  faces(choose) {
    const text = scramble(choose, 5, [
      '1',
      '2',
      '7',
      '0',
      ' ',
      ' ',
      ', ',
      '+',
      choose.oneOf('-', '.', 'x', '٣'),
    ]);
    const numbers = (text.match(/\d+/g) ?? []).map(Number).sort((a, b) => a - b);
    const right =
      /^[\d ,+]*$/.test(text) &&
      numbers.length === 2 &&
      numbers.every((face) => face >= 1 && face <= 20);
    const result = rules.parseFaces({ count: 2, sides: 20, purpose: 'p' }, text);
    assert.deepStrictEqual(result.kind === 'parsed' && result.faces, right && numbers, text);
    return right;
  },
  ranges(choose) {
    const text = scramble(choose, 4, [
      'Self',
      'personal',
      'Touch',
      '60 ',
      '1,5',
      'ft.',
      'm',
      ' ',
      '-',
      ' (15-foot cone)',
      '(',
      ')',
      'soi-même',
      '1'.repeat(60),
      '1 '.repeat(30),
    ]);
    const range = attempt(() => rules.effectiveRange(text));
    if (range)
      assert.equal(range, /self|personal|^\W*\(15-foot cone/i.test(text) ? 'self' : 'touch', text);
    assert.ok(!range || !text.includes('soi'), text);
    return range !== undefined;
  },
  'effect names'(choose) {
    const effect = choose.oneOf(...rules.SHRINE_EFFECTS);
    const typo = choose.flip();
    const letters = [...effect.name].map((letter) =>
      /\w/.test(letter)
        ? choose.oneOf(letter, letter.toUpperCase())
        : choose.oneOf('', ' ', '–', '’', '\u00a0'),
    );
    if (typo) letters.splice(choose.upTo(letters.length), 0, choose.oneOf('q', '1', '.', '狼'));
    assert.equal(rules.findShrineEffect(letters.join('')), typo ? undefined : effect);
    return !typo;
  },
  homebrew(choose, world) {
    const loaded = rules.loadShrineEffect(
      deepFreeze(damage({ ...choose.oneOf(...rules.SHRINE_EFFECTS), id: 'brew' }, choose)),
    );
    assertPlainJson(loaded);
    if (loaded.kind === 'refused') return false;
    const { effect } = loaded;
    const choice = effect.asks ? (effect.asks.options?.[0] ?? 'undead') : null;
    const built = rules.unwrap(
      rules.createShrine({
        id: '0',
        effects: [{ ...effect, choice }],
        creator: { id: 'ada', training: 100 },
      }),
    );
    const lit = rules.unwrap(
      rules.activateShrine(built.shrine, { present: ['orc'] }, rules.seededDice(1)),
    );
    assertSound(lit);
    playOn({ ...world, shrines: [lit.shrine, ...world.shrines.slice(1)] }, choose);
    return true;
  },
  saves(choose, world) {
    const state = choose.oneOf<{ type: keyof typeof LOADERS }>(
      choose.oneOf(...world.shrines),
      world.adventurer,
      world.soul,
    );
    const loaded = LOADERS[state.type](deepFreeze(damage(state, choose)));
    assertSound(loaded);
    if (loaded.kind === 'loaded') playOn(worldAfter(world, loaded), choose);
    return loaded.kind === 'loaded';
  },
  'saved dice'(choose) {
    const saved = deepFreeze(
      damage(rules.seededDice(choose.upTo(99)).save(), choose),
    ) as rules.SavedDice;
    const dice = attempt(() => rules.restoreDice(saved));
    if (!dice) return false;
    assert.equal(`${dice.save().state}`, `${saved.state}`);
    const { total } = rules.roll('d20', dice);
    assert.ok(total >= 1 && total <= 20);
    return true;
  },
  'rule input'(choose, world) {
    const move = randomCall(world, choose);
    const args = argsOf(move, world, rules.seededDice(1));
    const at = choose.upTo(args.length - 1);
    args[at] = damage(args[at], choose, isState);
    const result = attempt(() => invoke(rules, move.call, deepFreeze(args)));
    if (result !== undefined) assertSound(result);
    return result !== undefined;
  },
  'unloaded states'(choose, world) {
    const move = randomCall(world, choose);
    const args = argsOf(move, world, rules.seededDice(1));
    if (!`${move.args[0]}`.startsWith('@')) return false;
    args[0] = damage(args[0], choose);
    const result = attempt(() => invoke(rules, move.call, deepFreeze(args)));
    if (result === undefined) return false;
    const { events = [] } = Object(result);
    // Only a loader turns -0 into 0. An event may repeat it, since it is the same number.
    if (!/\s-0\b/.test(inspect(args[0], { depth: 9 }))) assertPlainJson(events);
    for (const event of events) {
      assert.doesNotMatch(rules.describeEvent(event), /NaN|undefined|object/);
      const stored = JSON.parse(JSON.stringify(event));
      assert.deepEqual(rules.loadEvent(stored), { kind: 'loaded', event: stored });
    }
    return true;
  },
};

/** Runs one target while a world plays on beside it, and counts the cases accepted. */
export function fuzz(target: string, seed: number, cases: number): number {
  const choose = chooser(seed);
  const dice = rules.seededDice(seed);
  let world = newWorld(rules);
  let accepted = 0;
  for (let index = 0; index < cases; index++) {
    if (
      index % 4 === 0 &&
      ['homebrew', 'saves', 'rule input', 'unloaded states'].includes(target)
    ) {
      const move = randomCall(world, choose);
      world = worldAfter(world, invoke(rules, move.call, argsOf(move, world, dice)));
    }
    try {
      if (TARGETS[target]?.(choose, world)) accepted++;
    } catch (cause) {
      throw new Error(`Fuzzing ${target}: seed ${seed}, case ${index}`, { cause });
    }
  }
  return accepted;
}
