/** The questions for checks, whose dice and DCs are the table's own. */
import type { Campaign, Check, Creature, Move, OpenCheck, ShrineTestCheck } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { rehearse } from '../table/rehearse';
import { TOTAL, VERDICTS } from '../table/totals';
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

/** A bare number here is no dice: it is a total in the wrong field, or a bonus without its die. */
export function complainUnlessDice(ask: Ask, field: string, roll: string): void {
  if (!roll.startsWith('+') && !Number.isNaN(wholeIn(roll)))
    ask.complain(field, 'Type dice here, such as 1d20+3.');
}

function askRoll(ask: Ask, initial: OpenCheck | undefined, placeholder?: string): string {
  const roll = ask.text('roll', 'Roll', {
    initial: initial?.roll && sayDice(initial.roll),
    placeholder,
  });
  complainUnlessDice(ask, 'roll', roll);
  return roll;
}

/** What a roll at the table came to, or the word "pass" or "fail". */
function askOutcome(ask: Ask, initial?: OpenCheck): { passed: boolean } | { total: number } | null {
  const verdict = [...VERDICTS].find(([, passed]) => passed === initial?.passed)?.[0];
  const text = ask.text(TOTAL, 'Or its total', {
    initial: initial?.total ?? verdict,
    placeholder: 'Not rolled',
    suggestions: [...VERDICTS.keys()],
  });
  const passed = VERDICTS.get(text.toLowerCase());
  if (passed !== undefined) return { passed };
  return text ? { total: wholeIn(text) } : null;
}

interface CheckDetails {
  /** What a blank roll means. It then gives a roll of ''. */
  readonly placeholder?: string;
  /** The check is made many times, so no one total can stand for it. */
  readonly diceOnly?: boolean;
}

function askCheckWith<DC>(
  ask: Ask,
  askDC: () => DC,
  initial: OpenCheck | undefined,
  { placeholder, diceOnly }: CheckDetails,
) {
  const roll = askRoll(ask, initial, placeholder);
  const outcome = diceOnly ? null : askOutcome(ask, initial);
  const target =
    initial?.atMost === undefined
      ? { dc: askDC() }
      : { atMost: ask.whole('atMost', 'At most', { initial: initial.atMost }), step: initial.step };
  const advantage = askAdvantage(ask, initial?.advantage) || undefined;
  if (!outcome) return { roll, ...target, advantage };
  return 'passed' in outcome ? outcome : { ...outcome, ...target };
}

export function askCheck(ask: Ask, initial?: OpenCheck, details: CheckDetails = {}): Check {
  const askDC = (): number =>
    ask.whole('dc', 'Against DC', { initial: initial?.dc ?? PLAIN_CHECK.dc });
  return askCheckWith(ask, askDC, initial, details);
}

/** One for a sheet. Its DC may be left to whatever it is made against. */
export function askUsualCheck(ask: Ask, initial: OpenCheck): OpenCheck {
  const details = { initial: initial.dc, placeholder: "The shrine's" };
  return askCheckWith(ask, () => ask.optionalWhole('dc', 'Against DC', details), initial, {
    diceOnly: initial.roll !== undefined,
  });
}

export function askOptionalCheck(
  ask: Ask,
  initial: OpenCheck | undefined,
  details: CheckDetails,
): Check | undefined {
  const check = askCheck(ask, initial, details);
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
