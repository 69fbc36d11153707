/** The rules' rolls and sentences, as Foundry's own. */
import type { JournalView, RollRequest } from 'hallowed-rules';

const MOST_DICE_IN_A_TERM = 999;

/** A die that kh or kl discards stays among the results, so the rule sees every face. */
export function formulaFor(request: RollRequest): string {
  const { count, sides, keep, kept = 1 } = request;
  if (count > MOST_DICE_IN_A_TERM)
    return `${MOST_DICE_IN_A_TERM}d${sides} + ${count - MOST_DICE_IN_A_TERM}d${sides}`;
  const keeping = keep ? `${keep === 'highest' ? 'kh' : 'kl'}${kept}` : '';
  return `${count}d${sides}${keeping}`;
}

export const facesOf = ({ dice }: Roll): number[] =>
  dice.flatMap(({ results }) => results.map(({ result }) => result));

/** Chat is HTML, and Foundry acts on [[1d6]] and @UUID[…] in it unless a word joiner parts them. */
export function asText(text: string): string {
  return foundry.utils.escapeHTML(text).replaceAll('[', '\u2060[');
}

/** Foundry shows the time itself. */
export const newsIn = (
  { entries }: JournalView,
  apartFrom: string[] = [],
): string[] =>
  entries.flatMap(({ events, sentences }) =>
    sentences.filter(
      (_, index) =>
        !['time-passed', ...apartFrom].includes(events[index]?.kind ?? ''),
    ),
  );

export async function say(lines: readonly string[]): Promise<void> {
  const content = lines.map((line) => `<p>${asText(line)}</p>`).join('');
  if (content) await ChatMessage.create({ content });
}
