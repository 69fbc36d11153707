/** A refusal as a tool's error, with the tool or the move that gets past it. */
import type { Refusal } from 'hallowed-rules';

const WAYS_ON = new Map([
  [
    'check-needed',
    'Give it "checks" by update-creature, and the shrine a "dc" by update-shrine.',
  ],
  ['figure-needed', 'update-creature and update-shrine set figures.'],
  ['no-adventurer', 'Play make-adventurer first.'],
  [
    'move-waiting',
    'read-table gives the roll and its key, and cancel drops the step.',
  ],
]);

export function errorFor(refusal: Refusal, moves = 0): Error {
  const lines = [
    refusal.message,
    moves > 1 &&
      refusal.code !== 'repeated-id' &&
      `None of the ${moves} moves was played.`,
    moves > 0 &&
      'problems' in refusal &&
      'describe-moves gives the fields of each kind.',
    WAYS_ON.get(refusal.code),
  ];
  return new Error(lines.filter(Boolean).join('\n'));
}
