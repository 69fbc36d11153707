import {
  either,
  flag,
  oneOf,
  optional,
  record,
  whole,
  dictionary,
  list,
  prepared,
  omissible,
} from '../../core/read';
import {
  isText,
  isList,
  isRecord,
  isAbsent,
  read,
  type Checked,
  type Fields,
  type Shape,
  type SomeOf,
} from '../../core/reader';
import { someOf } from '../../core/shapes';
import { DAY, type Calendar } from '../../core/time';
import {
  CURSE_RULE_FIELDS,
  readCurseHouseRules,
  type CurseHouseRules,
} from '../../curses/state/house-rules';
import {
  MAGIC_RULE_FIELDS,
  readMagicHouseRules,
  readSpellLevel,
  type MagicHouseRules,
} from '../../magic/casting/casting';
import {
  readResurrectionHouseRules,
  RESURRECTION_RULE_FIELDS,
  type ResurrectionHouseRules,
} from '../../magic/resurrection/house-rules';
import {
  readShrineHouseRules,
  SHRINE_RULE_FIELDS,
  type ShrineHouseRules,
} from '../../shrines/state/house-rules';
import { readZeroHealth } from './figures';
import { readTraits, type Trait, type Activity } from '../../vocabulary/trait';
import { readName } from '../../core/values';
import { sameWord } from '../../shrines/effects/spelling';

/**
 * The rulings that join the games and that a table can switch.
 *
 * @group Campaign
 */
export interface LedgerHouseRules {
  /** What becomes of a creature at 0 health (X2). Default `'dies'`. */
  readonly zeroHealth: 'dies' | 'down';
  /** Whether impact that the stun pool cannot take comes off health (X1). Default `true`. */
  readonly impactHarmsHealth: boolean;
  /** What each condition brings (X23). */
  readonly conditions: readonly {
    /** The condition, such as `'feared'`. */
    readonly name: string;
    /** What it brings. */
    readonly traits: readonly Trait[];
  }[];
  /** With `decide`, a natural 20 hits and a 1 misses. With `double`, a 20 also rolls its damage dice twice. Default `'plain'`. */
  readonly naturals: 'plain' | 'decide' | 'double';
  /** The health that a resurrected character returns with, up to their maximum (X4). Default 1. */
  readonly returnHealth: number;
  /** Whether they cannot act until the ten minutes have passed (X4). Default `true`. */
  readonly returnsUnconscious: boolean;
  /** Seconds from the start of the clock to the first morning (X7). Default 86,400: it starts at dawn. */
  readonly firstMorning: number;
}

/**
 * All of a campaign's house rules. What is built or made in it starts with these.
 *
 * @group Campaign
 */
export interface CampaignHouseRules {
  /** Those that join the games. */
  readonly ledger: LedgerHouseRules;
  /** Those of shrines, with the campaign's one calendar. */
  readonly shrines: ShrineHouseRules;
  /** Those of adventurers. */
  readonly curses: CurseHouseRules;
  /** Those of casting spells. */
  readonly casting: MagicHouseRules;
  /** Those of souls. */
  readonly resurrection: ResurrectionHouseRules;
}

/**
 * Some of a campaign's house rules. What is left out stays as it is.
 *
 * @group Campaign
 */
export interface CampaignHouseRuleChanges {
  /** Those that join the games. */
  readonly ledger?:
    | (SomeOf<Omit<LedgerHouseRules, 'conditions'>> & {
        /** Traits by the name of their condition, which change only those named. A campaign's own list replaces them all. */
        readonly conditions?:
          Readonly<Record<string, readonly Trait[]>> | LedgerHouseRules['conditions'] | undefined;
      })
    | undefined;
  /** Those of shrines, with the campaign's one calendar. */
  readonly shrines?: SomeOf<ShrineHouseRules> | undefined;
  /** Those of adventurers. */
  readonly curses?: SomeOf<CurseHouseRules> | undefined;
  /** Those of casting spells. */
  readonly casting?:
    | (SomeOf<Omit<MagicHouseRules, 'maxSpellLevel'>> & {
        /** The highest spell level that exists (M4), or `'none'` for no limit. */
        readonly maxSpellLevel?: number | 'none' | undefined;
      })
    | undefined;
  /** Those of souls. */
  readonly resurrection?: SomeOf<ResurrectionHouseRules> | undefined;
}

/** A row is a list of modifiers, so each may leave out its `kind`. */
function withKinds(row: unknown): unknown {
  return isList(row)
    ? row.map((each) =>
        isRecord(each) && isAbsent(each['kind']) ? { ...each, kind: 'modifier' } : each,
      )
    : row;
}

type Conditions = LedgerHouseRules['conditions'];

const MOST_CONDITION_ROWS = 200;

const readRow = prepared(readTraits, withKinds);

/** A list, since a store that merges one state over another would bring back a key that was taken out. */
const readConditions = list(
  record<Conditions[number]>({ name: readName, traits: readRow }),
  MOST_CONDITION_ROWS,
);

const LEDGER_RULE_FIELDS: Shape<LedgerHouseRules> = {
  zeroHealth: readZeroHealth,
  impactHarmsHealth: flag,
  conditions: omissible(readConditions, []),
  naturals: oneOf(['plain', 'decide', 'double']),
  returnHealth: whole(1, 1_000_000),
  returnsUnconscious: flag,
  firstMorning: whole(1, DAY),
};

export const readCampaignHouseRules = record<CampaignHouseRules>({
  ledger: record<LedgerHouseRules>(LEDGER_RULE_FIELDS),
  shrines: record<ShrineHouseRules>(SHRINE_RULE_FIELDS),
  curses: record<CurseHouseRules>(CURSE_RULE_FIELDS),
  casting: record<MagicHouseRules>(MAGIC_RULE_FIELDS),
  resurrection: record<ResurrectionHouseRules>(RESURRECTION_RULE_FIELDS),
});

type CastingChanges = Omit<MagicHouseRules, 'maxSpellLevel'> & {
  readonly maxSpellLevel: number | 'none';
};

/** In a move a null is absent, so the word `none` takes the limit off. */
// @__NO_SIDE_EFFECTS__
function castingChanges(): Shape<CastingChanges> {
  return { ...MAGIC_RULE_FIELDS, maxSpellLevel: either(isText, oneOf(['none']), readSpellLevel) };
}

type LedgerChanges = Omit<LedgerHouseRules, 'conditions'> & {
  readonly conditions: Conditions | Readonly<Record<string, readonly Trait[]>>;
};

// @__NO_SIDE_EFFECTS__
function ledgerChanges(): Shape<LedgerChanges> {
  const byName = dictionary(readName, readRow, MOST_CONDITION_ROWS);
  return { ...LEDGER_RULE_FIELDS, conditions: either(isList, readConditions, byName) };
}

export const RULE_CHANGE_FIELDS = {
  ledger: optional(someOf<LedgerChanges>(ledgerChanges())),
  shrines: optional(someOf(SHRINE_RULE_FIELDS)),
  curses: optional(someOf(CURSE_RULE_FIELDS)),
  casting: optional(someOf<CastingChanges>(castingChanges())),
  resurrection: optional(someOf(RESURRECTION_RULE_FIELDS)),
} satisfies Fields<CampaignHouseRuleChanges>;

export type RuleChanges = Partial<Checked<typeof RULE_CHANGE_FIELDS>>;

export function defaultHouseRules(): CampaignHouseRules {
  const cannot = (...activities: Activity[]): Trait[] =>
    activities.map((of) => ({ kind: 'modifier', stat: 'cannot', of }));
  return {
    ledger: {
      zeroHealth: 'dies',
      impactHarmsHealth: true,
      conditions: [
        { name: 'feared', traits: cannot('attack') },
        { name: 'frenzy', traits: cannot('flee', 'cast', 'aid') },
      ],
      naturals: 'plain',
      returnHealth: 1,
      returnsUnconscious: true,
      firstMorning: DAY,
    },
    shrines: readShrineHouseRules({}),
    curses: readCurseHouseRules({}),
    casting: readMagicHouseRules({}),
    resurrection: readResurrectionHouseRules({}),
  };
}

/** A row that is given under another spelling keeps its name, and an empty one is taken out. */
function conditionsWith(now: Conditions, given: LedgerChanges['conditions'] = {}): Conditions {
  const named = (name: string, traits: readonly Trait[]): Conditions[number] => ({ name, traits });
  const all = isList(given)
    ? given
    : [...now, ...Object.entries(given).map(([name, traits]) => named(name, traits))];
  const rows = new Map(
    all.map(({ name, traits }) => [
      all.find((row) => sameWord(row.name, name))?.name ?? name,
      traits,
    ]),
  );
  return [...rows].flatMap(([name, traits]) => (traits.length > 0 ? named(name, traits) : []));
}

/** `path` names the changes in an error. */
export function houseRulesWith(
  rules: CampaignHouseRules,
  changes: RuleChanges,
  path = 'move',
): CampaignHouseRules {
  const casting = { ...rules.casting, ...changes.casting };
  const rows = conditionsWith(rules.ledger.conditions, changes.ledger?.conditions);
  const conditions = read(readConditions, rows, `${path}.ledger.conditions`);
  return {
    ledger: { ...rules.ledger, ...changes.ledger, conditions },
    shrines: { ...rules.shrines, ...changes.shrines },
    curses: { ...rules.curses, ...changes.curses },
    casting: {
      ...casting,
      maxSpellLevel: casting.maxSpellLevel === 'none' ? null : casting.maxSpellLevel,
    },
    resurrection: { ...rules.resurrection, ...changes.resurrection },
  };
}

/** X7: every shrine of a campaign keeps these as the campaign does. */
export function calendarOf({ turnSeconds, monthDays, yearDays }: Calendar): Calendar {
  return { turnSeconds, monthDays, yearDays };
}
