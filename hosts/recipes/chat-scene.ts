import { submitMove, unwrap, type Move } from 'hallowed-rules';
import { EMPTY_JOURNAL } from '../journal-file';

const CAST: Move[] = [
  { kind: 'add-creature', creature: 'ada', name: 'Ada' },
  {
    kind: 'make-adventurer',
    creature: 'ada',
    burden: 2,
    guides: ['Glory', 'Oath'].map((name) => ({ kind: 'bond', name })),
  },
];

export const OPENING = CAST.reduce(
  (journal, move) => unwrap(submitMove(journal, { move })).journal,
  EMPTY_JOURNAL,
);

export const BITE: Move = {
  kind: 'stir-curse',
  creature: 'ada',
  curse: {
    id: 'wolf',
    name: 'Wolf blood',
    compulsion: 'Smell fresh blood',
    grants: { kind: 'boon', gift: 'Fangs' },
  },
  source: 'being',
  advantage: 1,
  spreadTo: 'ask',
};
