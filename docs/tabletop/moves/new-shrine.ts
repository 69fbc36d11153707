import {
  formatShrineCost,
  parseMove,
  planShrine,
  type Campaign,
  type Move,
  type ShrineDraft,
  type ShrinePlan,
} from 'hallowed-rules';
import { askShrineFigures } from '../sheets/shrine-figures';
import { isTaken, NAME_TAKEN } from '../words/names';
import type { Action } from './action';
import { askCrew, askDiscount, askDuration, askEffects, askGround, askWithin } from './building';
import { askPresence } from './secrets';
import { askTask } from './tasks';

function planFor(draft: ShrineDraft): ShrinePlan | null {
  const plan = parseMove({ kind: 'build-shrine', ...draft }).kind === 'parsed' && planShrine(draft);
  return plan && plan.kind === 'planned' ? plan : null;
}

/** A choice that is blank or unsound is marked on its field, and asks for no figures meanwhile. */
function soundEffects(effects: ShrineDraft['effects']): ShrineDraft['effects'] {
  const bare = { kind: 'build-shrine', id: 'shrine', creator: { id: 'creator', training: 0 } };
  const areSound = (some: ShrineDraft['effects']): boolean =>
    parseMove({ ...bare, effects: some }).kind === 'parsed';
  const sound = effects.filter((effect) => areSound([effect]));
  return areSound(sound) ? sound : [];
}

/** A shrine that the party only finds needs no crew, so it gets one builder who is just able. */
function unnamedCrew(shrine: Omit<ShrineDraft, 'creator'>): Pick<ShrineDraft, 'creator'> {
  const id = 'An unknown builder';
  const level = planFor({ ...shrine, creator: { id, training: 0 } })?.level;
  return { creator: { id, training: level ?? 0 } };
}

export function buildShrine(campaign: Campaign): Action {
  return {
    label: 'Build a shrine…',
    title: 'A new shrine',
    verb: 'Build the shrine',
    allowed: true,
    moves(ask): Move[] {
      const id = ask.text('id', "Shrine's name");
      if (isTaken(campaign, id)) ask.complain('id', NAME_TAKEN);
      const [durationBoost, effects] = [askDuration(ask), askEffects(ask, campaign)];
      const figures = askShrineFigures(ask, campaign, soundEffects(effects));
      const { within, ...ground } = ask.group('Its ground', 'folded', (own) => ({
        ...askGround(own),
        within: askWithin(own, campaign),
      }));
      const presence = askPresence(ask);
      const shrine = { id, durationBoost, effects, ...ground };
      const crewed = ask.flag('crewed', 'Name its crew, and count the cost');
      const draft = crewed
        ? { ...shrine, ...askCrew(ask, campaign), discountPercent: askDiscount(ask) }
        : { ...shrine, ...unnamedCrew(shrine) };
      const move = { kind: 'build-shrine', ...draft, within, ...presence, ...figures } as const;
      const plan = planFor(draft);
      if (crewed && plan) {
        const cost = formatShrineCost({ ...plan.cost, level: plan.level });
        ask.note(
          'plan',
          `It is level ${plan.level}, and costs ${cost}. The crew can build up to level ${plan.capacity.level}.`,
        );
        if (ask.flag('slow', 'The building takes its time'))
          return [askTask(ask, campaign, move, plan.buildTime)];
      }
      const active = ask.flag('active', 'It is active at once', !crewed);
      return active && plan ? [move, { kind: 'activate-shrine', shrine: id }] : [move];
    },
  };
}
