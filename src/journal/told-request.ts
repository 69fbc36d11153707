/** What players are told of a roll that waits. */
import type { Move } from '../campaign/moves/move';
import type { RulesEvent } from '../campaign/state/events';
import { asStored } from '../core/read';
import { readRequest, type RollRequest } from '../dice/dice';
import { hasOurLabel, labelOf } from '../dice/messages/labels';
import { knowledgeOf, type Knowledge } from './knowledge';
import {
  causesAfter,
  ruledInSecret,
  secrecyOfStir,
  sightOf,
  type Causes,
  type Sight,
  type Witnessed,
} from './sight';
import type { TableState } from './untold';
import type { Audience } from './witness';
import { subjectsOf } from '../campaign/moves/read-move';
import { UNKNOWN_CURSE } from '../campaign/state/seen-events';
import { idsIn } from '../campaign/ids';
import { isSecretSource, isBorne } from './secret-curses';

const readShown = asStored(readRequest);

interface Asked extends Witnessed {
  readonly request: RollRequest;
}

function requestTold(request: RollRequest, sight: Sight): RollRequest | null {
  const { who, purpose, facts = {} } = request;
  const { formula, group, ...open } = facts;
  const { shrine, target, soul } = open;
  if (purpose === 'target') return null;
  const stir = purpose === 'burden-test' ? secrecyOfStir(sight, sight.known.attacker) : null;
  if (!sight.sees(who, shrine, target, soul) || stir === 'all') {
    // The roller learns which dice to take. The whole formula is their own, and a total needs it.
    const bare = { purpose: 'roll', label: formula, facts: formula && { formula, group } };
    return sight.plays(who) ? readShown({ ...request, dc: undefined, ...bare }) : null;
  }
  if (hidesDice(request, sight)) return null;
  const hidden =
    stir !== null ||
    sight.hidesDC(who, shrine, target, soul) ||
    ((purpose === 'burden-test' || purpose === 'resurrection') && ruledInSecret(sight, purpose)) ||
    // A secret shrine or helper may have changed the DC.
    sight.known.mentions.some(
      ({ id, dcs }) => !sight.knows(id) && (dcs ?? purpose === 'resurrection'),
    );
  const isSecretCurse = sight.known.curses?.some(
    ({ creature, curse }) => creature === who && curse === facts.curse,
  );
  const masked = isSecretCurse && {
    facts: { ...facts, curse: UNKNOWN_CURSE, curseName: UNKNOWN_CURSE },
  };
  const label = masked && hasOurLabel(request) && { label: labelOf(request.purpose, masked.facts) };
  return readShown({ ...request, ...(hidden && { dc: undefined }), ...masked, ...label });
}

/** The dice of a creature whose figures are secret are among those figures. */
function hidesDice({ who }: RollRequest, { masks, mention, plays }: Sight): boolean {
  return masks(who) || (mention(who)?.dcs === true && !plays(who));
}

/** Whether the whole table knows that this roll is being made, even if not with which dice. */
export function isRollSeen(asked: Asked): boolean {
  const sight = sightOf(asked);
  const { who, purpose, facts: { shrine, target, soul } = {} } = asked.request;
  const isSecretStir =
    purpose === 'burden-test' && secrecyOfStir(sight, sight.known.attacker) === 'all';
  return purpose !== 'target' && !isSecretStir && sight.sees(who, shrine, target, soul);
}

/** Whose roll the table waits for, as far as a viewer knows: `null` if they know of none, and a `who` of `null` for the GM's. */
export function rollSeen(
  asked: Asked,
  own: ReadonlySet<string>,
): { readonly who: string | null } | null {
  const request = requestFor(asked, own);
  if (request) return { who: request.who ?? null };
  if (!isRollSeen(asked)) return null;
  const { mention, asKnown } = sightOf(asked, own);
  const { who = null } = asked.request;
  // A step with secret figures hides the dice of other players too.
  return asKnown({ who: mention(who)?.secret || mention(who)?.dcs ? null : who });
}

/** A roll that the whole table does not see is shown to its roller alone. */
export function requestFor(asked: Asked, own?: ReadonlySet<string>): RollRequest | null {
  const sight = sightOf(asked, own);
  const shown = sight.plays(asked.request.who) || isRollSeen(asked);
  const told = shown ? requestTold(asked.request, sight) : null;
  if (!told || !hasOurLabel(told)) return sight.asKnown(told);
  const known = sight.asKnown(told);
  return { ...known, label: labelOf(known.purpose, known.facts) };
}

export function audienceOfRoll(asked: Asked): Audience {
  if (requestFor(asked)) return 'all';
  const { who } = asked.request;
  return who !== undefined && requestFor(asked, new Set([who])) ? [who] : [];
}

/** `events` are those of the move so far. */
export function knowledgeOfRoll(
  state: TableState,
  move: Move,
  request: RollRequest,
  events: readonly RulesEvent[],
): Knowledge {
  const { purpose, facts } = request;
  const { attacker, helpers } = events.reduce<Causes>(causesAfter, { helpers: [] });
  const target = state.campaign.creatures.find(({ id }) => id === facts?.target);
  // The shrines over a target and the helpers at a ritual bear on the DC.
  const spell = move.kind === 'harm' ? move.spell : request.dc !== target?.hitDC;
  const others = [
    purpose === 'to-hit' && spell && target?.areas,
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
