/** What "if this goes on" means: the moves to repeat, and the questions worth asking of them. */
import { namesOf, type Campaign, type Fact, type Journal, type Move } from 'hallowed-rules';
import { livingIn } from '../moves/action';
import { roundsOf } from '../table/history';
import { rehearse } from '../table/rehearse';
import { nameOf } from '../words/names';

export interface RoundMove {
  readonly move: Move;
  readonly words: string;
  /** The game would refuse it now, as when its target is dead. */
  readonly spent: boolean;
}

/** Null for a move that is not made round after round, such as building or a correction. */
function sayRepeated(move: Move, name: (id: string) => string): string | null {
  switch (move.kind) {
    case 'take-turn':
      return `${name(move.creature)} takes a turn`;
    case 'harm':
      return move.by
        ? `${name(move.by)} attacks ${name(move.creature)}`
        : `${name(move.creature)} is harmed`;
    case 'heal':
      return `${name(move.creature)} is healed`;
    case 'strike-shrine':
      return move.by ? `${name(move.by)} strikes ${move.shrine}` : `${move.shrine} is struck`;
    case 'cast-spell':
      return `${name(move.by)} casts ${move.spell.name}`;
    case 'stir-curse':
    case 'compel-curse':
      return `A Curse Stirs in ${name(move.creature)}`;
    case 'take-shrine-turn':
      return `${move.shrine} acts`;
    case 'end-round':
      return 'The round ends';
    default:
      return null;
  }
}

/** A table that never ends its rounds has only its latest moves repeated. */
const MOST_MOVES = 60;

/** The last round that ended with something in it, or else the one under way. */
export function lastRound(journal: Journal): RoundMove[] {
  const name = namesOf(journal.campaign);
  const rounds = roundsOf(journal).map((moves) => moves.filter((move) => sayRepeated(move, name)));
  const [ended = [], current = []] = [rounds.at(-2), rounds.at(-1)];
  const moves: Move[] =
    ended.length > 1 || current.length === 0 ? ended : [...current, { kind: 'end-round' }];
  return moves.slice(-MOST_MOVES).map((played) => {
    // Nobody is there to pick a Spread's slot, and the pick does not change who is lost.
    const move = 'spreadTo' in played ? { ...played, spreadTo: [] } : played;
    const spent = rehearse(journal.campaign, [move]).campaign === null;
    return { move, words: sayRepeated(move, name) ?? '', spent };
  });
}

export interface Outcome {
  readonly words: string;
  readonly any: readonly Fact[];
}

const MOST_OUTCOMES = 40;

export function outcomesOf(campaign: Campaign, round: readonly Move[]): Outcome[] {
  const named = new Set(
    round.flatMap((move) => [
      'creature' in move && move.creature,
      'by' in move && move.by,
      'target' in move && move.target,
      ...(move.kind === 'end-round' ? (move.shrines ?? []).map(({ target }) => target) : []),
    ]),
  );
  const involved = livingIn(campaign).filter(({ id }) => named.has(id));
  const struck = new Set(
    round.flatMap((move) => (move.kind === 'strike-shrine' ? move.shrine : [])),
  );
  const stirred = new Set(
    round.flatMap((move) =>
      move.kind === 'stir-curse' || move.kind === 'compel-curse' ? move.creature : [],
    ),
  );
  const outcomes: Outcome[] = [
    ...[...struck].map((shrine): Outcome => ({
      words: `${shrine} is out`,
      any: [{ shrine, is: 'inactive' }],
    })),
    ...involved
      .filter(({ health }) => health !== null)
      .map((each): Outcome => ({
        words: `${nameOf(each)} has fallen`,
        any: [
          { creature: each.id, is: 'dead' },
          { creature: each.id, is: 'down' },
          // One who dies and rises as a corpse has fallen all the same.
          ...(each.risen ? [] : [{ creature: each.id, soulIs: 'dead' } as const]),
        ],
      })),
    ...involved
      .filter(({ id }) => stirred.has(id))
      .map((each): Outcome => ({
        words: `${nameOf(each)} is lost`,
        any: [{ creature: each.id, is: 'lost' }],
      })),
  ];
  return outcomes.slice(0, MOST_OUTCOMES);
}
