/** What a viewer knew of one move, written out by hand. */
import type { Move, Secrecy } from '../../src';
import type { Knowledge, KnownSubject } from '../../src/journal/secrets/known/knowledge';
import type { KnownMove } from '../../src/journal/secrets/shown/viewpoint';

export interface Seat {
  /** The ids that are secret altogether, that have secret figures, and whose DCs were set in secret. */
  hidden?: string;
  masked?: string;
  dcs?: string;
  risen?: string;
  /** The viewer's creatures. */
  own?: string;
  secret?: Secrecy;
  move?: object;
  as?: string[];
  known?: Partial<Knowledge>;
}

const idsIn = (text = '') => text.split(' ').filter(Boolean);

export const ownOf = ({ own }: Seat) => new Set(idsIn(own));

export function witnessed(seat: Seat): KnownMove {
  const mentions = new Map<string, KnownSubject>();
  const note = (ids: string | undefined, part: Partial<KnownSubject>) => {
    for (const id of idsIn(ids)) mentions.set(id, { ...mentions.get(id), id, ...part });
  };
  note(seat.hidden, { secret: 'all' });
  note(seat.masked, { secret: 'figures' });
  note(seat.dcs, { dcs: true });
  note(seat.risen, { risen: true });
  return {
    move: (seat.move ?? { kind: 'play-round' }) as Move,
    as: seat.as ?? null,
    secret: seat.secret ?? null,
    known: { mentions: [...mentions.values()], ...seat.known },
  };
}

export const source = (shrine: string) => ({ shrine, effect: 'fear', effectName: 'Fear' });
