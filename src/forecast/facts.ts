import type { Ledger } from '../campaign/engine/ledger';
import { refuseUnknownCreature, refuseUnknownShrine } from '../campaign/engine/refusals';
import { neverMet, notAFact, oneAnswer, untracked } from '../campaign/messages/problems';
import { ON_CREATURE } from '../campaign/moves/rule';
import type { Creature } from '../campaign/state/campaign';
import { CREATURE_STATUSES, type CreatureStatus } from '../campaign/state/status';
import { fail } from '../core/errors';
import type { Fault } from '../core/problem';
import { oneOf, optional, record, refined, whole } from '../core/read';
import { isAbsent, isRecord, type Fields, type Reader } from '../core/reader';
import type { Refusal } from '../core/refusal-facts';
import { nearest } from '../core/spelling';
import { readCount, readId, readMeasure, readName } from '../core/values';
import { slotsMarkedBy } from '../curses/state/adventurer';
import { MOST_SLOTS } from '../curses/state/house-rules';
import type { Soul } from '../magic/resurrection/soul';
import { sameWord } from '../shrines/effects/spelling';
import { SHRINE_STATUSES, type Shrine } from '../shrines/state/shrine';

/**
 * Something that is true or false of a campaign. One about a creature or a shrine that is not there
 * at the time is false. Later releases may add facts.
 *
 * @group Forecast
 */
export type Fact =
  | { readonly shrine: string; readonly is: Shrine['status'] }
  | ({ readonly creature: string } & (
      | { readonly is: CreatureStatus }
      | {
          /** Where the character's soul is. A corpse that has risen is alive, but its soul is not. */
          readonly soulIs: Soul['status'];
        }
      | { readonly healthAtMost: number }
      | { readonly stunAtMost: number }
      | { readonly exhaustionAtLeast: number }
      | { readonly condition: string }
      | {
          /** How often the character has come back, counting the times before the forecast. */
          readonly resurrectionsAtLeast: number;
        }
      | {
          /** The id of a Curse. */
          readonly curse: string;
          /** How many slots it marks. Default 1. */
          readonly slotsAtLeast?: number | undefined;
        }
    ));

/** One look at a campaign. It gives `undefined` where what it looks for is not there. */
export interface Probe {
  look(ledger: Ledger): number | boolean | undefined;
  /** Why it never found anything. */
  missing(ledger: Ledger): Refusal | Fault;
  /** Set if the word that it looks for was never met, and one very like it was. */
  misspelt?(): Fault | null;
}

export function healthProbe(creature: string): Probe {
  return creatureProbe(
    creature,
    ({ health }) => health ?? undefined,
    untracked(creature, 'health'),
  );
}

function creatureProbe(
  id: string,
  look: (creature: Creature) => number | boolean | undefined,
  otherwise = untracked(id, 'health'),
): Probe {
  return {
    look(ledger) {
      const creature = ledger.creatures.find(id);
      return creature && look(creature);
    },
    missing: (ledger) => refuseUnknownCreature(ledger, id) ?? otherwise,
  };
}

function shrineProbe({ shrine, is }: Extract<Fact, { shrine: string }>): Probe {
  return {
    look(ledger) {
      const found = ledger.shrines.find(shrine);
      return found && found.status === is;
    },
    missing: (ledger) => refuseUnknownShrine(ledger, shrine) ?? notAFact(shrine),
  };
}

/** A misspelt word would be answered with 0, so a probe notes the words that it meets. */
function proofread(word: string, probeFor: (meet: (word: string) => void) => Probe): Probe {
  const met = new Set<string>();
  return {
    ...probeFor((other) => met.add(other)),
    misspelt() {
      const suggestion = met.has(word) ? undefined : nearest(word, [...met], 1);
      return suggestion === undefined ? null : neverMet(word, suggestion);
    },
  };
}

type Test = Exclude<Fact, { shrine: string }>;

// @__NO_SIDE_EFFECTS__
function fact<Key extends string, Value>(
  key: Key,
  reader: Reader<Value>,
  holds: (creature: Creature, value: Value) => boolean | undefined,
  pool?: 'stun',
): [Key, Reader<Probe, never>] {
  return [
    key,
    refined(record({ ...ON_CREATURE, [key]: reader }), (given) => {
      const id = given.creature;
      return creatureProbe(
        id,
        (creature) => holds(creature, reader(Reflect.get(given, key))),
        pool && untracked(id, pool),
      );
    }),
  ];
}

const readHold = refined(
  record({
    creature: readId,
    curse: readId,
    slotsAtLeast: optional(whole(1, MOST_SLOTS), 1),
  } satisfies Fields<Extract<Test, { curse: string }>>),
  ({ creature, curse, slotsAtLeast }) =>
    proofread(curse, (meet) =>
      creatureProbe(
        creature,
        ({ adventurer }) => {
          for (const mark of adventurer?.marks ?? []) meet(mark.curse);
          return adventurer ? slotsMarkedBy(adventurer, curse).length >= slotsAtLeast : undefined;
        },
        untracked(creature, 'adventurer'),
      ),
    ),
);

const readCondition = refined(
  record<Extract<Test, { condition: string }>>({ creature: readId, condition: readName }),
  ({ creature, condition }) =>
    proofread(condition, (meet) =>
      creatureProbe(creature, ({ conditions }) => {
        const found = conditions.some((own) => sameWord(own, condition));
        for (const own of found ? [condition] : conditions) meet(own);
        return found;
      }),
    ),
);

/** By the key that tells each form from the others. */
const FACTS: readonly (readonly [key: string, reader: Reader<Probe, never>])[] = [
  [
    'shrine',
    refined(
      record<Extract<Fact, { shrine: string }>>({ shrine: readId, is: oneOf(SHRINE_STATUSES) }),
      shrineProbe,
    ),
  ],
  ['curse', readHold],
  fact('is', oneOf(CREATURE_STATUSES), ({ status }, is) => status === is),
  fact(
    'soulIs',
    oneOf(['alive', 'dead', 'gone']),
    ({ soul }, is) => (soul?.status ?? 'alive') === is,
  ),
  fact('healthAtMost', readMeasure, ({ health }, most) =>
    health === null ? undefined : health <= most,
  ),
  fact(
    'stunAtMost',
    readMeasure,
    ({ stun }, most) => (stun === null ? undefined : stun <= most),
    'stun',
  ),
  fact('exhaustionAtLeast', readCount, ({ exhaustion }, least) => exhaustion >= least),
  ['condition', readCondition],
  fact(
    'resurrectionsAtLeast',
    readCount,
    ({ soul }, least) => (soul?.previousResurrections ?? 0) >= least,
  ),
];

export function readFact(value: unknown): Probe {
  if (!isRecord(value)) fail(notAFact(value));
  const given = Object.fromEntries(Object.entries(value).filter(([, part]) => !isAbsent(part)));
  const [, reader] = FACTS.find(([key]) => key in given) ?? [];
  return reader ? reader(given) : fail(oneAnswer(FACTS.map(([key]) => key)));
}
