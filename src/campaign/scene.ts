/** Questions about who stands where and against whom, for a screen that sets a scene. */
import { fail } from '../core/errors';
import { copyOf } from '../core/json';
import { record } from '../core/read';
import { read } from '../core/reader';
import { readName } from '../core/values';
import type { ShrineRole } from '../shrines/state/shrine';
import { fightIn, type FightSoFar } from './fights/order';
import { outcomeFor, partyOf } from './fights/outcome';
import { foesOf, shrinesAgainst } from './fights/sides';
import { allCreatures, roleAt, shrineSheetIn } from './ledger/ledger';
import { readingLedger } from './ledger/open-ledger';
import { notInCampaign } from './messages/problems';
import { ON_SHRINE } from './moves/rule';
import type { Campaign } from './state/campaign';
import type { ShrineSheet } from './state/shrine-sheet';

const readShrineQuestion = record<Parameters<typeof shrineSheetOf>[1]>(ON_SHRINE);

/**
 * A shrine's side and figures, blank where it has none, and who is in its area. It is the GM's to see.
 *
 * @example
 * ```ts
 * const creator = { id: 'witch', training: 3 };
 * const build = { kind: 'build-shrine', id: 'altar', effects: ['fear'], creator, dc: 14 } as const;
 * const { campaign } = unwrap(playMove(createCampaign().campaign, build, seededDice(1)));
 * const { dc, side, present } = shrineSheetOf(campaign, { shrine: 'altar' });
 * [dc, side, present]; // => [14, null, []]
 * ```
 * @group Fights
 */
export function shrineSheetOf(
  campaign: Campaign,
  input: { readonly shrine: string },
): ShrineSheet & {
  readonly present: readonly { readonly creature: string; readonly role: ShrineRole }[];
} {
  const ledger = readingLedger(campaign);
  const { shrine: id } = read(readShrineQuestion, input, 'input', 'stored');
  const shrine =
    ledger.shrines.find(id) ??
    fail(notInCampaign('shrine', id, ledger.shrines.ids()), 'input.shrine');
  const present = allCreatures(ledger)
    .filter(({ areas }) => areas.includes(id))
    .map((creature) => ({ creature: creature.id, role: roleAt(ledger, shrine, creature) }));
  return copyOf({ ...shrineSheetIn(ledger, id), present });
}

const readSideQuestion = record<Parameters<typeof targetsOf>[1]>({ side: readName });

/**
 * What a side's tactics pick from: its foes, and the active shrines of other sides. Neither are away (X10).
 *
 * @example
 * ```ts
 * const add = { kind: 'add-creature', creature: 'orc', side: 'raiders' } as const;
 * const { campaign } = unwrap(playMove(createCampaign().campaign, add, seededDice(1)));
 * targetsOf(campaign, { side: 'party' }); // => { creatures: ['orc'], shrines: [] }
 * ```
 * @group Fights
 */
export function targetsOf(
  campaign: Campaign,
  input: { readonly side: string },
): { readonly creatures: readonly string[]; readonly shrines: readonly string[] } {
  const ledger = readingLedger(campaign);
  const { side } = read(readSideQuestion, input, 'input', 'stored');
  return { creatures: foesOf(ledger, side), shrines: shrinesAgainst(ledger, side) };
}

/**
 * The order of the fight that is under way, and whose turn it is, or `null` if there is none.
 *
 * @example
 * ```ts
 * const dice = seededDice(1);
 * const moves: Move[] = [
 *   { kind: 'add-creature', creature: 'ada', side: 'party', initiative: 12 },
 *   { kind: 'add-creature', creature: 'orc', side: 'foes', initiative: 15 },
 *   { kind: 'begin-fight' },
 * ];
 * const campaign = moves.reduce((sofar, move) => unwrap(playMove(sofar, move, dice)).campaign, createCampaign().campaign);
 * fightOf(campaign); // => { order: ['orc', 'ada'], turn: 'orc' }
 * ```
 * @group Fights
 */
export function fightOf(campaign: Campaign): FightSoFar | null {
  return fightIn(readingLedger(campaign));
}

/**
 * Whether a side has won or lost as things stand, or `null` if it has done neither (X24).
 * {@link fightOdds} judges each round by the same rule.
 *
 * @example
 * ```ts
 * const add = { kind: 'add-creature', creature: 'ada', side: 'party' } as const;
 * const { campaign } = unwrap(playMove(createCampaign().campaign, add, seededDice(1)));
 * outcomeOf(campaign, { side: 'party' }); // => 'win'
 * outcomeOf(campaign, { side: 'raiders' }); // => 'loss'
 * ```
 * @group Fights
 */
export function outcomeOf(
  campaign: Campaign,
  input: { readonly side: string },
): 'win' | 'loss' | null {
  const ledger = readingLedger(campaign);
  const { side } = read(readSideQuestion, input, 'input', 'stored');
  return outcomeFor(ledger, partyOf(ledger, side));
}
