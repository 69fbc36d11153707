import { fail, RulesError } from './errors';
import { notA, wasRefused } from './messages/input';
import type { Namer } from './messages/words';
import { isRecord } from './reader';
import type { Refusal, RefusalFacts } from './refusal-facts';

/**
 * Any refusal, as a union that a `switch` on `code` narrows. Later releases may add codes.
 *
 * @group Results and errors
 */
export type RulesRefusal = {
  [Code in keyof RefusalFacts]: Refusal<Code> & { readonly facts: RefusalFacts[Code] } & Pick<
      RefusalFacts[Code],
      keyof RefusalFacts[Code] & 'problems'
    >;
}[keyof RefusalFacts];

/** The sentences of some refusals. */
export type Reasons<Code extends keyof RefusalFacts> = {
  readonly [Own in Code]: (facts: RefusalFacts[Own], name: Namer) => string;
};

type Refuse<Code extends keyof RefusalFacts> = <Own extends Code>(
  code: Own,
  facts: RefusalFacts[Own],
) => Refusal<Own>;

/** How one game says no. Each has its own, so that a bundle holds only the reasons that it can give. */
export function refusing<Code extends keyof RefusalFacts>(reasons: Reasons<Code>): Refuse<Code>;
// @__NO_SIDE_EFFECTS__
export function refusing<Code extends keyof RefusalFacts>(
  reasons: Reasons<Code>,
): (code: Code, facts: RefusalFacts[Code]) => Omit<Refusal, 'facts'> {
  return (code, facts) => ({ kind: 'refused', code, message: reasons[code](facts, String), facts });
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
): Exclude<Result, Refusal>;
export function unwrap(result: unknown): unknown {
  if (!isRecord(result) || !('kind' in result)) fail(notA('result', result), 'result');
  const { kind, code, message } = result;
  if (kind === 'refused') {
    const error = new RulesError({ ...wasRefused(String(code), String(message)), path: 'result' });
    throw Object.assign(error, { refusal: result });
  }
  return result;
}
