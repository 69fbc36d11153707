import { sendCommand, unwrap, type Move } from 'hallowed-rules';
import { EMPTY_JOURNAL } from '../journal-file/journal-file';

const CAST: Move[] = [
  { kind: 'add-creature', creature: 'ada', name: 'Ada' },
  {
    kind: 'make-adventurer',
    creature: 'ada',
    burden: 2,
    guides: ['Glory', 'Oath'].map((name) => ({ kind: 'bond', name })),
  },
];

export const OPENING = unwrap(
  sendCommand(EMPTY_JOURNAL, { gm: true }, { kind: 'play', moves: CAST }),
).journal;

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
