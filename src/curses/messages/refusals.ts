import type { Reasons } from '../../core/refusal';
import { counted, show } from '../../core/messages/words';

/** Apart from the rest, since a Stir can meet no others. */
export const STIR_REASONS: Reasons<'adventurer-lost' | 'spread-waiting' | 'curse-not-borne'> = {
  'adventurer-lost': () => 'The character is lost to a Curse and has left play.',
  'spread-waiting': () => 'A Curse has Spread, and its slot must be picked first.',
  'curse-not-borne': ({ curse }) => `The character bears no Curse with the id ${show(curse)}.`,
};

export const CURSE_REASONS: Reasons<
  | 'nothing-waiting'
  | 'empty-slot'
  | 'guide-cursed'
  | 'slot-full'
  | 'too-few-dots'
  | 'already-manifest'
  | 'not-manifest'
  | 'illegal-slot'
  | 'house-rules-conflict'
> = {
  'nothing-waiting': () => 'No Spread is waiting for a slot.',
  'empty-slot': () => 'That slot holds no Guide.',
  'guide-cursed': () => 'A cursed Guide cannot be changed.',
  'slot-full': ({ guideName }) => `${guideName} has no room for another dot.`,
  'too-few-dots': ({ guideName, available, required }) =>
    `${guideName} has ${counted(available, 'dot')}, not ${required}.`,

  'already-manifest': ({ curseName }) => `${curseName} is already manifest.`,
  'not-manifest': ({ curseName }) => `${curseName} is not manifest.`,
  'illegal-slot': ({ curseName, use }) =>
    ({
      spread: `${curseName} cannot Spread into that slot.`,
      dot: `The dot must go to a slot of ${curseName} that has room.`,
      rite: `${curseName} does not mark that slot.`,
    })[use],
  'house-rules-conflict': ({ loss }) =>
    `Those house rules leave no room for ${{ guide: 'a Guide', dot: 'a dot', mark: "a Curse's mark" }[loss]} that the character has.`,
};
