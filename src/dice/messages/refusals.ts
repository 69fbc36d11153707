import type { Reasons } from '../../core/refusal';
import type { RefusalFacts } from '../../core/refusal-facts';
import { counted, show } from '../../core/messages/words';

function tally({ count, sides, given }: RefusalFacts['too-few-faces']): string {
  return `${count}d${sides} needs ${counted(count, 'face')}, and that is ${given}`;
}

export const FACES_REASONS: Reasons<
  'unreadable-faces' | 'too-few-faces' | 'too-many-faces' | 'no-such-face' | 'maybe-bonus'
> = {
  'unreadable-faces': ({ typed, longest }) =>
    longest
      ? `That is over the limit of ${longest} characters.`
      : `${show(typed)} is not a face; type whole numbers.`,
  'too-few-faces': (facts) => `Too few: ${tally(facts)}.`,
  'too-many-faces': (facts) => `Too many: ${tally(facts)}. Leave out any bonus.`,
  'no-such-face': ({ sides, typed }) => `A d${sides} shows 1 to ${sides}, not ${show(typed)}.`,
  'maybe-bonus': ({ count, sides, bonus }) =>
    `Is the ${bonus} your bonus? Leave the bonus out, and type the faces of ${count}d${sides} with spaces between them.`,
};
