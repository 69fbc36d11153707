/** Facts are kept apart from words: rules give ids and figures, and a language makes the sentences. */
import type { AssumptionFacts } from '../campaign/assumption';
import type { RulesEvent } from '../campaign/events/events';
import type { TacticFact } from '../campaign/state/fact';
import type { Tactic } from '../campaign/state/tactic';
import type { SingleStrategy } from '../campaign/strategy';
import type { SomeOf } from '../core/reader';
import type { RefusalFacts } from '../core/refusal-facts';
import type { Calendar } from '../core/time';
import type { RollFacts, RollPurpose, RollRequest } from '../dice/dice';
import type { WarningFacts } from '../shrines/messages/warnings';

/**
 * Every sentence of one language, as tables over the facts. A missing sentence does not compile,
 * so a release that adds one asks for it. {@link Language} does not.
 *
 * @group Sentences
 */
export interface WholeLanguage {
  /** Translates a name that the library made up, such as "minor creature 2", and leaves any other. */
  readonly name: (name: string) => string;
  /** One sentence for each kind of event. `name` gives the display name of an id, and `calendar` is the caller's, if any. */
  readonly events: {
    readonly [Kind in RulesEvent['kind']]: (
      event: RulesEvent & { readonly kind: Kind },
      name: (id: string) => string,
      calendar?: Calendar,
    ) => string;
  };
  /** The reason for each code of refusal. */
  readonly refusals: {
    readonly [Code in keyof RefusalFacts]: (
      facts: RefusalFacts[Code],
      name: (id: string) => string,
    ) => string;
  };
  /** One sentence for each warning about a shrine's plan. */
  readonly warnings: {
    readonly [Code in keyof WarningFacts]: (facts: WarningFacts[Code]) => string;
  };
  /** What each roll is for, as a phrase. */
  readonly purposes: Readonly<
    Record<RollPurpose, (facts: RollFacts, name: (id: string) => string) => string>
  >;
  /** A tactic, as a sentence with no subject. */
  readonly tactic: (tactic: Tactic, name: (id: string) => string) => string;
  /** A fact, as a clause. */
  readonly fact: (fact: TacticFact, name: (id: string) => string) => string;
  /** One sentence for each option that {@link advise} makes up. */
  readonly strategy: (strategy: SingleStrategy, name: (id: string) => string) => string;
  /** One sentence for each thing that the odds of a scene rest on. */
  readonly assumption: (assumption: AssumptionFacts, name: (id: string) => string) => string;
  /** A prompt to roll. `reason` is the phrase for its purpose, or the host's own label, or `null`. */
  readonly request: (
    request: RollRequest,
    reason: string | null,
    name: (id: string) => string,
  ) => string;
}

/**
 * A table of sentences in which some may be left out.
 *
 * @group Sentences
 */
export type WithOptional<Table, Key extends keyof Table> = Omit<Table, Key> &
  Partial<Pick<Table, Key>>;

/**
 * What the `language` option takes: a {@link WholeLanguage} in which the sentences of fights, tasks,
 * secrets and advice are optional, as is any that a later release adds. English stands in for them.
 *
 * @group Sentences
 */
export interface Language extends WithOptional<
  Omit<WholeLanguage, 'events' | 'refusals' | 'purposes'>,
  'tactic' | 'fact' | 'strategy' | 'assumption' | 'name'
> {
  /** One sentence for each kind of event. */
  readonly events: WithOptional<
    WholeLanguage['events'],
    | 'attack-declared'
    | 'aid-given'
    | 'recharge-rolled'
    | 'spell-miscast'
    | 'boon-ended'
    | 'stir-due'
    | 'test-modified'
    | 'tactic-chosen'
    | 'creature-fled'
    | `fight-${'joined' | 'begun' | 'ended' | 'left'}`
    | 'initiative-rolled'
    | 'revealed'
    | 'land-set'
    | 'effect-skipped'
    | 'curse-revealed'
    | `task-${'begun' | 'done' | 'ended'}`
    | `contribution-${'offered' | 'declined'}`
    | `${'harm' | 'healing' | 'condition' | 'exhaustion' | 'rising' | 'spell' | 'shrine' | 'timer' | 'stirring' | 'spread' | 'rolling'}-seen`
  >;
  /** The reason for each code of refusal. */
  readonly refusals: WithOptional<
    WholeLanguage['refusals'],
    | 'known-as'
    | 'out-of-reach'
    | 'fight-under-way'
    | 'not-your-turn'
    | 'turn-over'
    | 'no-such-attack'
    | 'no-such-aid'
    | 'no-uses-left'
    | 'figure-needed'
    | 'already-working'
    | 'task-under-way'
    | 'no-such-task'
    | 'no-offer'
    | 'already-sent'
    | 'not-now'
    | 'forbidden'
    | 'too-often'
    | 'cannot-be-secret'
    | 'no-sides'
    | 'bad-option'
    | 'unknown-target'
  >;
  /** What each roll is for, as a phrase. */
  readonly purposes: WithOptional<WholeLanguage['purposes'], 'target' | 'initiative' | 'recharge'>;
}

/**
 * How to word a sentence.
 *
 * @group Sentences
 */
export interface DescribeOptions {
  /** Display names by id, as an object or a function. An id with no name stands for itself. */
  readonly names?:
    Readonly<Record<string, string>> | ((id: string) => string | null | undefined) | undefined;
  /** Such as `de` from `hallowed-rules/de`. Default English. */
  readonly language?: Language | undefined;
  /** Such as `campaign.houseRules.shrines`. With it a long time is told in years, and without it in days. */
  readonly calendar?: SomeOf<Calendar> | undefined;
}

/** The sentences of some events. */
export type Sentences<Event extends RulesEvent> = Pick<WholeLanguage['events'], Event['kind']>;
