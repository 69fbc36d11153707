/** The readers of a journal's entries, beliefs and waiting step. */
import type { Move } from '../../campaign/moves/move';
import { MOVE_RULES, tidyMove } from '../../campaign/moves/read-move';
import { LATEST_ROUND, MOST_CREATURES } from '../../campaign/state/campaign';
import { readStoredLand } from '../../campaign/state/land';
import { readEvent } from '../../campaign/events/read-events';
import { readSecrecy } from '../../campaign/state/secrecy';
import { WORK_KINDS } from '../../campaign/state/task';
import {
  either,
  flag,
  list,
  omissible,
  oneOf,
  optional,
  record,
  refined,
  text,
  whole,
  asStored,
  prepared,
} from '../../core/read';
import { isList, isText, keepsShape, type Reader, type Shape } from '../../core/reader';
import { joined, keysOf, variants } from '../../core/shapes';
import { readMark, several, readWords } from '../../core/told';
import { readId, readTally, storedList, storedOrNull, readBonus } from '../../core/values';
import { MOST_DICE, readDiceCount, readRequest, readSides } from '../../dice/dice';
import {
  MOST_JOURNAL_ENTRIES,
  type JournalEntry,
  type JournalMove,
  type JournalRoll,
  type PendingMove,
  type PlayedEntry,
} from '../journal';
import type { Knowledge, KnownSubject, SecretTask } from '../secrets/known/knowledge';
import { changesIn } from './patch';
import type { KeyCounts } from '../commands/roll-keys';
import type {
  BelievedId,
  SheetBelief,
  BelievedLooks,
  Beliefs,
  SecretOffer,
  SecretCurse,
} from '../secrets/believed/beliefs';
import { withMovesRestored } from './verbatim';
import { readRole } from '../../shrines/state/read-shrine';

const MOST_ROLLS = 1_000_000;
const MOST_MENTIONS = 1_000_000;

export const readCreatureIds = asStored(list(readId, MOST_CREATURES));

/** Only the shape of a stored move is checked, since it is never played again. */
export const readStoredMove: Reader<Move> = (value) => tidyMove(value);

export const readEvents = storedList(readEvent, 2_000_000);

export const readPatch = refined(text(1e9), (patch, mode) => {
  if (!keepsShape(mode)) changesIn(patch);
  return patch;
});

const readFaces = storedList(readSides, MOST_DICE);
const readTotal = whole(-1e16, 1e16);

export const readRolls = storedList(
  record<JournalRoll>({
    count: readDiceCount,
    sides: readSides,
    faces: readFaces,
    total: storedOrNull(readTotal),
  }),
  MOST_ROLLS,
);

const readRolled = storedList(either(isList, readFaces, readTotal), 200_000_000);
const readAudience = omissible(either(isText, oneOf(['all']), readCreatureIds), []);
const readMoveKind = storedOrNull(oneOf(keysOf(MOVE_RULES)));
const readRules = storedList(readId, 1000);
const readLabel = optional(readWords);

const readSecretCurses = storedList(
  record<SecretCurse>({ creature: readId, curse: readId, name: readId }),
  MOST_MENTIONS,
);

const readKnowledge = omissible(
  record<Knowledge>({
    mentions: storedList(
      record<KnownSubject>({
        id: readId,
        name: readLabel,
        alias: readLabel,
        knownAs: optional(readId),
        secret: optional(readSecrecy),
        dcs: readMark,
        bonuses: readMark,
        risen: readMark,
        attacks: optional(text(1e9)),
        returns: optional(readBonus),
      }),
      MOST_MENTIONS,
    ),
    deedPool: optional(readTally),
    land: optional(readSecrecy),
    rules: optional(readRules),
    ritual: readMark,
    tasks: optional(
      list(
        record<SecretTask>({ shrine: readId, task: oneOf(WORK_KINDS), secret: readSecrecy }),
        MOST_MENTIONS,
      ),
    ),
    corrections: optional(readEvents),
    attacker: optional(readId),
    curses: optional(readSecretCurses),
  }),
  { mentions: [] },
);

const readLooks = record<BelievedLooks>({
  name: readId,
  side: storedOrNull(readId),
  kinds: several(readId),
});

export const readBeliefs = record<Beliefs>({
  seconds: readTally,
  round: storedOrNull(whole(1, LATEST_ROUND)),
  deedPool: storedOrNull(readTally),
  disguises: storedList(
    record<SheetBelief>({
      id: readId,
      looks: optional(readLooks),
      dcs: readMark,
      pools: readMark,
      figures: optional(text(1e9)),
      turn: readMark,
      soul: optional(
        record<NonNullable<SheetBelief['soul']>>({ returns: readBonus, failures: readBonus }),
      ),
      roles: optional(
        several(
          record<NonNullable<SheetBelief['roles']>[number]>({
            creature: readId,
            role: storedOrNull(readRole),
          }),
        ),
      ),
    }),
    MOST_MENTIONS,
  ),
  aliases: storedList(record<BelievedId>({ id: readId, knownAs: readId }), MOST_MENTIONS),
  gone: storedList(readId, MOST_MENTIONS),
  land: storedOrNull(
    record<NonNullable<Beliefs['land']>>({
      secret: readSecrecy,
      believed: storedOrNull(readStoredLand),
    }),
  ),
  offers: storedList(
    record<SecretOffer>({ creature: readId, by: readId, part: oneOf(['offer', 'verdict']) }),
    MOST_MENTIONS,
  ),
  rules: readRules,
  curses: readSecretCurses,
});

export const readKeyCounts = record<KeyCounts>({
  open: readTally,
  secret: storedList(
    record<KeyCounts['secret'][number]>({ who: storedOrNull(readId), count: readTally }),
    MOST_MENTIONS,
  ),
});

const SENT_FIELDS: Shape<JournalMove> = {
  move: readStoredMove,
  verbatim: optional(text(1e9)),
  id: storedOrNull(readId),
  as: storedOrNull(readCreatureIds),
  secret: storedOrNull(readSecrecy),
};

const PLAYED_FIELDS = joined({ revision: readTally }, SENT_FIELDS, {
  events: readEvents,
  rolled: readRolled,
  patch: readPatch,
  known: readKnowledge,
  seenBy: readAudience,
});

const SUMMARY_FIELDS = { revision: readTally, seenBy: readAudience, seenAs: readMoveKind };

const CROSSING_FIELDS = joined(SUMMARY_FIELDS, {
  of: readTally,
  first: readMoveKind,
  secret: storedOrNull(readSecrecy),
  patch: readPatch,
});

export const readEntry = prepared(
  variants<JournalEntry>({
    played: PLAYED_FIELDS,
    cancelled: joined(SUMMARY_FIELDS, SENT_FIELDS, {
      outdated: readMark,
      rolls: readRolls,
      rolled: readRolled,
      seenRolls: readTally,
    }),
    undone: CROSSING_FIELDS,
    redone: CROSSING_FIELDS,
  }),
  withMovesRestored,
);

export const WAITING_FIELDS = {
  byHand: storedList(readId, MOST_CREATURES),
  withoutDice: flag,
  rolls: readRolls,
  request: readRequest,
  key: readId,
};

export const readPending = storedOrNull(
  prepared(
    record<PendingMove>(
      joined(SENT_FIELDS, WAITING_FIELDS, {
        allByHand: flag,
        earlier: storedOrNull(
          record<NonNullable<PendingMove['earlier']>>({
            entries: storedList(
              prepared(
                record<PlayedEntry>(joined({ kind: oneOf(['played']) }, PLAYED_FIELDS)),
                withMovesRestored,
              ),
              MOST_JOURNAL_ENTRIES,
            ),
            patch: readPatch,
          }),
        ),
        later: storedList(readStoredMove, MOST_JOURNAL_ENTRIES),
        known: readKnowledge,
        seenBy: readAudience,
        asked: readTally,
      }),
    ),
    withMovesRestored,
  ),
);
