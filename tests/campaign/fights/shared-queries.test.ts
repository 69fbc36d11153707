/** A forecast is quick because a whole side shares the queries that find a target. A list of all foes is each attacker's own. */
import { expect, it } from 'vitest';
import { pickTargets } from '../../../src/campaign/fights/attacks/aim';
import { creatureIn, type Ledger } from '../../../src/campaign/ledger/ledger';
import { openLedger } from '../../../src/campaign/ledger/open-ledger';
import { fighter, sword } from '../../support/skirmish';
import { Table } from '../../support/table';

const lastFace: Ledger['roller'] = ({ terms }) => ({ total: terms[0]?.sides ?? 0, rolls: [] });

it.each([
  ['melee', 'weakest', ['orc', 'imp'], ['orc']],
  ['melee', 'random', ['orc', 'imp'], ['imp']],
  ['spell', 'random', ['orc', 'imp'], ['imp']],
  ['melee', 'weakest', [], []],
  ['spell', 'random', [], []],
] as const)('a %s attack finds the %s of %j with no list of foes', (kind, aim, foes, picked) => {
  const attack = { ...sword, kind };
  const { campaign } = new Table().all(
    fighter('ada', 'party', { attacks: [attack] }),
    ...foes.map((id) => fighter(id, 'foes')),
  );
  const answers: unknown[] = [];
  const ledger: Ledger = {
    ...openLedger(campaign, lastFace),
    ask(query, ...given) {
      const answer = query(ledger, ...given);
      answers.push(answer);
      return answer;
    },
  };
  expect(pickTargets(ledger, creatureIn(ledger, 'ada'), attack, aim, 1)).toEqual(picked);
  expect(answers.filter(Array.isArray)).toEqual([]);
});
