import type { RulesEvent } from '../campaign/events/events';
import { fail } from '../core/errors';
import { notA } from '../core/messages/input';
import { damagedFacts, unknownEvent } from '../core/messages/stored';
import type { Namer } from '../core/messages/words';
import { record, text } from '../core/read';
import { isRecord, isText, read } from '../core/reader';
import type { Refusal } from '../core/refusal-facts';
import type { Calendar } from '../core/time';
import { readId } from '../core/values';
import { readRequest, type RollRequest } from '../dice/dice';
import { hasOurLabel, ROLL_LABELS } from '../dice/messages/labels';
import type { ShrineWarning } from '../shrines/building/warnings';
import { WARNINGS } from '../shrines/messages/warnings';
import { EVENT_SENTENCES } from './english/english';
import { REFUSAL_REASONS } from './english/refusals';
import { sayRequest } from './english/words';
import type { DescribeOptions, Language } from './language';
import { readDescribeOptions } from './read-options';

/**
 * An event as one sentence, with its dice and its arithmetic. The result is text
 * and not markup, so escape it for a page as you would any name. Its wording may improve between
 * releases; programs should read the event. Check one from a store or a socket with {@link loadEvent}.
 *
 * @example
 * ```ts
 * const { events } = createSoul({ id: 'cy', previousResurrections: 1 });
 * events.map((event) => describeEvent(event, { names: { cy: 'Cyrus' } }));
 * // => ['Cyrus dies, having come back once before.']
 * ```
 * @group Sentences
 */
export function describeEvent(event: RulesEvent, options?: DescribeOptions): string {
  const { names, language, calendar } = read(readDescribeOptions, options, 'options');
  return sayEvent(event, 'event', names, language, calendar);
}

type Sentence = (facts: unknown, name: Namer, calendar?: Calendar) => string;

/** The sentence for a key, from the first table that has one. */
function sentenceFor(key: unknown, ...tables: unknown[]): Sentence | undefined {
  const table = tables.find((each) => isText(key) && isRecord(each) && Object.hasOwn(each, key));
  const say = isRecord(table) && table[String(key)];
  return typeof say === 'function'
    ? (...facts) => String(Reflect.apply(say, undefined, facts))
    : undefined;
}

export function sayEvent(
  event: unknown,
  path: string,
  name: Namer,
  language?: Language,
  calendar?: Calendar,
): string {
  if (!isRecord(event)) fail(notA('object', event), path);
  const say =
    sentenceFor(event['kind'], language?.events, EVENT_SENTENCES) ??
    fail(unknownEvent(event['kind']), `${path}.kind`);
  return tell((facts, namer) => say(facts, namer, calendar), event, path, name);
}

const GAP = /undefined|NaN|\[object /g;

/**
 * The facts are trusted to be what their type says, since checking them is {@link loadEvent}'s job.
 * Facts that plainly cannot be told are still an error, and never the word "undefined".
 */
function tell(say: Sentence, facts: unknown, path: string, name: Namer): string {
  try {
    const sentence = say(facts, name);
    if (!sentence.match(GAP) || canTell(say, facts)) return sentence;
  } catch (error) {
    if (canTell(say, facts)) throw error;
  }
  return fail(damagedFacts(), path);
}

/** Leaves out the caller's names, which may throw or hold any word. */
function canTell(say: Sentence, facts: unknown): boolean {
  try {
    const gaps = say(facts, (id) => id.trim()).match(GAP) ?? [];
    return gaps.every((gap) => JSON.stringify(facts).includes(gap));
  } catch {
    return false;
  }
}

/**
 * A request as a prompt for the player: who rolls what, for what, and against what.
 *
 * @example
 * ```ts
 * const request = { count: 1, sides: 20, purpose: 'leap', who: 'ada', bonus: 3, dc: 12 };
 * describeRequest(request, { names: { ada: 'Ada' } });
 * // => 'Ada: roll 1d20 for leap (bonus +3, target 12).'
 * ```
 * @group Sentences
 */
export function describeRequest(request: RollRequest, options?: DescribeOptions): string {
  const checked = read(readRequest, request, 'request');
  const { names, language } = read(readDescribeOptions, options, 'options');
  const reason = hasOurLabel(checked)
    ? (language?.purposes[checked.purpose] ?? ROLL_LABELS[checked.purpose])(checked.facts, names)
    : (checked.label ?? checked.purpose);
  return (language?.request ?? sayRequest)(checked, reason === 'roll' ? null : reason, names);
}

/**
 * Why the game said no, with display names and in any language. A refusal without `facts` keeps its
 * English message.
 *
 * @example
 * ```ts
 * const again = dieAgain(createSoul({ id: 'cy' }).soul);
 * again.kind === 'refused' && describeRefusal(again); // => 'The character is already dead.'
 * ```
 * @group Sentences
 */
export function describeRefusal(refusal: Refusal, options?: DescribeOptions): string {
  const { names, language } = read(readDescribeOptions, options, 'options');
  return sayFromFacts(refusal, 'refusal', [language?.refusals, REFUSAL_REASONS], names);
}

/**
 * A warning of {@link planShrine}, in any language.
 *
 * @example
 * ```ts
 * const draft = { id: 'field', effects: ['fertility', 'blight'], creator: { id: 'ada', training: 2 } };
 * unwrap(planShrine(draft)).warnings.map((warning) => describeWarning(warning));
 * // => ['Fertility and Blight work against each other.']
 * ```
 * @group Sentences
 */
export function describeWarning(warning: ShrineWarning, options?: DescribeOptions): string {
  const { names, language } = read(readDescribeOptions, options, 'options');
  return sayFromFacts(warning, 'warning', [language?.warnings, WARNINGS], names);
}

const readCoded = record<{ code: string; message: string }>({ code: readId, message: text(1e9) });

function sayFromFacts(
  coded: Pick<Refusal, 'code' | 'message' | 'facts'>,
  path: string,
  tables: readonly unknown[],
  name: Namer,
): string {
  const { code, message } = read(readCoded, coded, path, 'as-is');
  const say = sentenceFor(code, ...tables);
  return say && coded.facts ? tell(say, coded.facts, `${path}.facts`, name) : message;
}
