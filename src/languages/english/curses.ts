import { counted, listed, plus } from '../../core/messages/words';
import type { CurseEvent } from '../../curses/state/events';
import type { Guide } from '../../curses/state/guide';
import type { Sentences } from '../language';
import { curseAsSubject, sayCheck } from './words';

const CAUSES: Readonly<Record<Extract<CurseEvent, { kind: 'curse-stirred' }>['cause'], string>> = {
  land: 'after a rest in cursed land',
  fare: 'after cursed fare',
  gift: 'at the use of a cursed gift',
  being: "at a cursed being's blow",
  hazard: 'at the touch of a cursed hazard',
  compulsion: 'as its Compulsion takes hold',
  'doomed-effort': 'as the Setback of a Doomed Effort',
  draw: 'as Strength is Drawn',
};

const WAYS = { manifestation: 'by driving it off', rite: 'by a Rite', deed: 'by a Deed' };
const EFFORTS = { great: ', a Great Effort', doomed: ', a Doomed Effort' };

/** People count slots from 1, and programs from 0; an ordinal is right for both. */
function slotName(slot: number): string {
  return `${['first', 'second', 'third'][slot] ?? `${slot + 1}th`} slot`;
}

function guideName(guide: Guide): string {
  return guide.kind === 'bond'
    ? `the Bond ${guide.name}`
    : `the Boon ${guide.name} (${guide.gift})`;
}

export const CURSE_SENTENCES: Sentences<CurseEvent> = {
  'adventurer-created': ({ adventurer, guideNames }, name) =>
    `${name(adventurer)} sets out with ${listed(guideNames) || 'no Guides'}.`,

  'adventurer-updated': ({ adventurer, burden, mastery }, name) =>
    `${name(adventurer)} now has Burden ${burden} and Mastery ${mastery}.`,

  'guide-changed': ({ adventurer, slot, guide }, name) =>
    `${name(adventurer)}'s ${slotName(slot)} now holds ${guide ? guideName(guide) : 'nothing'}.`,

  'strength-gained': (event, name) =>
    `${name(event.adventurer)} Gains Strength: ${event.guideName} has ${counted(event.dots, 'dot')}, and the pool ${counted(event.deedPool, 'Deed')}.`,

  'dots-spent': (event, name) =>
    `${name(event.adventurer)} Draws ${counted(event.dots, 'dot')} from ${event.guideName}.`,

  'strength-drawn': ({ adventurer, effect, gained }, name) =>
    effect.kind === 'bond'
      ? `${effect.name} gives ${name(adventurer)} back ${counted(gained ?? effect.hitPoints, 'hit point')} and lifts ${effect.burdenRemoved} Burden.`
      : `${effect.name} lends ${name(adventurer)} its Gift, ${effect.gift}, at a strength of ${counted(effect.strength, 'dot')}.`,

  'curse-stirred': (event, name) => {
    const { natural, bonus, advantage, effort, check } = event;
    const opening = `${curseAsSubject(event.curseName)} Stirs ${CAUSES[event.cause]}: ${name(event.adventurer)}`;
    const ending = event.held ? 'holds it off' : 'fails';
    if (check) return `${opening} ${ending}${sayCheck(check)}.`;
    const pick =
      event.faces.length < 2
        ? ''
        : ` (${advantage > 0 ? 'best' : 'worst'} of ${listed(event.faces)})`;
    const sum = `${natural}${pick}${bonus === 0 ? '' : `${plus(bonus)} = ${event.total}`}`;
    return `${opening} rolls ${sum} against Difficulty ${event.difficulty}${effort ? EFFORTS[effort] : ''}, and ${ending}.`;
  },

  'spread-waiting': ({ adventurer, curseName }, name) =>
    `${curseAsSubject(curseName)} Spreads, and ${name(adventurer)} must pick its slot.`,

  'curse-spread': ({ adventurer, curseName, slot, guide, how, ruling }, name) => {
    const deed = { kept: 'locks', altered: 'twists its Guide into', filled: 'fills it with' }[how];
    return `${curseAsSubject(curseName)} Spreads into ${name(adventurer)}'s ${ruling ? 'already cursed ' : ''}${slotName(slot)} and ${deed} ${guideName(guide)}.`;
  },

  'curse-displaced': ({ adventurer, curseName, slot, gone }, name) =>
    `${curseAsSubject(curseName)} is pushed out of ${name(adventurer)}'s ${slotName(slot)}${gone ? ', its last hold' : ''}.`,

  'adventurer-lost': ({ adventurer, curseName }, name) =>
    `${curseAsSubject(curseName)} has no slot left to take, and ${name(adventurer)} is lost to it.`,

  'no-room-for-dot': ({ adventurer, curseName }, name) =>
    `${curseAsSubject(curseName)} has no room for a dot, so ${name(adventurer)} earns the pool no Deed.`,

  'curse-manifested': ({ adventurer, curseName }, name) =>
    `${curseAsSubject(curseName)} takes shape before ${name(adventurer)}, and can be fought while the ritual holds.`,

  'manifestation-lapsed': ({ adventurer, curseName }, name) =>
    `The ritual lapses, and ${name(adventurer)} still bears ${curseName}.`,

  'rite-failed': ({ adventurer, curseName }, name) =>
    `${name(adventurer)}'s Rite against ${curseName} fails.`,

  'slot-cleared': ({ adventurer, curseName, slot, guide, stillCursed }, name) => {
    const left = guide ? `and ${guideName(guide)} is free again` : 'which is left empty';
    return `${curseAsSubject(curseName)} leaves ${name(adventurer)}'s ${slotName(slot)}, ${stillCursed ? 'which another Curse still marks' : left}.`;
  },

  'curse-broken': ({ adventurer, curseName, by }, name) =>
    `${name(adventurer)} breaks ${curseName} ${WAYS[by]}.`,
};
