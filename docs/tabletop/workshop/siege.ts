import {
  activateShrine,
  createShrine,
  planShrine,
  seededDice,
  unwrap,
  type Campaign,
  type Creature,
  type ForecastPlan,
  type Move,
  type Shrine,
  type ShrineDraft,
} from 'hallowed-rules';
import { PLAIN_CHECK } from '../moves/checks';
import { rehearse } from '../table/rehearse';

/** The shrine as a siege would find it: as it is if active, and otherwise newly activated. */
export function activated(shrine: Shrine): Shrine {
  return shrine.status === 'active'
    ? shrine
    : unwrap(activateShrine(shrine, {}, seededDice('preview'))).shrine;
}

/** The shrine of a sound draft, as if its crew could build it. */
export function asIfBuilt(draft: ShrineDraft): Shrine {
  const creator = { ...draft.creator, training: unwrap(planShrine(draft)).level };
  return unwrap(createShrine({ ...draft, creator })).shrine;
}

/** Before a shrine is built nobody has come to it, so a siege may be charted for a plain visitor. */
const STAND_IN: Move = {
  kind: 'add-creature',
  creature: 'A visitor with 20 health',
  kinds: ['humanoid'],
  health: 20,
  checks: [{ check: PLAIN_CHECK }],
};

/** The campaign with the shrine active in it. A draft's is put in, with someone to attack it. */
export function besieged(campaign: Campaign, shrine: Shrine): Campaign | null {
  if (campaign.shrines.length > 0) return { ...campaign, shrines: [shrine] };
  return rehearse(campaign, [{ kind: 'import-shrine', state: shrine }, STAND_IN]).campaign;
}

/** An attacker takes a turn before each blow, and in melee stands in the area, so the shrine's effects reach them. */
export function assaultOf(
  attacker: Creature,
  moves: readonly Move[],
  rounds: number,
): ForecastPlan | null {
  const strike = moves.at(-1);
  if (strike?.kind !== 'strike-shrine') return null;
  const [{ shrine, melee }, { id: creature }] = [strike, attacker];
  const round: Move[] = [
    ...(melee && !attacker.areas.includes(shrine)
      ? [{ kind: 'enter', creature, shrine } as const]
      : []),
    { kind: 'take-turn', creature },
    ...moves,
  ];
  return { round, rounds, questions: [{ all: [{ shrine, is: 'inactive' }] }] };
}
