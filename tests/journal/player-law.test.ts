/**
 * No player can gain by the order of their commands. Every short sequence of the moves that a player is
 * offered is played between the GM's rounds, and judged from the events alone.
 */
import { expect, it } from 'vitest';
import * as rules from '../../src';
import type { Journal, Move, RulesEvent } from '../../src';
import { GM, tens } from '../support/desk';
import { cast, fighter } from '../support/skirmish';
import { SALVE } from '../support/scenes';
import { activate, build, enter, Table } from '../support/table';

const ADA = { creatures: ['ada'] };
const ROUNDS = 2;

/** Every die shows 10: each blow hits, and each test against 15 fails. */
const scene = (effect: string | { id: string; choice: string }, ...more: Move[]) =>
  rules.openJournal(
    new Table().all(
      fighter('ada', 'party', { health: 900 }),
      {
        kind: 'make-adventurer',
        creature: 'ada',
        guides: [{ kind: 'bond', name: 'Home', dots: 1 }],
      },
      fighter('dragon', 'foes', { health: 900 }),
      build([effect], { creator: { id: 'witch', training: 99 }, dc: 15, durationBoost: 3 }),
      { kind: 'set-role', shrine: 's', creature: 'dragon', role: 'observer' },
      activate(),
      ...more,
    ).campaign,
  );

function commandsFor(journal: Journal): Move[] {
  return rules.viewFor(journal, { ...ADA, last: 0 }).moves.flatMap((offer): Move | [] => {
    if (rules.isPlayable(offer)) return offer.move;
    if (offer.move.kind === 'draw-strength') return { ...offer.move, dots: 1 } as Move;
    return offer.move.kind === 'cast-spell' ? cast('ada') : [];
  });
}

/** What has happened in the round so far. */
interface Tally {
  actions: number;
  /** She began the round in the shrine's area, and has not been tested. */
  owesTest: boolean;
  /** What a shrine has brought on her. */
  condition: string | null;
  /** How often she has given her aid, which has one use. */
  aids: number;
  /** She has harmed the dragon, which has not had a turn since. */
  owesBlow: boolean;
}

const isInside = ({ campaign }: Journal) => campaign.creatures[0]?.areas.includes('s') ?? false;

function after(tally: Tally, event: RulesEvent, trail: string): Tally {
  const doer =
    Object(event).by ?? Object(event).caster ?? Object(event).adventurer ?? Object(event).creature;
  if (event.kind === 'tactic-chosen' && doer === 'dragon') {
    if (tally.owesBlow) expect(event.choice, trail).toMatchObject({ target: 'ada' });
    return { ...tally, owesBlow: false };
  }
  if (doer !== 'ada') return tally;
  if (event.kind === 'test-made') return { ...tally, owesTest: false };
  if (event.kind === 'condition-gained') return { ...tally, condition: event.condition };
  if (event.kind === 'condition-ended') return { ...tally, condition: null };
  if (event.kind === 'creature-damaged' && event.by) return { ...tally, owesBlow: true };
  if (/^(area-left|dots-spent|attack-made|aid-given|spell-cast|creature-fled)$/.test(event.kind))
    expect(tally.owesTest, trail).toBe(false);
  if (!/^(attack-made|aid-given|spell-cast|creature-fled)$/.test(event.kind)) return tally;
  const aids = tally.aids + Number(event.kind === 'aid-given');
  expect(tally.condition, trail).not.toBe(event.kind === 'attack-made' ? 'feared' : 'frenzy');
  expect(tally.actions, trail).toBe(0);
  expect(aids, trail).toBeLessThan(2);
  return { ...tally, actions: 1, aids };
}

/** Plays every sequence from here, and gives the number of states that it met. */
function search(start: Journal, gmMoves: readonly Move[]): number {
  const met = new Set<string>();
  const visit = (journal: Journal, tally: Tally, trail: string): void => {
    const key = JSON.stringify([journal.campaign, tally]);
    if (journal.campaign.round > ROUNDS || met.has(key)) return;
    met.add(key);
    const commands = [
      ...commandsFor(journal).map((move) => [ADA, move] as const),
      ...gmMoves.map((move) => [GM, move] as const),
    ];
    for (const [sender, move] of commands) {
      const sent = rules.sendCommand(journal, sender, { kind: 'play', moves: [move] }, tens);
      if (sent.kind === 'refused') continue;
      const next = sent.journal;
      const path = `${trail} ${JSON.stringify(move)}`;
      const events = next.entries
        .slice(journal.entries.length)
        .flatMap((entry) => Object(entry).events);
      const sofar: Tally = events.reduce((each, event) => after(each, event, path), tally);
      if (next.campaign.round === journal.campaign.round) visit(next, sofar, path);
      else {
        expect(sofar.owesTest, path).toBe(false);
        visit(next, { ...sofar, actions: 0, owesTest: isInside(next) }, path);
      }
    }
  };
  visit(
    start,
    { actions: 0, owesTest: isInside(start), condition: null, aids: 0, owesBlow: false },
    '',
  );
  return met.size;
}

const update = (creature: string, figures: object): Move => ({
  kind: 'update-creature',
  creature,
  ...figures,
});
const PLAY_ROUND: Move = { kind: 'play-round' };

it.each<[string, Journal, Move[]]>([
  ['outside a shrine of pain', scene('mental-pain'), [PLAY_ROUND]],
  ['inside a shrine of pain', scene('mental-pain', enter('ada'), enter('dragon')), [PLAY_ROUND]],
  ['inside a shrine of Fear', scene('fear', enter('ada')), [PLAY_ROUND]],
  ...['mental-pain', 'berserkers-soul'].map((effect): [string, Journal, Move[]] => [
    `with an aid, and the dragon in ${effect}`,
    scene(effect, enter('dragon'), update('ada', { aids: [{ ...SALVE, uses: 1 }] })),
    [PLAY_ROUND],
  ]),
  ...[1, 9].map((initiative): [string, Journal, Move[]] => [
    `with an initiative of ${initiative} against 5`,
    scene(
      'mental-pain',
      enter('dragon'),
      update('ada', { initiative }),
      update('dragon', { initiative: 5 }),
      { kind: 'begin-fight' },
    ),
    [PLAY_ROUND, { kind: 'play-round', until: ['ada'] }, { kind: 'play-round', until: ['dragon'] }],
  ]),
])('%s, she acts once a round, meets each test, and can be hit back', (_, start, gmMoves) => {
  expect(search(start, gmMoves)).toBeGreaterThan(20);
});

const UNDEAD = update('dragon', { kinds: ['undead'] });
const BARRIER = { id: 'uninvitation', choice: 'undead' };

it.each<[string, Move[]]>([
  ['from behind a barrier', [enter('ada')]],
  ['from away', [update('ada', { away: true })]],
])('%s, with no initiative, she cannot strike between two turns out of reach', (_, moves) => {
  const start = scene(BARRIER, UNDEAD, ...moves, { kind: 'begin-fight' });
  const met = new Set<string>();
  /** How it has been since the dragon's latest turn. */
  type Since = 'reached' | 'unreached' | 'struck';
  const visit = (journal: Journal, since: Since, trail: string): void => {
    const { round, creatures } = journal.campaign;
    const key = JSON.stringify([journal.campaign, since]);
    if (round > ROUNDS || met.has(key)) return;
    met.add(key);
    const isOut = isInside(journal) || creatures[0]?.conditions.includes('away');
    if (since === 'struck') expect(isOut, trail).toBe(false);
    const gmMove: Move = creatures[1]?.hadTurn
      ? { kind: 'end-round' }
      : { kind: 'act', creature: 'dragon' };
    const own = commandsFor(journal).filter(({ kind }) => /attack|flee|enter|leave/.test(kind));
    for (const move of [...own, gmMove]) {
      const sender = move === gmMove ? GM : ADA;
      const sent = rules.sendCommand(journal, sender, { kind: 'play', moves: [move] }, tens);
      if (sent.kind === 'refused') continue;
      const strikes = move.kind === 'attack' && move.target === 'dragon' && since === 'unreached';
      const next = move.kind === 'act' ? (isOut ? 'unreached' : 'reached') : since;
      visit(sent.journal, strikes ? 'struck' : next, `${trail} ${move.kind}`);
    }
  };
  visit(start, 'unreached', '');
  expect(met.size).toBeGreaterThan(20);
});
