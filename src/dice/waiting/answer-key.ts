/**
 * The key of a paused roll is a hash of the request and of all that led to it. Hosts store keys, so
 * the text that is hashed can never change. That text looks like English, but nobody reads it: it is
 * a stored format, and the labels that players see may be reworded without it.
 */
import { hasOurLabel } from '../messages/labels';
import type { RollFacts, RollRequest } from '../dice';
import { hashText } from '../hash';

const HASHED: Readonly<Record<string, (facts: RollFacts) => string>> = {
  'burden-test': ({ curseName }) => `the Burden Test against ${curseName}`,
  contribution: ({ skill }) => `a contribution to the ritual${skill ? `, using ${skill}` : ''}`,
  resurrection: () => 'the resurrection',
  'shrine-test': ({ test, effectName }) => `the ${test} test against ${effectName}`,
  'shrine-damage': ({ type, effectName }) => `${type} damage from ${effectName}`,
  'shrine-gain': ({ type, effectName }) => `${type} points from ${effectName}`,
  'shrine-spawn': ({ effectName }) => `how many ${effectName} brings`,
  'shrine-days': ({ fact }) => `the days of ${fact}`,
  'shrine-rising': () => 'the turns until rising',
};

function hashedLabel(purpose: string, facts: RollFacts): string {
  const { attempt, attempts, formula, target, type } = facts;
  const subject = HASHED[purpose]?.(facts) ?? `${target} ${type}`;
  return (
    subject +
    (attempt ? `, roll ${attempt} of ${attempts}` : '') +
    (formula ? `, as part of ${formula}` : '')
  );
}

export function answerKey(index: number, history: string, request: RollRequest): string {
  const { count, sides, purpose, who, dc, bonus, keep, kept, multiplier } = request;
  // A label that the host wrote is the host's to keep the same.
  const label = hasOurLabel(request) ? hashedLabel(purpose, request.facts) : request.label;
  const hashed = { count, sides, purpose, who, label, dc, bonus, keep, kept, multiplier };
  const [high, low] = hashText(history + JSON.stringify(hashed));
  return `${index}-${high.toString(36)}${low.toString(36)}`;
}
