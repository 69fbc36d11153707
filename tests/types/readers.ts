/** Compiled and never run. A reader that drifts from its documented type must not compile. */
import { flag, oneOf, optional, record } from '../../src/core/read';
import type { Fields } from '../../src/core/reader';
import { variants } from '../../src/core/shapes';
import type { MagicEvent } from '../../src/magic/events';
import { magicEventShapes } from '../../src/magic/read-events';

interface Hit {
  type: 'lethal' | 'impact';
  opposing?: boolean | undefined;
}

const type = oneOf(['lethal', 'impact']);
const opposing = optional(flag);

record<Hit>({ type, opposing });
record({ type, opposing: optional(flag, false) } satisfies Fields<Hit>);

// @ts-expect-error A documented field has no reader.
record<Hit>({ type });
// @ts-expect-error The same, where play gets another type.
record({ type } satisfies Fields<Hit>);
// @ts-expect-error A field is read but not documented.
record({ type, opposing, melee: flag } satisfies Fields<Hit>);
// @ts-expect-error A documented word is turned down.
record({ type: oneOf(['lethal']), opposing } satisfies Fields<Hit>);
// @ts-expect-error An optional field is required.
record({ type, opposing: flag } satisfies Fields<Hit>);
// @ts-expect-error A documented kind has no reader.
variants<{ kind: 'one' } | { kind: 'other' }>({ one: {} });

// @ts-expect-error An event gains a kind.
variants<MagicEvent | { kind: 'spell-fizzled' }>(magicEventShapes());
// @ts-expect-error An event gains an optional field.
variants<MagicEvent & { echo?: true }>(magicEventShapes());
variants<MagicEvent>(magicEventShapes());
