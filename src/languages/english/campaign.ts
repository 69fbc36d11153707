import type { CampaignEvent } from '../../campaign/events/events';
import type { TaskEnding } from '../../campaign/state/task';
import { counted, listed, type Namer } from '../../core/messages/words';
import { carried } from '../../core/time';
import type { MagicRegion } from '../../magic/casting/regions';
import { sayTimeSpan } from '../../shrines/messages/amounts';
import type { ShrineSource } from '../../shrines/state/events';
import type { Sentences } from '../language';
import { edgesOf, effectsOf, sayFrom } from './shrines';
import { sayCheck, sayRoll, curseAsSubject, sayDice } from './words';

function thanksTo(sources: readonly ShrineSource[]): string {
  return sources.length > 0 ? `, under ${effectsOf(sources)}` : '';
}

const DEATHS = {
  X2: 'has no health left',
  X3: 'is declared dead',
  X4: 'is slain, and lies still again',
  X6: '',
};

const AIMED = {
  weakest: ', the weakest foe,',
  strongest: ', the strongest foe,',
  random: ', picked at random,',
  shrine: '',
  named: '',
};

const CHOICES = {
  draw: 'turns to a Guide',
  flee: 'looks for a way out',
  wait: 'waits',
  nothing: 'makes no attack',
};

const LAWS: Readonly<Record<MagicRegion, string>> = {
  ordinary: 'shunned',
  prohibited: 'forbidden',
  restricted: 'kept for a few',
  hunted: 'hunted down',
  hidden: 'practised in secret',
  wonders: 'a wonder, if it heals or divines',
};

const WORK = {
  'build-shrine': 'building',
  'activate-shrine': 'activating',
  'destroy-shrine': 'pulling down',
};

const ENDINGS: Readonly<Record<TaskEnding, (worker: string) => string>> = {
  abandoned: () => 'it is abandoned',
  dead: (worker) => `${worker} is dead`,
  down: (worker) => `${worker} is down`,
  lost: (worker) => `${worker} is lost to a Curse`,
  fled: (worker) => `${worker} flees`,
  attacked: (worker) => `${worker} attacks`,
  removed: (worker) => `${worker} leaves the game`,
  'unknown-shrine': () => 'a shrine that it needs is gone',
  'still-active': () => 'the shrine is active',
  'already-destroyed': () => 'the shrine has been destroyed',
  'id-taken': () => 'its id has been taken',
  'creature-unable': () => 'one of the crew can no longer take part',
  impossible: () => 'it no longer fits the campaign',
};

function sayAid(
  { by, target, with: aid }: Readonly<Record<'by' | 'target' | 'with', string>>,
  name: Namer,
): string {
  return `${name(by)} ${by === target ? `uses ${aid}` : `aids ${name(target)} with ${aid}`}.`;
}

export const CAMPAIGN_SENTENCES: Sentences<CampaignEvent> = {
  'creature-added': ({ creature }, name) => `${name(creature)} joins the game.`,
  'creature-updated': ({ creature }, name) => `The GM corrects ${name(creature)}.`,
  'creature-removed': ({ creature }, name) => `The GM removes ${name(creature)}.`,
  'shrine-removed': ({ shrine }, name) => `The GM removes ${name(shrine)}.`,
  'state-imported': ({ type, id }, name) => `The GM brings in the ${type} ${name(id)}.`,
  'house-rules-set': () => 'The GM changes the house rules.',
  revealed: ({ id, keep }, name) =>
    `The GM reveals ${name(id)}${keep ? ', and keeps its figures secret' : ''}.`,
  'land-set': ({ name, curseName, region }) =>
    `The party is in ${name ?? 'another land'}${curseName === null ? '' : `, which bears the Curse of ${curseName}`}.${region === null ? '' : ` Magic there is ${LAWS[region]}.`}`,
  'contribution-offered': ({ creature, by, description, skill }, name) =>
    `${name(by)} offers to help call ${name(creature)} back${skill === null ? '' : `, using ${skill}`}: ${JSON.stringify(description)}.`,
  'contribution-declined': ({ creature, by }, name) =>
    `The GM turns down what ${name(by)} offered for ${name(creature)}.`,
  'area-entered': (event, name) =>
    `${name(event.creature)} enters the ${'intoBuilding' in event ? 'building' : 'area'} of ${name(event.shrine)}.`,
  'area-left': ({ creature, shrine }, name) =>
    `${name(creature)} leaves the area of ${name(shrine)}.`,
  'fact-noted': (event, name) =>
    `${sayFrom(event, name)} is at work (${event.subject}: ${event.fact}).`,

  'attack-declared': (event, name) =>
    `${name(event.by)} attacks ${name(event.target)} with ${event.with}.`,
  'tactic-chosen': ({ creature, choice }, name) => {
    if (choice.kind === 'aid') return sayAid({ by: creature, ...choice }, name);
    return choice.kind === 'attack'
      ? `${name(creature)} attacks ${name(choice.target)}${AIMED[choice.aim]} with ${choice.with}.`
      : `${name(creature)} ${CHOICES[choice.kind]}.`;
  },
  'aid-given': sayAid,
  'recharge-rolled': (event, name) =>
    `${name(event.creature)} ${event.check.passed ? 'recharges' : 'fails to recharge'} ${event.with}${sayCheck(event.check)}.`,
  'spell-miscast': ({ by }, name) => `${name(by)}'s spell miscasts, and has no effect.`,
  'boon-ended': ({ adventurer, guideName }, name) =>
    `The Gift of ${guideName} leaves ${name(adventurer)}.`,
  'creature-fled': ({ creature }, name) => `${name(creature)} flees, and is out of the fight.`,
  'fight-joined': ({ id, ruling }, name) =>
    `${name(id)} ${ruling === 'X22' ? 'comes back' : 'is now in the fight'}.`,
  'fight-begun': () => 'The fight begins.',
  'initiative-rolled': ({ creature, roll }, name) =>
    `${name(creature)} has an initiative of ${roll.total}${sayDice(roll)}.`,
  'fight-ended': () => 'The fight ends.',
  'fight-left': ({ id }, name) => `${name(id)} is left behind, and out of the fight.`,
  'attack-made': ({ by, target, check, natural, modifiedBy }, name) =>
    `${by === null ? 'An attack' : name(by)} ${check.passed ? 'hits' : 'misses'} ${name(target)}${sayCheck(check)}${natural ? `, a natural ${natural}` : ''}${thanksTo(modifiedBy)}.`,

  'attack-strayed': (event, name) =>
    `${sayFrom(event, name)} sends ${'by' in event ? `${name(event.by)}'s` : 'the'} shot at ${name(event.target)} astray.`,

  'amount-rolled': ({ purpose, formula, rolls, amount, modifiedBy }) =>
    `The ${purpose} comes to ${amount} (${rolls.length > 1 ? 'best of ' : ''}${listed(rolls.map((roll) => sayRoll(formula, roll))) || formula})${thanksTo(modifiedBy)}.`,

  'creature-healed': ({ creature, points, amount, gained = amount, modifiedBy }, name) =>
    `${name(creature)} is healed for ${counted(gained, `${points} point`)}${thanksTo(modifiedBy)}.`,

  'creature-rested': ({ creature, exhaustion }, name) =>
    `${name(creature)} rests for the night${exhaustion > 0 ? `, and loses ${counted(exhaustion, 'level')} of exhaustion` : ''}.`,

  'points-changed': ({ creature, points, left }, name) =>
    `${name(creature)} now has ${counted(left, `${points} point`)}.`,

  'status-changed': ({ creature, status, ruling }, name) =>
    `${name(creature)} ${{ alive: 'is up again', down: 'is down', dead: DEATHS[ruling], lost: 'leaves play' }[status]}.`,

  'condition-ended': ({ creature, condition }, name) =>
    `${name(creature)} loses the ${condition} condition.`,

  'casting-modified': ({ by, advantage, disadvantage, alwaysMiscasts, modifiedBy }, name) =>
    `${name(by)} casts with ${listed([...edgesOf(advantage, disadvantage), ...(alwaysMiscasts ? ['a certain miscast'] : [])])}${thanksTo(modifiedBy)}.`,

  'task-begun': ({ task, shrine, by, seconds }, name, calendar) =>
    `${by.length > 0 ? `${listed(by.map((id) => name(id)))} ${by.length > 1 ? 'begin' : 'begins'}` : 'Work begins on'} ${WORK[task]} ${name(shrine)}, which takes ${sayTimeSpan(carried(seconds, calendar))}.`,
  'task-done': ({ task, shrine }, name) => `The work of ${WORK[task]} ${name(shrine)} is done.`,
  'task-ended': ({ task, shrine, because, creature }, name) =>
    `The work of ${WORK[task]} ${name(shrine)} comes to nothing: ${ENDINGS[because](creature === undefined ? 'a worker' : name(creature))}.`,
  'effect-skipped': (event, name) =>
    `The wait passes over ${{ test: `the tests of ${listed(event.creatures.map((id) => name(id)))} against`, spawn: 'the spawn of', strike: 'the bolts of' }[event.skipped]} ${sayFrom(event, name)}.`,
  'curse-revealed': ({ curseName }) => `The GM reveals that the Curse is ${curseName}.`,
  'time-passed': ({ seconds }, _name, calendar) =>
    `The clock moves on by ${sayTimeSpan(carried(seconds, calendar))}.`,

  'deeds-spent': ({ by, deeds, deedPool }, name) =>
    `${by === null ? 'The party' : name(by)} spends ${counted(deeds, 'Deed')}, and the pool has ${deedPool} left.`,

  'deeds-reset': ({ deedPool }) => `The pool now has ${counted(deedPool, 'Deed')}.`,

  'move-undone': () => 'The GM takes back a move.',
  'move-redone': () => 'The GM restores a move, with its rolls as they fell.',
  'move-cancelled': ({ rolls, outdated }) =>
    outdated
      ? 'A move that waited is cancelled, as its rolls no longer fit the rules.'
      : `The GM cancels a move${rolls > 0 ? ` after ${counted(rolls, 'roll')}` : ''}.`,

  'stir-seen': ({ adventurer, curseName, held }, name) =>
    `${curseAsSubject(curseName)} Stirs, and ${name(adventurer)} ${held ? 'holds it off' : 'fails'}.`,

  'roll-seen': ({ by, faces, total }, name) =>
    `${name(by)} rolls ${faces.length > 0 ? `${listed(faces)}, for ` : ''}a total of ${total}.`,
};
