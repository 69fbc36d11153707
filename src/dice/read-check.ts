/** Readers of checks. The forms differ only in whether a `dc` must, may or cannot be given. */
import { fail } from '../core/errors';
import { notInThisForm } from '../core/messages/input';
import { absent, either, flag, optional, prepared, record, refined, whole } from '../core/read';
import { isAbsent, isRecord, type Fields, type Reader } from '../core/reader';
import { joined } from '../core/shapes';
import { readAdvantage, readBonus } from '../core/values';
import type {
  Check,
  CheckRoll,
  OpenCheck,
  ReadCheck,
  ReadOpenCheck,
  RollUnder,
  RuleCheck,
  Verdict,
} from './check';
import { readFormulaObject, type DiceFormula } from './formula';
import { bareBonus, notACheck } from './messages/problems';
import { readNotationText } from './notation';
import { scanNotation } from './scan-notation';

/** A bare "12" is a fixed total, but "+5" is a bonus whose die was left out. */
function scanRoll(text: string): DiceFormula {
  const formula = scanNotation(text);
  if (formula.terms.length === 0 && !/^\s*[\d\uff10-\uff19]/.test(text)) fail(bareBonus(text));
  return formula;
}

export const readRoll = either(isRecord, readFormulaObject, refined(readNotationText, scanRoll));

// @__NO_SIDE_EFFECTS__
export function gives(key: string): (value: unknown) => boolean {
  return (value) => isRecord(value) && !isAbsent(value[key]);
}

/** With none of the three keys, no form is the one meant. */
function requireVerdict(value: unknown): unknown {
  return gives('passed')(value) ? value : fail(notACheck(value));
}

const ROLL_FIELDS = {
  roll: readRoll,
  advantage: optional(readAdvantage, 0),
  passed: absent,
  total: absent,
} satisfies Fields<Extract<CheckRoll, { total?: undefined }>>;

const TOTAL_FIELDS = { total: readBonus, passed: absent, roll: absent, advantage: absent };

const UNDER_FIELDS = {
  atMost: readBonus,
  step: optional(whole(1, 1000), 1),
  dc: absent,
} satisfies Fields<RollUnder>;

const NOT_UNDER = { atMost: absent, step: absent };

const readVerdict = prepared(
  record(
    joined(
      { passed: flag, total: absent, roll: absent, dc: absent, advantage: absent },
      NOT_UNDER,
    ) satisfies Fields<Verdict>,
  ),
  requireVerdict,
);

const readUnder = refined(
  either(
    gives('total'),
    record(joined(TOTAL_FIELDS, UNDER_FIELDS)),
    record(joined(ROLL_FIELDS, UNDER_FIELDS)),
  ),
  ({ atMost, ...check }) => ({ ...check, dc: atMost }),
);

/** The forms that every check has, beside these two that roll high. */
// @__NO_SIDE_EFFECTS__
function checkWith<Rolled, RolledIn, Total, TotalIn>(
  readRolled: Reader<Rolled, RolledIn>,
  readTotal: Reader<Total, TotalIn>,
): Reader<ReadCheck | Rolled | Total, Verdict | (CheckRoll & RollUnder) | RolledIn | TotalIn> {
  return either(
    (value) => gives('atMost')(value) && !gives('passed')(value),
    readUnder,
    either(gives('roll'), readRolled, either(gives('total'), readTotal, readVerdict)),
  );
}

export const readCheck: Reader<ReadCheck, Check> = checkWith(
  record(joined(ROLL_FIELDS, { dc: readBonus }, NOT_UNDER)),
  record(joined(TOTAL_FIELDS, { dc: readBonus }, NOT_UNDER)),
);

export const readOpenCheck: Reader<ReadOpenCheck, OpenCheck> = checkWith(
  record(joined(ROLL_FIELDS, { dc: optional(readBonus) }, NOT_UNDER)),
  record(joined(TOTAL_FIELDS, { dc: optional(readBonus) }, NOT_UNDER)),
);

export const readRuleCheck: Reader<ReadOpenCheck, RuleCheck> = checkWith(
  record(joined(ROLL_FIELDS, { dc: absent }, NOT_UNDER)),
  record(joined(TOTAL_FIELDS, { dc: absent }, NOT_UNDER)),
);

/** A `bonus` and an `advantage` add to a rule's `check`, unless it is past taking them. */
export function requireRoomInCheck(
  {
    check,
    bonus,
    advantage,
  }: { check?: ReadOpenCheck | undefined; bonus: number | undefined; advantage: number },
  path = '',
): void {
  if (!check || 'roll' in check) return;
  if (advantage) fail(notInThisForm(advantage), `${path}.advantage`);
  if (bonus && 'passed' in check) fail(notInThisForm(bonus), `${path}.bonus`);
}
