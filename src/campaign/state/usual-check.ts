/** Checks that may leave their DC to whatever they are made against. */
import { list, record, tidied } from '../../core/read';
import type { Fields, Read } from '../../core/reader';
import { joined } from '../../core/shapes';
import type { OpenCheck, ReadCheck, ReadOpenCheck } from '../../dice/check';
import { readOpenCheck } from '../../dice/read-check';
import { sameWord } from '../../shrines/effects/spelling';
import { type ShrineTestCheck, TEST_FIELDS } from '../../shrines/engine/pair-checks';

/**
 * How a creature makes some of its tests. It is a {@link ShrineTestCheck} whose `dc` may be left to
 * the shrine's own.
 *
 * @group Campaign
 */
export interface UsualCheck extends Omit<ShrineTestCheck, 'check'> {
  /** The dice, a total or a verdict, with a DC where the shrine has none. A roll under needs none. */
  readonly check: OpenCheck;
}

const readUsualCheck = record(
  joined(TEST_FIELDS, { check: readOpenCheck }) satisfies Fields<UsualCheck>,
);

export type ReadUsualCheck = Read<typeof readUsualCheck>;

export const readUsualCheckList = list(readUsualCheck, 1000);

/** Kept as they were given, so that a stored campaign reads like the moves that made it. */
export const readUsualChecks = tidied(readUsualCheckList);

/** The usual check for a test that no shrine sets. Only one that names the test serves. */
export function usualCheckFor(
  checks: readonly UsualCheck[],
  name: 'to-hit' | 'burden' | 'resurrection',
): ReadOpenCheck | undefined {
  const usual = checks.find(({ test = '' }) => sameWord(test, name));
  return usual && readOpenCheck(usual.check, 'stored');
}

/**
 * X11: the target's DC wins over a usual check's, and gives way to the move's. `null` if there is
 * none. A roll under has its own target.
 */
export function against(
  check: ReadOpenCheck,
  targetDC: number | null,
  usual: boolean,
): ReadCheck | null {
  if ('passed' in check || check.step) return check;
  const dc = usual ? (targetDC ?? check.dc) : (check.dc ?? targetDC);
  return dc === undefined || dc === null ? null : { ...check, dc };
}
