import type { Ledger } from '../campaign/engine/ledger';
import { refuseUnknownCreature, refuseUnknownShrine } from '../campaign/engine/standing-refusals';
import type { Move } from '../campaign/moves/move';
import { readMove } from '../campaign/moves/read-move';
import { ON_CREATURE, type ReadMove } from '../campaign/moves/rule';
import { CREATURE_STATUSES, type Creature, type CreatureStatus } from '../campaign/state/campaign';
import { fail, type Fault } from '../core/errors';
import { list, oneOf, optional, record, refined, whole } from '../core/read';
import { isAbsent, isRecord, type Fields, type Reader } from '../core/reader';
import type { Refusal } from '../core/refusal';
import { readCount, readId, readMeasure, readName } from '../core/values';
import { slotsMarkedBy } from '../curses/state/adventurer';
import { MOST_SLOTS } from '../curses/state/house-rules';
import { notAFact, oneAnswer, untracked } from '../english/problems/campaign';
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

/**
 * What to forecast.
 *
 * @group Forecast
 */
export interface ForecastPlan {
  /** The moves of one round, in order. One that the game refuses by then is skipped. */
  readonly round: readonly Move[];
  /** How often the round is played, up to 1,000. */
  readonly rounds: number;
  /** Each asks whether all of some facts hold at the end of a round, or any of them. */
  readonly questions: readonly (
    { readonly all: readonly Fact[] } | { readonly any: readonly Fact[] }
  )[];
  /** The creatures whose health to follow. */
  readonly healthOf?: readonly string[] | undefined;
}

/** One look at a campaign. It gives `undefined` where what it looks for is not there. */
export interface Probe {
  look(ledger: Ledger): number | boolean | undefined;
  /** Why it never found anything. */
  missing(ledger: Ledger): Refusal | Fault;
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
    creatureProbe(
      creature,
      ({ adventurer }) =>
        adventurer ? slotsMarkedBy(adventurer, curse).length >= slotsAtLeast : undefined,
      untracked(creature, 'adventurer'),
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
  fact('condition', readName, ({ conditions }, named) =>
    conditions.some((own) => sameWord(own, named)),
  ),
  fact(
    'resurrectionsAtLeast',
    readCount,
    ({ soul }, least) => (soul?.previousResurrections ?? 0) >= least,
  ),
];

function readFact(value: unknown): Probe {
  if (!isRecord(value)) fail(notAFact(value));
  const given = Object.fromEntries(Object.entries(value).filter(([, part]) => !isAbsent(part)));
  const [, reader] = FACTS.find(([key]) => key in given) ?? [];
  return reader ? reader(given) : fail(oneAnswer(FACTS.map(([key]) => key)));
}

const readFacts = optional(list(readFact, 100, 1));

export interface Question {
  readonly probes: readonly Probe[];
  /** Whether all of them must hold. */
  readonly all: boolean;
}

const readQuestion = refined(
  record({ all: readFacts, any: readFacts } satisfies Fields<{
    all?: readonly Fact[];
    any?: readonly Fact[];
  }>),
  ({ all, any }): Question => {
    const probes = all ?? any;
    return probes && !(all && any)
      ? { probes, all: Boolean(all) }
      : fail(oneAnswer(['all', 'any']));
  },
);

function readRoundMove(value: unknown): ReadMove {
  return readMove(value);
}

export const readPlan = record({
  round: list(readRoundMove, 500),
  rounds: whole(1, 1000),
  questions: list(readQuestion, 100),
  healthOf: optional(list(readId, 100), []),
} satisfies Fields<ForecastPlan>);
