/** The readers of a stored campaign. The loader checks all of it, and a move checks only the parts that it reads. */
import { fail } from '../../core/errors';
import { readOptionalMeta } from '../../core/json';
import { notA } from '../../core/messages/input';
import { againstStatus } from '../../core/messages/stored';
import { flag, omissible, oneOf, record, refined, unlessUnchanged, whole } from '../../core/read';
import { isList, isRecord, read, type Shape } from '../../core/reader';
import { joined } from '../../core/shapes';
import { requireAll, requireState, type Claim, type StateKind } from '../../core/state';
import {
  readId,
  readMeasure,
  readName,
  readProse,
  readTally,
  storedList,
  storedOrNull,
  readCount,
} from '../../core/values';
import { readStoredAdventurer } from '../../curses/state/load-adventurer';
import { readStoredSoul } from '../../magic/resurrection/load-soul';
import { MOST_SHRINES } from '../../shrines/engine/read-shrines';
import { readStoredShrine } from '../../shrines/state/load-shrine';
import { readRole } from '../../shrines/state/read-shrine';
import { disagrees } from '../messages/problems';
import {
  COUNTS,
  LATEST_ROUND,
  MOST_CAMPAIGN_MECHANICS,
  MOST_CREATURES,
  MOST_OVERLAPS,
  type Campaign,
  type Contribution,
  type Creature,
  type Life,
} from './campaign';
import { readCampaignHouseRules, defaultHouseRules } from './house-rules';
import { readStoredLand } from './land';
import { readSecrecy } from './secrecy';
import { readStoredShrineSheet } from './shrine-sheet';
import { CREATURE_STATUSES } from './status';
import { MOST_TASKS, readStoredTask } from './task';
import { STORED_FIGURE_FIELDS } from './figures';
import { fightImpliedBy, readStoredFight } from './fight';
import { readTurns, readTraits } from '../../vocabulary/trait';
import { readCurse } from '../../curses/state/guide';

/** Format 1 kept no separate sheet for a character whose corpse had risen, so the corpse's sheet serves. */
function withOwnSheet(creature: unknown): unknown {
  if (!isRecord(creature) || !isRecord(creature['risen'])) return creature;
  const { risen, maxHealth, stun, maxStun, exhaustion, checks } = creature;
  return {
    ...creature,
    risen: { ...risen, life: { maxHealth, stun, maxStun, exhaustion, checks } },
  };
}

/** A campaign from before format 3 goes on as it was played, with impact coming off stun alone. */
function withNewHouseRules(data: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const { houseRules } = data;
  if (!isRecord(houseRules) || !isRecord(houseRules['ledger'])) return data;
  const ledger = {
    ...defaultHouseRules().ledger,
    impactHarmsHealth: false,
    ...houseRules['ledger'],
  };
  return { ...data, houseRules: { ...houseRules, ledger } };
}

/** The readers fill in every other field that a later format adds. */
export const CAMPAIGN_KIND: StateKind = {
  type: 'campaign',
  migrations: [
    (data) =>
      isList(data['creatures'])
        ? { ...data, creatures: data['creatures'].map(withOwnSheet) }
        : data,
    (data) => ({ ...withNewHouseRules(data), fight: fightImpliedBy(data) }),
  ],
};

export const MOST_CONDITIONS = 100;

const readPool = storedOrNull(readMeasure);
/** Room for the GM's conditions, and for one from every mechanic. */
const readNames = storedList(readName, 20_100);

const readSpent = storedList(
  record<Creature['spent'][number]>({
    of: oneOf(['attack', 'aid']),
    name: readName,
    uses: readCount,
  }),
  40,
);

const SCENE_FIELDS = { side: storedOrNull(readName), secret: storedOrNull(readSecrecy) };

const readLife = record<Life>(
  joined(
    {
      maxHealth: readPool,
      stun: readPool,
      maxStun: readPool,
      exhaustion: readTally,
      spent: readSpent,
    },
    SCENE_FIELDS,
    STORED_FIGURE_FIELDS,
  ),
);

const readCreatureFields = record<Creature>(
  joined(
    {
      id: readId,
      name: storedOrNull(readName),
      kinds: readNames,
      status: oneOf(CREATURE_STATUSES),
      health: readPool,
      maxHealth: readPool,
      stun: readPool,
      maxStun: readPool,
      exhaustion: readTally,
      conditions: readNames,
      fleeting: storedList(
        record<Creature['fleeting'][number]>({
          condition: readName,
          shrine: storedOrNull(readId),
          turns: omissible(readTurns, 0),
        }),
        MOST_CAMPAIGN_MECHANICS,
      ),
      boons: storedList(
        record<Creature['boons'][number]>({ name: readName, traits: readTraits, turns: readTurns }),
        1000,
      ),
      spent: readSpent,
      areas: storedList(readId, MOST_SHRINES),
    },
    SCENE_FIELDS,
    STORED_FIGURE_FIELDS,
    {
      hadTurn: omissible(flag, false),
      acted: omissible(flag, false),
      fled: omissible(flag, false),
      sent: storedList(oneOf(COUNTS), 3),
      lateFor: omissible(whole(0, 2), 0),
      wakesAt: readPool,
      risen: storedOrNull(
        record<NonNullable<Creature['risen']>>({
          shrine: readId,
          role: storedOrNull(readRole),
          kinds: readNames,
          life: readLife,
        }),
      ),
      adventurer: storedOrNull(unlessUnchanged(readStoredAdventurer)),
      soul: storedOrNull(readStoredSoul),
      contributions: storedList(
        record<Contribution>({
          by: readId,
          description: readProse,
          skill: storedOrNull(readName),
          passed: storedOrNull(flag),
        }),
        100,
      ),
      meta: readOptionalMeta,
    },
  ),
);

function poolClaim(left: number | null, most: number | null, path: string): Claim {
  return (
    (left === null ? most === null : most !== null && left <= most) || [
      path,
      disagrees(left, 'maximum'),
    ]
  );
}

export const readStoredCreature = refined(readCreatureFields, (creature) => {
  const { id, status, health, adventurer, soul, risen } = creature;
  const soulAway = soul !== null && soul.status !== 'alive';
  requireAll([
    poolClaim(health, creature.maxHealth, '.health'),
    poolClaim(creature.stun, creature.maxStun, '.stun'),
    (status === 'down' ? health === 0 : status !== 'alive' || health !== 0) || [
      '.health',
      againstStatus(health, status),
    ],
    (adventurer?.id ?? id) === id || ['.adventurer.id', disagrees(adventurer?.id, 'creature')],
    (soul?.id ?? id) === id || ['.soul.id', disagrees(soul?.id, 'creature')],
    (status === 'lost') === (adventurer?.status === 'lost') || [
      '.status',
      disagrees(status, 'adventurer'),
    ],
    soulAway ||
      creature.contributions.length === 0 || [
        '.contributions',
        disagrees(creature.contributions, 'soul'),
      ],
    soulAway === (status === 'dead' || risen !== null) || ['.status', disagrees(status, 'soul')],
  ]);
  return creature;
});

const STANDING_FIELDS: Shape<
  Omit<Campaign, 'creatures' | 'shrines' | 'shrineSheets' | 'houseRules' | 'meta'>
> = {
  type: oneOf(['campaign']),
  format: oneOf([3]),
  seconds: readTally,
  round: omissible(whole(1, LATEST_ROUND), 1),
  fight: storedOrNull(readStoredFight),
  deedPool: readTally,
  overlaps: storedList(
    record<Campaign['overlaps'][number]>({ shrine: readId, within: readId }),
    MOST_OVERLAPS,
  ),
  tasks: storedList(unlessUnchanged(readStoredTask), MOST_TASKS),
  land: storedOrNull(unlessUnchanged(readStoredLand)),
  curses: unlessUnchanged(storedList(readCurse, MOST_CREATURES)),
};

const RULE_FIELDS: Shape<Pick<Campaign, 'houseRules' | 'meta'>> = {
  houseRules: unlessUnchanged(readCampaignHouseRules),
  meta: readOptionalMeta,
};

export const readCampaignFields = record<Campaign>(
  joined(
    STANDING_FIELDS,
    {
      creatures: storedList(readStoredCreature, MOST_CREATURES),
      shrines: storedList(readStoredShrine, MOST_SHRINES),
      shrineSheets: storedList(readStoredShrineSheet, MOST_SHRINES),
    },
    RULE_FIELDS,
  ),
);

export function someList(value: unknown): unknown {
  return isList(value) ? value : fail(notA('list', value));
}

const readStanding = record(
  joined(STANDING_FIELDS, RULE_FIELDS, {
    creatures: someList,
    shrines: someList,
    shrineSheets: someList,
  }),
);

/** All of a campaign but its creatures and shrines, each of which is checked when a move first reads it. */
export function requireCampaign(campaign: unknown): asserts campaign is Campaign {
  requireState(campaign, CAMPAIGN_KIND, 'campaign');
  read(readStanding, campaign, 'campaign', 'as-is');
}
