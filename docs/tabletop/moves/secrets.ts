/** What the players know of a creature or a shrine, and whether it is in the fight. */
import type { Campaign, Move, Secrecy } from 'hallowed-rules';
import { isAway } from '../cards/crowds';
import type { Ask } from '../forms/ask';
import { isSpawnOf } from '../table/party';
import type { Action } from './action';

export interface Presence {
  readonly secret: Secrecy | null;
  readonly away: boolean;
}

/** One creature or shrine, as moves name it. */
export type Subject = { readonly creature: string } | { readonly shrine: string };

export function askPresence(
  ask: Ask,
  start: Secrecy | null = 'figures',
): { secret: Secrecy | undefined; away: boolean | undefined } {
  const secret = ask.choice(
    'secret',
    'The players see',
    [
      ['figures', 'It, but not its figures'],
      ['', 'It and its figures'],
      ['all', 'Nothing: it is hidden'],
    ],
    { initial: start ?? '', wide: true },
  );
  const away = secret === 'all' && ask.flag('away', 'It waits out of the fight', true);
  return { secret: secret || undefined, away: away || undefined };
}

function updating(subject: Subject, change: { secret?: Secrecy; away?: boolean }): Move {
  return 'shrine' in subject
    ? { kind: 'update-shrine', ...subject, ...change }
    : { kind: 'update-creature', ...subject, ...change };
}

function forAll(
  label: string,
  allowed: boolean,
  subjects: readonly Subject[],
  moves: (subject: Subject) => Move | Move[],
): Action {
  return { label, allowed, moves: () => subjects.flatMap(moves) };
}

/** It comes into the fight, and only a character's figures come out with it. */
export function reveal(
  subjects: readonly Subject[],
  { secret, away }: Presence,
  whole = false,
): Action {
  return forAll('Reveal', secret === 'all', subjects, (subject) => [
    // While it is still hidden, so that the players read of the reveal alone.
    ...(away ? [updating(subject, { away: false })] : []),
    { kind: 'reveal', ...subject, keep: whole ? undefined : 'figures' },
  ]);
}

/** A hidden shrine comes out with all that it has brought forth unseen. */
export function revealShrine(campaign: Campaign, shrine: string, { away }: Presence): Action {
  const brood = campaign.creatures.filter(
    (each) => isSpawnOf(shrine, each) && each.secret === 'all' && each.status === 'alive',
  );
  const subjects = [{ shrine }, ...brood.map(({ id }) => ({ creature: id }))];
  return {
    label: 'Reveal',
    allowed: true,
    moves: () => [
      ...(away ? subjects.map((each) => updating(each, { away: false })) : []),
      { kind: 'reveal', shrine, keep: 'figures', withSpawn: true },
    ],
  };
}

/** The moves that bring all who are away into the fight. */
export function arrivals({ creatures, shrineSheets }: Campaign): Move[] {
  const absent = creatures.filter((each) => each.status === 'alive' && isAway(each));
  return [
    ...absent.map(({ id }) => ({ creature: id })),
    ...shrineSheets.filter(({ away }) => away).map(({ id }) => ({ shrine: id })),
  ].map((subject) => updating(subject, { away: false }));
}

export function joinFight(subjects: readonly Subject[], { secret, away }: Presence): Action {
  const label = away
    ? `Join the fight${secret === 'all' ? ', unseen' : ''}`
    : 'Wait out of the fight';
  return forAll(label, true, subjects, (each) => updating(each, { away: !away }));
}

export function presenceActions(
  subjects: readonly Subject[],
  { secret, away }: Presence,
): Action[] {
  const hidden = secret === 'all';
  return [
    forAll('Hide', !hidden, subjects, (each) => updating(each, { secret: 'all', away: true })),
    forAll('Reveal, still away', hidden && away, subjects, (each) => ({
      kind: 'reveal',
      ...each,
      keep: 'figures',
    })),
    forAll('Show the figures', secret === 'figures', subjects, (each) => ({
      kind: 'reveal',
      ...each,
    })),
    forAll('Keep the figures secret', !secret, subjects, (each) =>
      updating(each, { secret: 'figures' }),
    ),
    joinFight(subjects, { secret, away }),
  ];
}
