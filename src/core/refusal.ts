import { fail, RulesError } from './errors';
import { notA, wasRefused } from './messages/input';
import type { Namer } from './messages/words';
import type { Problem } from './problem';
import { isRecord } from './reader';
import type { Refusal, RefusalFacts } from './refusal-facts';

/**
 * Any refusal, as a union that a `switch` on `code` narrows. Later releases may add codes.
 *
 * @group Results and errors
 */
export type RulesRefusal = {
  [Code in keyof RefusalFacts]: Refusal<Code> & RefusalDetails<Code>;
}[keyof RefusalFacts];

/**
 * What a refusal with this code is sure to have: its `facts`, and for bad input its `problems`.
 *
 * @group Results and errors
 */
export type RefusalDetails<Code extends keyof RefusalFacts> = {
  readonly [Key in 'facts' | (keyof RefusalFacts[Code] & 'problems')]: Key extends 'facts'
    ? RefusalFacts[Code]
    : readonly Problem[];
};

/** The sentences of some refusals. */
export type Reasons<Code extends keyof RefusalFacts> = {
  readonly [Own in Code]: (facts: RefusalFacts[Own], name: Namer) => string;
};

type Refuse<Code extends keyof RefusalFacts> = <Own extends Code>(
  code: Own,
  facts: RefusalFacts[Own],
) => Refusal<Own>;

/** How one game says no. Each has its own, so that a bundle holds only the reasons that it can give. */
// @__NO_SIDE_EFFECTS__
export function refusing<Code extends keyof RefusalFacts>(reasons: Reasons<Code>): Refuse<Code> {
  return <Own extends Code>(code: Own, facts: RefusalFacts[Own]) =>
    // The type of `facts` in a refusal depends on its code, which is not known until the call.
    ({ kind: 'refused', code, message: reasons[code](facts, String), facts }) as Refusal<Own>;
}

/** Rules hand refusals on under the wider type. Each was made by `refusing`, so its code is listed. */
export function listed<Result>(result: Result | Refusal): Result | RulesRefusal {
  return result as Result | RulesRefusal;
}

/**
 * Strips the refusal from a result, for a caller who knows that the move is legal.
 *
 * @throws {@link RulesError} with code `refused` if the result is a refusal, which it carries.
 * @example
 * ```ts
 * const { soul } = unwrap(createSoul({ id: 'cy' }));
 * soul.status; // => 'dead'
 * ```
 * @group Results and errors
 */
export function unwrap<Result extends { readonly kind: string }>(
  result: Result,
): Exclude<Result, Refusal> {
  const given: unknown = result;
  if (!isRecord(given) || !('kind' in given)) fail(notA('result', given), 'result');
  if (isAccepted(result)) return result;
  const problem = wasRefused(String(given['code']), String(given['message']));
  const { index } = given;
  const path = typeof index === 'number' ? `moves[${index}]` : 'result';
  throw Object.assign(new RulesError({ ...problem, path }), { refusal: result });
}

function isAccepted<Result extends { readonly kind: string }>(
  result: Result,
): result is Exclude<Result, Refusal> {
  return result.kind !== 'refused';
}
