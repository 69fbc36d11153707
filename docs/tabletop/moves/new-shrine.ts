import { formatShrineCost, parseMove, planShrine } from 'hallowed-rules';
import type { Campaign, ShrineDraft, ShrinePlan } from 'hallowed-rules';
import { isTaken, NAME_TAKEN } from '../words/names';
import type { Action } from './action';
import { askShrineDraft, askWithin } from './building';
import { askPresence } from './secrets';
import { askShrineFigures } from './shrine-figures';
import { askTask } from './tasks';

function planFor(draft: ShrineDraft): ShrinePlan | null {
  const plan = parseMove({ kind: 'build-shrine', ...draft }).kind === 'parsed' && planShrine(draft);
  return plan && plan.kind === 'planned' ? plan : null;
}

/** A choice that is blank or unsound is marked on its field, and asks for no figures meanwhile. */
function soundEffects({ effects }: ShrineDraft): ShrineDraft['effects'] {
  const bare = { kind: 'build-shrine', id: 'shrine', creator: { id: 'creator', training: 0 } };
  const areSound = (some: ShrineDraft['effects']): boolean =>
    parseMove({ ...bare, effects: some }).kind === 'parsed';
  const sound = effects.filter((effect) => areSound([effect]));
  return areSound(sound) ? sound : [];
}

export function buildShrine(campaign: Campaign): Action {
  return {
    label: 'Build a shrine…',
    title: 'A crew builds a shrine',
    verb: 'Build the shrine',
    draft: 'new-shrine',
    allowed: true,
    moves(ask) {
      const draft = askShrineDraft(ask, campaign);
      if (isTaken(campaign, draft.id)) ask.complain('id', NAME_TAKEN);
      const move = {
        kind: 'build-shrine',
        ...draft,
        within: askWithin(ask, campaign),
        ...ask.group('In a fight', 'titled', (own) => ({
          ...askPresence(own),
          ...askShrineFigures(own, campaign, soundEffects(draft)),
        })),
      } as const;
      const plan = planFor(draft);
      if (!plan) return [move];
      const cost = formatShrineCost({ ...plan.cost, level: plan.level });
      ask.note(
        'plan',
        `It is level ${plan.level}, and costs ${cost}. The crew can build up to level ${plan.capacity.level}.`,
      );
      const slow = ask.flag('slow', 'The building takes its time');
      return [slow ? askTask(ask, campaign, move, plan.buildTime) : move];
    },
  };
}
