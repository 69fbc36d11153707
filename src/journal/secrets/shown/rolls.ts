/** What players are told of a roll that waits. */
import type { RulesEvent } from '../../../campaign/events/events';
import { UNKNOWN_ATTACK, UNKNOWN_CURSE } from '../../../campaign/events/seen-events';
import { hiddenIn } from '../../../campaign/identities';
import { idsIn } from '../../../campaign/ids';
import type { Move } from '../../../campaign/moves/move';
import { subjectsOf } from '../../../campaign/moves/read-move';
import { asStored } from '../../../core/read';
import { readRequest, type RollRequest } from '../../../dice/dice';
import { hasOurLabel, labelOf } from '../../../dice/messages/labels';
import type { TableState } from '../believed/beliefs';
import { isBorne, isSecretSource } from '../curses';
import { type Knowledge, knowledgeOf, modifies } from '../known/knowledge';
import type { Audience } from '../secrets';
import {
  attackKnown,
  type Causes,
  causesAfter,
  hidesFigures,
  type KnownMove,
  ruledInSecret,
  secrecyOfStir,
  type Viewpoint,
  viewpointOf,
} from './viewpoint';

const readShown = asStored(readRequest);

interface Asked extends KnownMove {
  readonly request: RollRequest;
}

function requestTold(request: RollRequest, viewpoint: Viewpoint): RollRequest | null {
  const { who, purpose, facts = {} } = request;
  const { formula, group, ...open } = facts;
  const { shrine, target, soul } = open;
  if (purpose === 'target') return null;
  const stir =
    purpose === 'burden-test' ? secrecyOfStir(viewpoint, viewpoint.known.attacker) : null;
  if (!viewpoint.sees(who, shrine, target, soul) || stir === 'all') {
    // The roller learns only which dice to take. They get the whole formula, which they need to call
    // out a total.
    const bare = { purpose: 'roll', label: formula, facts: formula && { formula, group } };
    return viewpoint.plays(who) ? readShown({ ...request, dc: undefined, ...bare }) : null;
  }
  if (hidesFigures(who, viewpoint)) return null;
  const hidden =
    stir !== null ||
    viewpoint.hidesDC(who, shrine, target, soul) ||
    ((purpose === 'burden-test' || purpose === 'resurrection') &&
      ruledInSecret(viewpoint, purpose)) ||
    // A secret shrine or helper may have changed the DC.
    viewpoint.known.mentions.some(
      ({ id, dcs }) => !viewpoint.knows(id) && (dcs ?? purpose === 'resurrection'),
    );
  const isSecretCurse = viewpoint.known.curses?.some(
    ({ creature, curse }) => creature === who && curse === facts.curse,
  );
  const isSecretAttack =
    facts.effect === 'attack' &&
    attackKnown(shrine ?? '', facts.effectName ?? '', viewpoint) === UNKNOWN_ATTACK;
  const secrets = isSecretCurse
    ? { curse: UNKNOWN_CURSE, curseName: UNKNOWN_CURSE }
    : isSecretAttack && { effectName: UNKNOWN_ATTACK };
  const masked = secrets && { facts: { ...facts, ...secrets } };
  const label = masked && hasOurLabel(request) && { label: labelOf(request.purpose, masked.facts) };
  return readShown({ ...request, ...(hidden && { dc: undefined }), ...masked, ...label });
}

/** Whether the whole table knows that this roll is being made, even if not with which dice. */
export function isRollSeen(asked: Asked): boolean {
  const viewpoint = viewpointOf(asked);
  const { who, purpose, facts: { shrine, target, soul } = {} } = asked.request;
  const isSecretStir =
    purpose === 'burden-test' && secrecyOfStir(viewpoint, viewpoint.known.attacker) === 'all';
  return purpose !== 'target' && !isSecretStir && viewpoint.sees(who, shrine, target, soul);
}

/** Whose roll the table waits for, as far as a viewer knows: `null` if they know of none, and a `who` of `null` for the GM's. */
export function rollSeen(
  asked: Asked,
  own: ReadonlySet<string>,
): { readonly who: string | null } | null {
  const request = requestFor(asked, own);
  if (request) return { who: request.who ?? null };
  if (!isRollSeen(asked)) return null;
  const { mention, asKnown } = viewpointOf(asked, own);
  const { who = null } = asked.request;
  // A step with secret figures hides the dice of other players too.
  return asKnown({ who: mention(who)?.secret || mention(who)?.dcs ? null : who });
}

/** A roll that the whole table does not see is shown to its roller alone. */
export function requestFor(asked: Asked, own?: ReadonlySet<string>): RollRequest | null {
  const viewpoint = viewpointOf(asked, own);
  const shown = viewpoint.plays(asked.request.who) || isRollSeen(asked);
  const told = shown ? requestTold(asked.request, viewpoint) : null;
  if (!told || !hasOurLabel(told)) return viewpoint.asKnown(told);
  const known = viewpoint.asKnown(told);
  return { ...known, label: labelOf(known.purpose, known.facts) };
}

export function audienceOfRoll(asked: Asked): Audience {
  if (requestFor(asked)) return 'all';
  const { who } = asked.request;
  return who !== undefined && requestFor(asked, new Set([who])) ? [who] : [];
}

/** What players know of a roll that waits. `events` are those of the move so far. */
export function knowledgeOfRoll(
  state: TableState,
  move: Move,
  request: RollRequest,
  events: readonly RulesEvent[],
): Knowledge {
  const { purpose, facts } = request;
  const { attacker, helpers } = events.reduce<Causes>(causesAfter, { helpers: [] });
  const target = state.campaign.creatures.find(({ id }) => id === facts?.target);
  // The known shrines over a target and the helpers at a ritual bear on the DC that is asked for.
  const hidden = hiddenIn(state.campaign);
  const spell = move.kind === 'harm' ? move.spell : request.dc !== target?.hitDC;
  const others = [
    purpose === 'to-hit' &&
      target?.areas.filter(
        (id) =>
          !hidden.has(id) &&
          (spell || (move.kind === 'harm' && modifies(state.campaign, id, /^hit-dc$/))),
      ),
    purpose === 'resurrection' && helpers,
  ];
  const named = idsIn([request, { creatures: [subjectsOf(move), attacker, others] }]);
  const { who: creature, facts: { curse, curseName: name } = {} } = request;
  const stirring = creature !== undefined &&
    curse !== undefined &&
    name !== undefined && { creature, curse, name };
  const isSecret =
    stirring && isSecretSource(state, attacker) && !isBorne(state.campaign, stirring);
  const untold = isSecret
    ? { ...state.untold, curses: [...state.untold.curses, stirring] }
    : state.untold;
  return {
    ...knowledgeOf(state, { ...state, untold }, move, named),
    ...(attacker !== undefined && { attacker }),
  };
}
