/** What players are told of a roll that waits. */
import type { Move } from '../campaign/moves/move';
import type { RulesEvent } from '../campaign/state/events';
import { asStored } from '../core/read';
import { readRequest, type RollRequest } from '../dice/dice';
import { hasOurLabel, labelOf } from '../dice/messages/labels';
import { idsOf } from './identity';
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
import { textsIn } from './texts';
import type { TableState } from './untold';
import type { Audience } from './witness';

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
  if (sight.masks(who) && hasOurLabel(request)) {
    const { count, sides } = request;

    const label = labelOf(request.purpose, open);
    return readShown({ count, sides, purpose, who, label, facts: open });
  }
  const hidden =
    stir !== null ||
    sight.hidesDC(who, shrine, target, soul) ||
    ((purpose === 'burden-test' || purpose === 'resurrection') && ruledInSecret(sight, purpose)) ||
    // A secret shrine or helper may have changed the DC.
    sight.known.mentions.some(
      ({ id, dcs }) => !sight.knows(id) && (dcs ?? purpose === 'resurrection'),
    );
  return readShown({ ...request, ...(hidden && { dc: undefined }) });
}

/** A roll that the whole table does not see is shown to its roller alone. */
export function requestFor(asked: Asked, own?: ReadonlySet<string>): RollRequest | null {
  const sight = sightOf(asked, own);
  const shown = sight.plays(asked.request.who) || requestTold(asked.request, sightOf(asked));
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
  const named = textsIn([request, idsOf(move), attacker, others]);
  return { ...knowledgeOf(state, state, move, named), ...(attacker !== undefined && { attacker }) };
}
