import { activateShrine, createShrine, planShrine, seededDice, unwrap } from 'hallowed-rules';
import type { Shrine, ShrineDraft } from 'hallowed-rules';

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
