/**
 * What a player sends is judged on the campaign as they know it, so that no refusal depends on a
 * secret. If only the real campaign stands in the way, they are told so in general words.
 */
import type { Ledger } from '../../campaign/ledger/ledger';
import { openLedger, readingLedger } from '../../campaign/ledger/open-ledger';
import { firstRefusal, refuseMisspelt } from '../../campaign/ledger/refusals';
import type { Move } from '../../campaign/moves/move';
import { MOVE_RULES } from '../../campaign/moves/read-move';
import { playRead, readOrRefuse } from '../../campaign/play-move';
import {
  actorOf,
  refuseOutsiders,
  refusePlayer,
  turnBefore,
  walks,
  withMoveCounted,
  refuseInScene,
  givesTraits,
} from '../../campaign/players';
import type { Campaign } from '../../campaign/state/campaign';
import { isList } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import type { Dice } from '../../dice/dice';
import type { Roller } from '../../dice/roller';
import { translationOf } from '../secrets/believed/aliases';
import { rollFrom, type JournalAnswer } from './answer-roll';
import {
  refuseJournal,
  withEntries,
  refuseWhileWaiting,
  type Journal,
  type PendingMove,
} from '../journal';
import { knownCampaign } from '../secrets/believed/known-campaign';
import { beginStep, resumeStep, isRepeated, type Sending } from './play-step';
import { viewpointOf } from '../secrets/shown/viewpoint';
import { requestFor, rollSeen } from '../secrets/shown/rolls';
import { cancellationOf } from '../history/step-summary';
import { refuseIfTooOften } from './repeats';

type Outcome = { readonly journal: Journal } | Refusal;

export function playAsPlayer(
  journal: Journal,
  sending: Sending & { readonly as: readonly string[] },
  moves: readonly Move[],
  dice: Dice | undefined,
): Outcome {
  const { id, as, byHand } = sending;
  const own = new Set(as);
  const { pending } = journal;
  if (id !== null && isRepeated(journal, sending)) return refuseJournal('repeated-id', { id });
  const known = knownCampaign(journal, own);
  const ledger = readingLedger(known);
  const { asKnown, asReal } = translationOf(journal.untold.aliases, own);
  const waiting = pending && rollSeen(pending, own);
  const refusal =
    firstRefusal(moves, (move) => refuseOthers(ledger, move, own)) ??
    (waiting && refuseWhileWaiting(waiting.who)) ??
    refuseIfTooOften(journal, own, moves) ??
    refuseMisspelt(ledger, asKnown({ creatures: byHand }).creatures);
  if (refusal) return refusal;
  const step = rehearse(known, moves);
  if ('kind' in step) return step;
  // A turn that began in secret is not begun again.
  const isBegun = (move: Move): boolean =>
    move.kind === 'take-turn' &&
    journal.untold.disguises.some(({ id: creature, turn }) => turn && creature === move.creature);
  const real = asReal(step).filter((move) => !isBegun(move));
  const result = pending || real.length === 0 ? null : beginStep(journal, sending, real, dice);
  return result && result.kind !== 'refused' ? result : refuseJournal('not-now', {});
}

function refuseOthers(ledger: Ledger, move: Move, own: ReadonlySet<string>): Refusal | null {
  const rights = MOVE_RULES[move.kind].players;
  if (!rights) return refuseJournal('gm-only', { field: null });
  const creature = actorOf(move) ?? null;
  const actor = ledger.creatures.find(creature ?? '');
  if (creature === null || !own.has(creature) || (actor && walks(actor)))
    return refuseJournal('not-yours', { creature });
  if (givesTraits(move)) return refuseJournal('gm-only', { field: 'traits' });
  // A form sends the fields that it has left empty.
  const [field] =
    Object.entries(move).find(
      ([key, value]) =>
        !['kind', rights.actor, ...rights.mayGive].includes(key) &&
        (isList(value) ? value.length > 0 : value),
    ) ?? [];
  return field === undefined ? null : refuseJournal('gm-only', { field });
}

/** No die is rolled: every test is passed, and every amount is 0. */
const rollNothing: Roller = (_formula, _advantage, { step }, passes) => {
  const total = passes ? (step ? -1e12 : 1e12) : 0;
  return { total, rolls: [{ total, faces: [] }] };
};

/** The moves to play, with the turns that they begin, or the first refusal. */
function rehearse(known: Campaign, moves: readonly Move[]): Move[] | Refusal {
  const step: Move[] = [];
  let campaign = known;
  for (const sent of moves) {
    const ledger = readingLedger(campaign);
    const actor = actorOf(sent) ?? '';
    const refusal =
      refusePlayer(ledger, sent, actor) ??
      refuseInScene(ledger, sent, actor) ??
      refuseOutsiders(ledger, sent);
    if (refusal) return refusal;
    for (const move of [...turnBefore(ledger, sent.kind, actor), sent]) {
      const checked = readOrRefuse(move, 'stored');
      const result =
        'kind' in checked ? checked : playRead(openLedger(campaign, rollNothing), checked);
      if (result.kind === 'refused') return result;
      campaign = withMoveCounted(result.campaign, move, result.events, () => ledger);
      step.push(move);
    }
  }
  return step;
}

export function mayAnswer(pending: PendingMove, own: ReadonlySet<string>): boolean {
  return viewpointOf(pending, own).plays(pending.request.who);
}

export function answerAsPlayer(
  journal: Journal,
  as: readonly string[],
  answer: JournalAnswer,
  dice: Dice | undefined,
): Outcome {
  const own = new Set(as);
  const { pending } = journal;
  if (!pending || !requestFor(pending, own)) return refuseJournal('no-move-waiting', {});
  if (answer.key !== pending.key) return refuseJournal('stale-answer', { key: answer.key });
  if (!mayAnswer(pending, own)) return refuseJournal('not-yours', { creature: null });
  const { request, byHand, allByHand, withoutDice } = pending;
  if (!answer.auto && !allByHand && !withoutDice && !byHand.includes(request.who ?? ''))
    return refuseJournal('not-by-hand', {});
  const roll = rollFrom(answer, pending, dice);
  if ('kind' in roll) return roll;
  const result = resumeStep(journal, pending, roll, dice);
  if (result.kind !== 'refused') return result;
  // The step is cancelled and not refused: the reason may be secret, and a refused answer could be
  // rolled again.
  const made = {
    ...pending,
    rolls: [...pending.rolls, roll],
    asked: pending.asked + Number(!!requestFor(pending)),
  };
  return { journal: withEntries(journal, [cancellationOf(made, journal.revision + 1)]) };
}
