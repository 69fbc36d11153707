/** What each roll is for, in words. */
import type { Namer } from '../../core/messages/words';
import type { RollFacts, RollPurpose, RollRequest } from '../dice';

export function burdenTestLabel({ curseName }: RollFacts): string {
  return `the Burden Test against ${curseName}`;
}

export const ROLL_LABELS: Readonly<Record<RollPurpose, (facts: RollFacts, name: Namer) => string>> =
  {
    'burden-test': burdenTestLabel,
    contribution: ({ skill }) => `a contribution to the ritual${skill ? `, using ${skill}` : ''}`,
    resurrection: () => 'the resurrection',
    'shrine-test': ({ test, effectName }) => `the ${test} test against ${effectName}`,
    'shrine-damage': ({ type, effectName }) => `${type} damage from ${effectName}`,
    'shrine-gain': ({ type, effectName }) => `${type} points from ${effectName}`,
    'shrine-spawn': ({ effectName }) => `how many ${effectName} brings`,
    'shrine-days': ({ fact }) => `the days of ${fact}`,
    'shrine-rising': () => 'the turns until rising',
    initiative: () => 'initiative',
    recharge: () => 'a recharge',
    target: () => 'the choice of a target',
    'to-hit': ({ target = '' }, name) => `the attack on ${name(target)}`,
    damage: ({ type, target = '' }, name) => `${type} damage to ${name(target)}`,
    healing: ({ type }) => `${type} points regained`,
  };

export function whichPart({ attempt, attempts, formula }: RollFacts): string {
  return (
    (attempt ? `, roll ${attempt} of ${attempts}` : '') + (formula ? `, as part of ${formula}` : '')
  );
}

export function labelOf(purpose: RollPurpose, facts: RollFacts): string {
  return ROLL_LABELS[purpose](facts, String) + whichPart(facts);
}

/** Whether a request is a rule's own, and no host has reworded it. */
export function hasOurLabel(
  request: RollRequest,
): request is RollRequest & { purpose: RollPurpose; facts: RollFacts } {
  const { purpose, facts, label } = request;
  return facts !== undefined && isPurpose(purpose) && label === labelOf(purpose, facts);
}

function isPurpose(purpose: string): purpose is RollPurpose {
  return Object.hasOwn(ROLL_LABELS, purpose);
}
