/** A table of format 1 kept its rolls, the rest of a waiting step and its party beside the journal. */
import { loadJournal, unwrap } from 'hallowed-rules';
import type { Campaign, Journal, PlayedEntry } from 'hallowed-rules';

import * as v from 'valibot';
import { PARTY } from './party';

export const format1Schema = v.object({
  format: v.literal(1),
  tool: v.string(),
  journal: v.object({
    entries: v.array(
      v.object({ kind: v.string(), revision: v.number(), move: v.optional(v.unknown()) }),
    ),
  }),
  rolls: v.record(
    v.string(),
    v.array(v.union([v.object({ faces: v.array(v.number()) }), v.object({ total: v.number() })])),
  ),
  queued: v.array(v.unknown()),
  party: v.array(v.string()),
});

type Format1 = v.InferOutput<typeof format1Schema>;

/**
 * The rolls were filed under each move's revision, where a step now has that of its last move. So
 * the moves of a step are the ones that were played last, up to that revision.
 */
function withRolls(entries: readonly PlayedEntry[], old: Format1): PlayedEntry[] {
  const played = old.journal.entries.filter(({ kind }) => kind === 'played');
  const places = new Map(played.map(({ revision }, place) => [revision, place]));
  let before = 0;
  return entries
    .toReversed()
    .map((entry, index, all) => {
      before = all[index - 1]?.revision === entry.revision ? before + 1 : 0;
      const revision = played[(places.get(entry.revision) ?? NaN) - before]?.revision;
      const rolls = old.rolls[`${revision}`] ?? [];
      return { ...entry, rolled: rolls.map((roll) => ('faces' in roll ? roll.faces : roll.total)) };
    })
    .toReversed();
}

/** The players saw the sheets of the party and of nothing else, so the figures of the rest stay secret. */
function withParty(campaign: Campaign, party: readonly string[]): Campaign {
  const creatures = campaign.creatures.map((creature) => {
    const { id, risen, secret } = creature;
    if (!party.includes(id)) return { ...creature, secret: secret ?? 'figures' };
    return risen?.life
      ? { ...creature, risen: { ...risen, life: { ...risen.life, side: PARTY, secret: null } } }
      : { ...creature, side: PARTY, secret: null };
  });
  return { ...campaign, creatures };
}

export function completed(journal: Journal, old: Format1): Journal {
  const played = journal.entries.filter((entry) => entry.kind === 'played');
  const rolled = new Map(withRolls(played, old).map((entry, index) => [played[index], entry]));
  const { campaign, pending } = journal;
  const earlier = pending?.earlier && {
    ...pending.earlier,
    entries: withRolls(pending.earlier.entries, old),
  };
  return unwrap(
    loadJournal({
      ...journal,
      campaign: old.tool === 'gm-screen' ? withParty(campaign, old.party) : campaign,
      entries: journal.entries.map(
        (entry) => (entry.kind === 'played' && rolled.get(entry)) || entry,
      ),
      pending: pending && {
        ...pending,
        earlier,
        later: old.queued,
        allByHand: pending.withoutDice,
      },
    }),
  ).journal;
}
