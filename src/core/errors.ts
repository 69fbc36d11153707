import type { Fault, Problem, RulesErrorCode } from './problem';
import type { Refusal } from './refusal-facts';

const BRAND = 'hallowed-rules.RulesError';

/**
 * Thrown when the calling program is wrong. A move that the game forbids is a {@link Refusal}
 * instead. `instanceof` holds even when the ESM and CJS builds are both loaded.
 *
 * @group Results and errors
 */
export class RulesError extends Error {
  override readonly name = 'RulesError';
  /** The code of the first problem. */
  readonly code: RulesErrorCode;
  /** The path of the first problem. */
  readonly path: string;
  /** Everything found wrong, up to 100 problems. */
  readonly problems: readonly Problem[];
  /** With the code `refused`: the refusal itself, with its own code and facts. */
  declare readonly refusal?: Refusal;

  /** Makes an error whose message lists the given problems. */
  constructor(first: Problem, ...others: readonly Problem[]) {
    const problems = [first, ...others];
    super(problems.map(({ path, message }) => `${path}: ${message}`).join('\n'));
    this.code = first.code;
    this.path = first.path;
    this.problems = problems;
    Object.defineProperty(this, Symbol.for(BRAND), { value: true });
  }

  /** Recognises the errors of every loaded copy of the library. A subclass knows only its own. */
  static override [Symbol.hasInstance]<Own = RulesError>(
    this: { readonly prototype: Own },
    value: unknown,
  ): value is Own {
    if (this.prototype !== RulesError.prototype)
      return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === 'object' && value !== null && Symbol.for(BRAND) in value;
  }
}

export function fail(fault: Fault, path = ''): never {
  throw new RulesError({ ...fault, path });
}

export function failOnAny(problems: readonly Problem[]): void {
  const [first, ...others] = problems.slice(0, MOST_PROBLEMS);
  if (first) throw new RulesError(first, ...others);
}

export const MOST_PROBLEMS = 100;

/** The problems of a `RulesError`, placed under one more step of path. Anything else is thrown on. */
export function problemsUnder(step: string, error: unknown): Problem[] {
  if (!(error instanceof RulesError)) throw error;
  return error.problems.map((problem) => ({ ...problem, path: step + problem.path }));
}

/** A limit that can show only once the rolling has begun. A move that meets one is refused. */
export class LimitReached extends RulesError {}

export function failAtLimit(fault: Fault, path: string): never {
  throw new LimitReached({ ...fault, path });
}
