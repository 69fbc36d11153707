/** The questions for checks, whose dice and DCs are the table's own. */
import type { Campaign, Check, Creature, Move, OpenCheck, ShrineTestCheck } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { VERDICTS } from '../forms/rolled';
import { rehearse } from '../table/rehearse';
import { wholeIn } from '../words/figures';
import { capitalised, nameOf } from '../words/names';
import { sayDice } from '../words/sheets';

export const TO_HIT = 'to-hit';
export const PLAIN_CHECK = { roll: '1d20', dc: 12 } as const;

export function askAdvantage(ask: Ask, initial = 0): number {
  const counts = new Set([
    3,
    2,
    1,
    0,
    -1,
    -2,
    -3,
    initial,
    wholeIn(ask.typed('advantage') ?? '') || 0,
  ]);
  const say = (count: number): string =>
    `${count > 0 ? 'Advantage' : 'Disadvantage'}${Math.abs(count) > 1 ? ` × ${Math.abs(count)}` : ''}`;
  const options = [...counts].map((count) => [count, count === 0 ? 'None' : say(count)] as const);
  return ask.choice('advantage', 'Advantage', options, { initial });
}

function textOf({ roll, total, passed }: OpenCheck): string {
  if (roll !== undefined) return sayDice(roll);
  return total === undefined ? (passed ? 'pass' : 'fail') : `${total}`;
}

/** Dice, a total that has been rolled, or the word "pass" or "fail". Blank gives a roll of ''. */
function askCheckWith<DC>(ask: Ask, askDC: () => DC, initial?: OpenCheck, placeholder?: string) {
  const roll = ask.roll('roll', 'Roll or total', {
    initial: initial && textOf(initial),
    placeholder,
    suggestions: [...VERDICTS.keys()],
    at: ['roll', 'total'],
  });
  const passed = VERDICTS.get(roll.toLowerCase());
  if (passed !== undefined) return { passed };
  const dc = askDC();
  // "+5" is no total, but a bonus without its die, which the library will point out.
  const total = roll.startsWith('+') ? NaN : wholeIn(roll);
  if (!Number.isNaN(total)) return { total, dc };
  return { roll, dc, advantage: askAdvantage(ask, initial?.advantage) || undefined };
}

export function askCheck(ask: Ask, initial?: OpenCheck, placeholder?: string): Check {
  const askDC = (): number =>
    ask.whole('dc', 'Against DC', { initial: initial?.dc ?? PLAIN_CHECK.dc });
  return askCheckWith(ask, askDC, initial, placeholder);
}

/** Its DC may be left to whatever it is made against. */
export function askUsualCheck(ask: Ask, initial: OpenCheck): OpenCheck {
  const details = { initial: initial.dc, placeholder: "The shrine's" };
  return askCheckWith(ask, () => ask.optionalWhole('dc', 'Against DC', details), initial);
}

export function askOptionalCheck(
  ask: Ask,
  initial: OpenCheck | undefined,
  placeholder: string,
): Check | undefined {
  const check = askCheck(ask, initial, placeholder);
  return check.roll === '' ? undefined : check;
}

/** The tests of a move for which the creature has no usual check, as the library refuses it for each. */
function testsLackingChecks(
  campaign: Campaign,
  moveWith: (checks: ShrineTestCheck[]) => Move,
): string[] {
  const tests: string[] = [];
  for (;;) {
    const checks = tests.map((test) => ({ test, check: { passed: true } }));
    const { refusal } = rehearse(campaign, [moveWith(checks)]);
    if (refusal?.code !== 'check-needed' || tests.includes(refusal.facts.test)) return tests;
    tests.push(refusal.facts.test);
  }
}

export function askTestChecks(ask: Ask, tests: readonly string[]): ShrineTestCheck[] {
  return tests.map((test, index) =>
    ask.group(`${capitalised(test)} test`, 'titled', (own) => ({
      test,
      check: askCheck(own.within(`checks.${test}`, `checks[${index}].check`), PLAIN_CHECK),
    })),
  );
}

/** Asks for the checks that a move lacks, and offers to keep them. `trial` is the move with sound fields. */
export function withMissingChecks<Tested extends Move<'take-turn' | 'strike-shrine'>>(
  ask: Ask,
  campaign: Campaign,
  creature: Creature,
  move: Tested,
  trial: Tested = move,
): Move[] {
  const tests = testsLackingChecks(campaign, (checks) => ({ ...trial, checks }));
  const checks = askTestChecks(ask, tests);
  if (checks.length === 0) return [move];
  const keeps =
    checks.every(({ check }) => check.roll !== undefined) &&
    ask.flag('keeps', `Keep as the usual for ${nameOf(creature)}`, true);
  return keeps
    ? [
        { kind: 'update-creature', creature: creature.id, checks: [...checks, ...creature.checks] },
        move,
      ]
    : [{ ...move, checks }];
}
