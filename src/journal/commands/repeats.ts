/** A player can send some moves again and again. Bounding those keeps one player from filling the journal. */
import { refuseJournal, type Journal } from '../journal';
import type { Move } from '../../campaign/moves/move';
import { includes } from '../secrets/secrets';
import { actorOf } from '../../campaign/players';
import type { Refusal } from '../../core/refusal-facts';
import { MOVE_RULES } from '../../campaign/moves/read-move';

const MOST_REPEATS = 4;

/** The moves of these creatures since the GM's last open step. A secret step would give itself away by counting. */
function sentSinceGm({ entries, index }: Journal, own: ReadonlySet<string>): Move[] {
  const moves: Move[] = [];
  const places = includes(index.insiders, own) ? null : index.open;
  for (let at = (places ?? entries).length - 1; at >= 0; at--) {
    const entry = entries[places?.[at] ?? at];
    if (!entry || !includes(entry.seenBy, own)) continue;
    if (entry.kind !== 'played' || !entry.as) break;
    if (own.has(actorOf(entry.move) ?? '')) moves.push(entry.move);
  }
  return moves;
}

export function refuseIfTooOften(
  journal: Journal,
  own: ReadonlySet<string>,
  moves: readonly Pick<Move, 'kind'>[],
): Refusal | null {
  const repeatable = moves.filter(({ kind }) => MOVE_RULES[kind].players?.repeatable);
  const all = repeatable.length > 0 ? [...sentSinceGm(journal, own), ...moves] : [];
  const isSpent = (move: Pick<Move, 'kind'>): boolean =>
    all.filter((each) => each.kind === move.kind && actorOf(each) === actorOf(move)).length >
    MOST_REPEATS;
  return repeatable.some(isSpent) ? refuseJournal('too-often', { max: MOST_REPEATS }) : null;
}
