/** The shapes that get a schema. This module is bundled with the twin in place of `core/read.ts`. */
import { readMeta } from '../../src/core/json';
import { readStoredAdventurer } from '../../src/curses/state/load-adventurer';
import { readNotationText } from '../../src/dice/notation';
import { readSavedDice } from '../../src/dice/sources/seeded-dice';
import { readStoredSoul } from '../../src/magic/resurrection/load-soul';
import { readEffectFile, readStoredShrine } from '../../src/shrines/state/load-shrine';
import { note, outlineOf } from './read';

note(readMeta, () => ({ is: 'anything' }));
note(readNotationText, () => ({ is: 'text' }));

/** By file name: the documented type, and the outline of its reader. */
export const STORED = {
  shrine: { type: 'Shrine', outline: outlineOf(readStoredShrine) },
  adventurer: { type: 'Adventurer', outline: outlineOf(readStoredAdventurer) },
  soul: { type: 'Soul', outline: outlineOf(readStoredSoul) },
  'saved-dice': { type: 'SavedDice', outline: outlineOf(readSavedDice) },
  'shrine-effect': { type: 'ShrineEffect', outline: outlineOf(readEffectFile) },
};
