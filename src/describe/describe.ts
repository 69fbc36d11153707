import { expected } from '../core/errors';
import { isRecord, read } from '../core/read';
import type { CurseEvent } from '../curses/state/events';
import { CURSE_SENTENCES } from '../english/events/curses';
import { MAGIC_SENTENCES } from '../english/events/magic';
import { SHRINE_SENTENCES } from '../english/events/shrines';
import { readNamer, type DescribeOptions, type Namer, type Sentences } from '../english/words';
import type { MagicEvent } from '../magic/events';
import type { ShrineEvent } from '../shrines/state/events';

/**
 * Any event of any of the three games. A minor release may add kinds.
 *
 * @group Sentences
 */
export type RulesEvent = ShrineEvent | CurseEvent | MagicEvent;

/**
 * An event as one sentence of plain English, with its dice and its arithmetic. The result is text
 * and not markup, so escape it for a page as you would any name. Its wording may improve between
 * releases; programs should read the event.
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
  const name = read(readNamer, options, 'options');
  if (!isRecord(event)) expected('an event', event, 'event');
  if (isAmong(SHRINE_SENTENCES, event)) return say(SHRINE_SENTENCES, event.kind, event, name);
  if (isAmong(CURSE_SENTENCES, event)) return say(CURSE_SENTENCES, event.kind, event, name);
  if (isAmong(MAGIC_SENTENCES, event)) return say(MAGIC_SENTENCES, event.kind, event, name);
  return expected('the kind of an event', (event as { kind?: unknown }).kind, 'event.kind');
}

function isAmong<Event extends RulesEvent>(
  sentences: Sentences<Event>,
  event: RulesEvent,
): event is Event {
  return typeof event.kind === 'string' && Object.hasOwn(sentences, event.kind);
}

function say<Event extends RulesEvent, Kind extends Event['kind']>(
  sentences: Sentences<Event>,
  kind: Kind,
  event: Extract<Event, { kind: Kind }>,
  name: Namer,
): string {
  return sentences[kind](event, name);
}
