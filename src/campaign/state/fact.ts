/** What tactics go by and forecasts ask about, as data. */
import { fail } from '../../core/errors';
import { either, oneOf, optional, prepared, record, whole } from '../../core/read';
import { isAbsent, isRecord, type Fields, type Mode, type Reader } from '../../core/reader';
import { readCount, readId, readMeasure, readName } from '../../core/values';
import { MOST_SLOTS } from '../../curses/state/house-rules';
import { gives } from '../../dice/read-check';
import type { Soul } from '../../magic/resurrection/soul';
import { SHRINE_STATUSES, type Shrine } from '../../shrines/state/shrine';
import { notAFact, oneAnswer } from '../messages/problems';
import { CREATURE_STATUSES, type CreatureStatus } from './status';

/**
 * What a {@link Fact} can say of one creature.
 *
 * @group Fights
 */
export type CreatureFact =
  | {
      /** A character whose corpse walks is `dead`, and `risen` until that is slain. */
      readonly is: CreatureStatus | 'risen';
    }
  | {
      /** Where the character's soul is. */
      readonly soulIs: Soul['status'];
    }
  | {
      /** Its health is this or less. */
      readonly healthAtMost: number;
    }
  | {
      /** Its stun points are this or fewer. */
      readonly stunAtMost: number;
    }
  | {
      /** It has this many levels of exhaustion or more. */
      readonly exhaustionAtLeast: number;
    }
  | {
      /** A condition that it has, such as `feared` or `away`. */
      readonly condition: string;
    }
  | {
      /** How often the character has come back, counting the times before the campaign. */
      readonly resurrectionsAtLeast: number;
    }
  | {
      /** The id of a Curse. */
      readonly curse: string;
      /** How many slots it marks. Default 1. */
      readonly slotsAtLeast?: number | undefined;
    };

/**
 * What a {@link Fact} can say of the round, a shrine or a side. On a side, a risen corpse counts as alive.
 *
 * @group Fights
 */
export type SceneFact =
  | {
      /** The fight is in this round, or an earlier one. */
      readonly roundAtMost: number;
    }
  | {
      /** The id of the shrine. */
      readonly shrine: string;
      /** Its status. */
      readonly is: Shrine['status'];
    }
  | {
      /** The side that is counted. */
      readonly side: string;
      /** It has this many alive, or fewer. */
      readonly aliveAtMost: number;
    }
  | {
      /** The side that is counted. */
      readonly side: string;
      /** It has this many alive, or more. */
      readonly aliveAtLeast: number;
    }
  | {
      /** The side that is counted. */
      readonly side: string;
      /** It has this many alive and not away, or fewer. */
      readonly fightingAtMost: number;
    };

/**
 * Something that is true or false of a campaign. One about a creature or a shrine that is not there
 * at the time is false. Later releases may add facts.
 *
 * @group Fights
 */
export type Fact =
  | SceneFact
  | ({
      /** The id of the creature. */
      readonly creature: string;
    } & CreatureFact);

/**
 * A {@link Fact} in a tactic, where one that names nobody is about the creature itself.
 *
 * @group Fights
 */
export type TacticFact =
  | SceneFact
  | ({
      /** The id of the creature. Default the one whose tactic this is. */
      readonly creature?: string | undefined;
    } & CreatureFact);

/** Forms and language models send the keys of the other forms too, as nulls. */
function givenPartsOf(value: unknown, keys: readonly string[]): unknown {
  if (!isRecord(value)) fail(notAFact(value));
  const given = Object.fromEntries(Object.entries(value).filter(([, part]) => !isAbsent(part)));
  return keys.some((key) => key in given) ? given : fail(oneAnswer(keys));
}

type Form<Key extends string> = Fields<Extract<Fact, Readonly<Record<Key, unknown>>>>;

// @__NO_SIDE_EFFECTS__
function factReader<Id extends string | undefined>(
  creature: Reader<Id, string>,
): Reader<SceneFact | ({ readonly creature: Id } & CreatureFact), Fact> {
  type Own = SceneFact | ({ readonly creature: Id } & CreatureFact);
  const forms: (readonly [key: string, reader: Reader<Own, never>])[] = [
    ['shrine', record({ shrine: readId, is: oneOf(SHRINE_STATUSES) } satisfies Form<'shrine'>)],
    ['roundAtMost', record({ roundAtMost: whole(1, 1_000_000) } satisfies Form<'roundAtMost'>)],
    [
      'aliveAtMost',
      record({ side: readName, aliveAtMost: readCount } satisfies Form<'aliveAtMost'>),
    ],
    [
      'aliveAtLeast',
      record({ side: readName, aliveAtLeast: readCount } satisfies Form<'aliveAtLeast'>),
    ],
    [
      'fightingAtMost',
      record({ side: readName, fightingAtMost: readCount } satisfies Form<'fightingAtMost'>),
    ],
    [
      'curse',
      record({
        creature,
        curse: readId,
        slotsAtLeast: optional(whole(1, MOST_SLOTS)),
      } satisfies Form<'curse'>),
    ],
    [
      'soulIs',
      record({ creature, soulIs: oneOf(['alive', 'dead', 'gone']) } satisfies Form<'soulIs'>),
    ],
    [
      'healthAtMost',
      record({ creature, healthAtMost: readMeasure } satisfies Form<'healthAtMost'>),
    ],
    ['stunAtMost', record({ creature, stunAtMost: readMeasure } satisfies Form<'stunAtMost'>)],
    [
      'exhaustionAtLeast',
      record({ creature, exhaustionAtLeast: readCount } satisfies Form<'exhaustionAtLeast'>),
    ],
    ['condition', record({ creature, condition: readName } satisfies Form<'condition'>)],
    [
      'resurrectionsAtLeast',
      record({ creature, resurrectionsAtLeast: readCount } satisfies Form<'resurrectionsAtLeast'>),
    ],
  ];
  const readStatus: Reader<Own, never> = record({
    creature,
    is: oneOf([...CREATURE_STATUSES, 'risen']),
  } satisfies Fields<Extract<Fact, { creature: string; is: string }>>);
  const readAny: (value: unknown, mode?: Mode) => Own = forms.reduceRight(
    (others, [key, reader]) => either(gives(key), reader, others),
    readStatus,
  );
  const keys = [...forms.map(([key]) => key), 'is'];
  return prepared(readAny, (value) => givenPartsOf(value, keys));
}

export const readFact: Reader<Fact> = factReader(readId);
export const readTacticFact: (value: unknown, mode?: Mode) => TacticFact = factReader(
  optional(readId),
);
