import { describeEvent } from 'hallowed-rules';
import { EVENT_EXAMPLES } from './event-examples';
import { eventsOf, programOf } from './example';
import { MOVE_EXAMPLES } from './move-examples';

export interface ShownExample {
  readonly program: string;
  /** What the program tells. */
  readonly sentences: readonly string[];
}

/** The example of each move's entry and each event's, by kind. */
export function shownExamples(): Record<'moves' | 'events', Map<string, ShownExample>> {
  const moves = new Map<string, ShownExample>();
  for (const [kind, list] of Object.entries(MOVE_EXAMPLES)) {
    const sentences = eventsOf({ moves: list }).map((event) => describeEvent(event));
    moves.set(kind, { program: programOf({ moves: list }), sentences });
  }

  const events = new Map<string, ShownExample>();
  const ofMoves = Object.values(MOVE_EXAMPLES).map((list) => ({ moves: list }));
  for (const example of [...ofMoves, ...EVENT_EXAMPLES])
    for (const event of eventsOf(example))
      if (!events.has(event.kind))
        events.set(event.kind, {
          program: programOf(example, event.kind),
          sentences: [describeEvent(event)],
        });
  return { moves, events };
}
