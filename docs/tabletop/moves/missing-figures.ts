/** A move that the library refuses for want of a figure asks for it, and puts it on the sheet. */
import {
  namesOf,
  type Campaign,
  type Move,
  type RulesRefusal,
  type UsualCheck,
} from 'hallowed-rules';
import { Ask } from '../forms/ask';
import { rehearse } from '../table/rehearse';
import { askUsualCheck, PLAIN_CHECK } from './checks';

/** A crowd that lacks figures is asked about a part at a time. */
const MOST_ASKED = 30;

/** Gives the move that mends a lack, with the answer from `ask`. */
type Mend = (ask: Ask, campaign: Campaign) => Move;

function mendFor(
  refusal: RulesRefusal | null,
  name: (id: string) => string,
): [title: string, mend: Mend] | null {
  if (refusal?.code === 'check-needed') {
    const { creature, test } = refusal.facts;
    return [
      `The ${test} test of ${name(creature)}`,
      (ask, { creatures }) => {
        const check: UsualCheck = {
          test,
          check: askUsualCheck(ask.within('check', 'checks[0].check'), PLAIN_CHECK),
        };
        const others = creatures.find(({ id }) => id === creature)?.checks ?? [];
        return { kind: 'update-creature', creature, checks: [check, ...others] };
      },
    ];
  }
  if (refusal?.code !== 'figure-needed') return null;
  const { id, field } = refusal.facts;
  const figure = (ask: Ask, label: string): number =>
    ask.whole(field, label, { initial: PLAIN_CHECK.dc });
  if (field === 'hitDC')
    return [
      name(id),
      (ask) => ({ kind: 'update-creature', creature: id, hitDC: figure(ask, 'DC to hit it') }),
    ];
  if (field === 'dc')
    return [
      name(id),
      (ask) => ({ kind: 'update-shrine', shrine: id, dc: figure(ask, 'DC of its tests') }),
    ];
  return null;
}

export function withMissingFigures(ask: Ask, start: Campaign, ...moves: Move[]): Move[] {
  const mends = new Map<string, Move>();
  let trial: Campaign | null = start;
  let given = start;
  while (trial && mends.size < MOST_ASKED) {
    const lack = mendFor(rehearse(trial, moves).refusal, namesOf(start));
    if (!lack || mends.has(lack[0])) break;
    const [title, mend] = lack;
    const answered = ask.group(title, 'titled', (own) => mend(own.within(title, ''), given));
    mends.set(title, answered);
    given = rehearse(given, [answered]).campaign ?? given;
    // The search goes on with the default, so that a typo does not hide the other questions.
    trial = rehearse(trial, [mend(new Ask({}), trial)]).campaign;
  }
  return [...mends.values(), ...moves];
}
