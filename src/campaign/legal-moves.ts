import { fail } from '../core/errors';
import { omissible, optional, record } from '../core/read';
import { read } from '../core/reader';
import { keysOf } from '../core/shapes';
import { readId } from '../core/values';
import { tooManyOffers } from './messages/problems';
import { creatureIn, creatureNamed, type Ledger } from './engine/ledger';
import { readingLedger } from './engine/open-ledger';
import type { MoveFields, MoveKind } from './moves/move';
import { ACTORS, readMove } from './moves/read-move';
import { refusalOf } from './play-move';
import type { Campaign } from './state/campaign';

/**
 * A move that could be played now.
 *
 * @group Campaign
 */
export interface LegalMove {
  /** Its kind, and the ids and slots that it is about. */
  readonly move: { readonly kind: keyof MoveFields } & Readonly<Record<string, string | number>>;
  /** The fields still to give. With none, `move` can be played as it is. */
  readonly needs: readonly string[];
}

/** An id that stands for somebody outside the ledger. */
const STRANGER = '\0';

/**
 * For each kind: the fields to fill from the campaign, and the least that could be given for each
 * field that it still needs. Whether that would be refused is then the move's own business. A kind
 * that is about nothing in the campaign is always on offer.
 */
// @__NO_SIDE_EFFECTS__
function offers(): Readonly<
  Record<MoveKind, readonly [ids: string, needs?: Readonly<Record<string, unknown>>]>
> {
  const blow = { damage: 0, type: 'impact' };
  const anyState = ['', { state: undefined }] as const;
  const curse = { id: STRANGER, name: STRANGER, compulsion: STRANGER, grants: { kind: 'bond' } };
  return {
    'add-creature': ['', { creature: undefined }],
    'update-creature': ['creature'],
    'remove-creature': ['creature'],
    harm: ['creature', blow],
    heal: ['creature', { amount: 0 }],
    rest: ['creature'],
    die: ['creature'],
    'build-shrine': ['', { id: undefined, effects: undefined, creator: undefined }],
    'activate-shrine': ['shrine'],
    'deactivate-shrine': ['shrine'],
    'destroy-shrine': ['shrine'],
    'strike-shrine': ['shrine', blow],
    'set-role': ['shrine', { creature: STRANGER, role: 'observer' }],
    'update-shrine': ['shrine'],
    'remove-shrine': ['shrine'],
    enter: ['creature shrine'],
    leave: ['creature shrine'],
    'take-turn': ['creature'],
    'take-shrine-turn': ['shrine'],
    'end-round': [''],
    'pass-time': ['', { span: {} }],
    'make-adventurer': ['creature', { guides: [] }],
    'update-adventurer': ['creature'],
    'stir-curse': ['creature', { curse, source: 'land' }],
    'place-curse': ['creature slot'],
    'compel-curse': ['creature curse', { cause: 'compulsion' }],
    'gain-strength': ['creature slot'],
    'draw-strength': ['creature from', { dots: 1 }],
    'change-guide': ['creature slot', { guide: null }],
    'perform-rite': ['creature curse', { succeeded: true }],
    'perform-deed': ['creature curse'],
    'manifest-curse': ['creature curse'],
    'end-manifestation': ['creature curse', { drivenOff: true }],
    'spend-deeds': ['', { deeds: 1 }],
    'reset-deeds': [''],
    'cast-spell': [
      'by',
      { spell: { name: STRANGER, range: 'self', level: 0 }, targets: [{ kind: 'self' }] },
    ],
    resurrect: ['creature', { performer: { id: STRANGER } }],
    'lay-to-rest': ['creature'],
    'update-soul': ['creature'],
    'import-shrine': anyState,
    'import-adventurer': anyState,
    'import-soul': anyState,
    'set-house-rules': [''],
  };
}

const OFFERS = offers();

/** The refusals that one more field would lift. */
const MENDED_BY: Readonly<Record<string, string>> = {
  'check-needed': 'checks',
  'no-soul': 'previousResurrections',
};

const MOST_OFFERS = 200_000;

const readQuestion = omissible(
  record<NonNullable<Parameters<typeof legalMoves>[1]>>({ by: optional(readId) }),
  {},
);

/**
 * Every move that the game would allow now, with its ids filled in. With `by`, only those that this
 * creature makes itself, which are the ones that its player may make.
 *
 * @example
 * ```ts
 * const { campaign } = unwrap(playMove(createCampaign().campaign, { kind: 'add-creature', creature: 'ada' }, seededDice(1)));
 * legalMoves(campaign, { by: 'ada' }).map(({ move, needs }) => [move.kind, ...needs].join(' '));
 * // => ['harm damage type', 'take-turn', 'cast-spell spell targets']
 * ```
 * @group Campaign
 */
export function legalMoves(
  campaign: Campaign,
  input?: { readonly by?: string | undefined },
): readonly LegalMove[] {
  const ledger = readingLedger(campaign);
  const { by } = read(readQuestion, input, 'input');
  if (by !== undefined) creatureNamed(ledger, by, 'input.by');
  else if (campaign.creatures.length * (2 * campaign.shrines.length + 10) > MOST_OFFERS)
    fail(tooManyOffers(MOST_OFFERS), 'input.by');

  return keysOf(OFFERS).flatMap((kind) => {
    const [ids, least = {}] = OFFERS[kind];
    const actor = ACTORS[kind];
    if (by !== undefined && !actor) return [];
    const start: LegalMove['move'] = by !== undefined && actor ? { kind, [actor]: by } : { kind };
    const open = ids.split(' ').filter((field) => field && !(field in start));
    const moves = open.reduce(
      (sofar, field) =>
        sofar.flatMap((move) =>
          choicesFor(ledger, field, move).map((choice) => ({ ...move, [field]: choice })),
        ),
      [start],
    );
    return moves.flatMap((move) => {
      const needs = Object.keys(least);
      const refusal = Object.values(least).includes(undefined)
        ? null
        : refusalOf(ledger, readMove({ ...move, ...least }));
      const lacking = refusal && MENDED_BY[refusal.code];
      if (lacking) return { move, needs: [...needs, lacking] };
      return refusal ? [] : { move, needs };
    });
  });
}

function choicesFor(
  ledger: Ledger,
  field: string,
  move: LegalMove['move'],
): readonly (string | number)[] {
  if (field === 'shrine') return ledger.shrines.ids();
  if (field === 'creature' || field === 'by') return ledger.creatures.ids();
  const { curses = [], slots = [] } = creatureIn(ledger, String(move['creature'])).adventurer ?? {};
  return field === 'curse' ? curses.map(({ id }) => id) : slots.map((_, slot) => slot);
}
