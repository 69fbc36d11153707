import { list } from '../core/read';
import { listed, type RulesRefusal } from '../core/refusal';
import type { Dice } from '../dice/dice';
import { rollerOf } from '../dice/roller';
import type { RulesEvent } from './events/events';
import { openLedger } from './ledger/open-ledger';
import type { Move } from './moves/move';
import { invalidMove } from './moves/refusal-of';
import type { ReadMove } from './moves/rule';
import { playRead, problemsOf, readOrRefuse, type Played } from './play-move';
import type { Campaign } from './state/campaign';
import { requireCampaign } from './state/read-campaign';

/**
 * The result of {@link playMoves}. A refusal has the `index` of the move that was refused, counting
 * from 0, or `null` if the list itself is at fault.
 *
 * @group Campaign
 */
export type PlayMovesResult =
  | { readonly kind: 'played'; readonly campaign: Campaign; readonly events: readonly RulesEvent[] }
  | (RulesRefusal & { readonly index: number | null });

const readList = list((move: unknown) => move, 10_000);

/**
 * Plays up to 10,000 moves in order, all or none, and returns all their events. A malformed move is
 * refused before any roll. Any other refusal may come after earlier moves have used the dice.
 *
 * @throws {@link RulesError} only for a damaged campaign or faulty dice.
 * @example
 * ```ts
 * const { campaign } = unwrap(playMoves(createCampaign().campaign, [
 *   { kind: 'add-creature', creature: 'rat', count: 2, health: 4 },
 *   { kind: 'harm', creature: 'rat 2', damage: 3, type: 'lethal' },
 * ], seededDice(1)));
 * campaign.creatures.map(({ health }) => health); // => [4, 1]
 * ```
 * @group Campaign
 */
export function playMoves(campaign: Campaign, moves: readonly Move[], dice: Dice): PlayMovesResult {
  const roller = rollerOf(dice);
  requireCampaign(campaign);
  let given: unknown[];
  try {
    given = readList(moves);
  } catch (error) {
    return { ...invalidMove(problemsOf(error), 'moves'), index: null };
  }

  const checked: ReadMove[] = [];
  for (const [index, data] of given.entries()) {
    const move = readOrRefuse(data, () => campaign);
    if ('kind' in move) return refusedAt(index, move);
    checked.push(move);
  }

  let latest = campaign;
  const events: (readonly RulesEvent[])[] = [];
  for (const [index, move] of checked.entries()) {
    const played = listed<Played>(playRead(openLedger(latest, roller), move));
    if (played.kind === 'refused') return refusedAt(index, played);
    latest = played.campaign;
    events.push(played.events);
  }
  return { kind: 'played', campaign: latest, events: events.flat() };
}

function refusedAt(index: number, refusal: RulesRefusal): PlayMovesResult {
  const placed =
    refusal.code === 'invalid-move' ? invalidMove(refusal.problems, `moves[${index}]`) : refusal;
  return { ...placed, index };
}
