import type { Problem, ProblemFacts } from 'hallowed-rules';
import { grouped } from './figures';
import { capitalised } from './names';

/** Past this, a bound is the library's guard and no rule of the game, so its figure helps nobody. */
const LARGEST_QUOTED = 10_000;

function sayBound({ found, min = -Infinity, max = Infinity }: ProblemFacts): string | null {
  if (typeof found !== 'number') return null;
  if (found < min)
    return -min < LARGEST_QUOTED ? `Type ${grouped(min)} or more.` : 'That is too low.';
  if (found > max)
    return max < LARGEST_QUOTED ? `Type ${grouped(max)} or less.` : 'That is too high.';
  return null;
}

function sayDice({ found, position }: ProblemFacts): string {
  if (typeof found === 'string' && /^\+\s*\d+$/.test(found))
    return `That is a bonus with no dice. Type it as 1d20${found}.`;
  const rest = typeof found === 'string' && position ? found.slice(position - 1).trim() : '';
  return `${rest ? `“${rest}” cannot be read. ` : ''}Type a number, or dice such as 2d6+3.`;
}

/** What to do about a problem, from its facts. `blank` is whether its field is empty. */
export function sayProblem({ code, message, facts = {} }: Problem, blank = false): string {
  if (blank) return 'Fill this in.';
  const bound = sayBound(facts);
  if (bound) return bound;
  if (code === 'limit' && typeof facts.found === 'string') return 'That is too long or too large.';
  if (code === 'limit')
    return facts.max !== undefined && facts.max < LARGEST_QUOTED
      ? `That is too much: the most is ${grouped(facts.max)}.`
      : 'That is too much.';
  switch (facts.expected) {
    case 'whole-number':
    case 'number':
      return 'Type a whole number, in digits.';
    case 'dice':
      return sayDice(facts);
    case 'range':
      return 'Type Self, Touch, or a distance such as 60 ft.';
    case 'list':
      return 'Pick at least one.';
    default:
      return `${capitalised(message)}${message.endsWith('?') ? '' : '.'}`;
  }
}
