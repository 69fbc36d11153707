/** Whom a barrier keeps out. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { expectError } from '../support/expect';
import { active, built, ones } from '../support/shrines';

describe('a barrier', () => {
  const bars = (choice: string, ...kinds: string[]) =>
    rules
      .unwrap(
        rules.enterShrineArea(
          [active([{ id: 'uninvitation', choice }])],
          { creature: { id: 'c', kinds } },
          ones,
        ),
      )
      .events.some(({ kind }) => kind === 'creature-barred');

  it.each([
    ['beasts', 'swarm of Tiny beasts'],
    ['swarms', 'Swarm of Tiny Beasts'],
    ['undead', 'swarm of Medium undead'],
    ['swarms of beasts', 'swarm of Tiny beasts'],
    ['animals', 'beast'],
    ['fiends', 'fiend (demon)'],
    ['demons', 'fiend (demon, shapechanger)'],
    ['shapechangers', 'fiend (demon, shapechanger)'],
    ['shapechangers', 'human, shapechanger'],
    ['demons', 'fiend（demon）'],
    ['humanoids', 'humanoid (any race)'],
    ['humanoids', 'Medium or Small Humanoid'],
    ['fey', 'celestial, fey, or fiend'],
    ['undead and fiends', 'undead'],
    ['undead and fiends', 'fiend (devil)'],
    ['the undead, elves & dwarves', 'dwarf'],
    ['undead and/or fiends', 'fiend'],
    ['humanoid (any race)', 'humanoid (elf)'],
    ['fiends (including demons)', 'fiend (devil)'],
    ['undead and fiends (demons)', 'undead'],
    ['fiends (demons)', 'demon'],
    ['humanoids except elves', 'humanoid (orc)'],
    ['demon hunters', 'Demon Hunter'],
    ['undead creatures', 'undead'],
    ['all undead', 'undead'],
    ['Any undead being.', 'undead'],
    ['Undead.', 'undead'],
    ['undead', 'undead creature'],
    ['all the swarms of beasts', 'swarm of Tiny beasts'],
    ['non-humans', 'orc'],
    ['undead and non-humanoid creatures', 'beast'],
    ['all creatures', 'orc'],
    ['everyone but elves', 'orc'],
    ['will-o’-wisps', "will-o'-wisp"],
    ['a pack of wolves', 'packs of wolves'],
    ['an army', 'army'],
    ['rats', 'an  horde of rats'],
    ['rats', ' a swarm of rats'],
    ['rats', 'mob of rats'],
    ['rats', 'swarm of   Tiny   rats'],
    ['Tiny', 'tiny'],
    ['small things', 'Small Thing'],
    [' every  orc', 'orc'],
    ['all the orcs', 'orc'],
    ['orcs creatures . ', 'orc'],
    ['orcs. ', 'orc'],
    ['anybody', 'orc'],
    ['anything.', 'orc'],
    [' everyone . ', 'orc'],
    ['all', 'orc'],
    ['being', 'orc'],
    ['Creatures', 'orc'],
    ['non humans', 'orc'],
    ['orcs, non-humans , elves', 'dwarf'],
    ['humanoids except for elves', 'humanoid'],
    ['humanoids but elves', 'humanoid'],
    ['fiends ( e.g. demons)', 'fiend'],
    ['fiends (eg demons)', 'fiend'],
    ['fiends (demons etc)', 'fiend'],
    ['undead or fiends (demons)', 'undead'],
    ['undead; fiends (demons)', 'undead'],
    ['orcs AND elves', 'elf'],
    ['orcs, non-elves', 'dwarf'],
    ['orcs, the  elves', 'elf'],
  ])('against %s bars a %s', (against, kind) => {
    expect(bars(against, kind)).toBe(true);
  });

  it.each([
    ['demons', 'demon hunter'],
    ['demons', 'slayer of demons'],
    ['non-humans', 'humanoid (human)'],
    ['non-magical beasts', 'orc'],
    ['humans', 'non-human'],
    ['everyone but elves', 'elf'],
    ['humanoids (all)', 'beast'],
    ['undead creatures', 'minor creature'],
    ['demon hunters', 'fiend (demon)'],
    ['elves', 'half-elf'],
    ['humans', 'humanoid'],
    ['beasts', 'beastmaster'],
    ['undead', 'construct (not undead)'],
    ['undead and fiends', 'humanoid (any race)'],
    ['humanoids (goblinoid)', 'humanoid (elf)'],
    ['swarms of beasts', 'beast'],
    ['humanoids except elves, dwarves', 'humanoid (dwarf)'],
    ['fiends (demons)', 'beast ()'],
    ['rats', 'king of a swarm of rats'],
    ['giants', 'giant small rat'],
    ['orcs', 'small all orcs'],
    ['orcs', 'orc creature hunter'],
    ['wall', 'orc'],
    ['all orcs', 'elf'],
    ['beings of light', 'orc'],
    ['cannon-fodder', 'orc'],
    ['humanoids except for elves', 'humanoid (elf)'],
    ['humanoids but elves', 'humanoid (elf)'],
    ['humanoids but not elves', 'humanoid (elf)'],
    ['humanoids excluding elves', 'humanoid (elf)'],
    ['humanoids other than elves', 'humanoid (elf)'],
    ['humanoids except elves but dwarves', 'humanoid (dwarf)'],
    ['not elves', 'elf'],
    ['orcs, , elves', 'dwarf, , gnome'],
    ['orcs, non-elves', 'elf'],
    ['orcs, st. bernards', 'st bernard, cat'],
    ['greater fiends (demons)', 'greater fiend'],
  ])('against %s lets in a %s', (against, kind) => {
    expect(bars(against, kind)).toBe(false);
  });

  it('bars a creature with no kinds only if it bars everyone', () => {
    expect(
      ['everyone', 'everyone but elves', 'non-humans'].map((against) => bars(against)),
    ).toEqual([true, false, false]);
  });

  it('spares a creature by any of its kinds', () => {
    expect(bars('humanoids but not elves', 'humanoid', 'elf')).toBe(false);
  });

  it('refuses an activation with too many kinds to compare, however they are packed', () => {
    const kinds = Array.from({ length: 100 }, () => 'a,'.repeat(99));
    const present = Array.from({ length: 60 }, (_, at) => ({ id: `c${at}`, kinds }));
    const shrine = built([{ id: 'uninvitation', choice: 'undead' }]);
    expectError(() => rules.activateShrine(shrine, { present }, ones), 'limit', 'input.present');
  });
});
