/** X12: a creature plays itself. The first of its tactics that applies is played. */
import type { CampaignEvent } from '../events/events';
import { isAway, type Creature } from '../state/campaign';
import { USUAL_TACTICS, type Tactic } from '../state/tactic';
import { creatureIn, type Ledger, type Step } from '../ledger/ledger';
import { beginTurnIfDue, spendAction } from '../engine/turn';
import { taskOf } from '../engine/tasks';
import { isHindered, HELPLESS } from '../ledger/refusals';
import { factHolds } from './facts';
import { named, type Ability, type Attack } from '../state/attack';
import { usesLeft } from './uses';
import { isForbidden, activitiesOf } from './attacks/can-work';
import { pickTargets } from './attacks/aim';
import { isText } from '../../core/reader';
import { makeAttack } from './attacks/sheet-attack';
import { aidsFor, pickAided, giveAid } from './aid';
import { flee } from './away';
import { refuseDraw } from '../../curses/actions/draw-strength';
import { UNASKED } from '../../curses/engine/stir';
import { enterResult, drawFrom } from '../engine/cursing';

type Choice = Extract<CampaignEvent, { kind: 'tactic-chosen' }>['choice'];

export function tacticsOf({ tactics }: Creature): readonly Tactic[] {
  return [...tactics, ...USUAL_TACTICS];
}

export function act(ledger: Ledger, creature: string): void {
  beginTurnIfDue(ledger, creature);
  spendAction(ledger, creature);
  ledger.finishWith(followTactics, { creature, from: 0 });
}

/** One who is away or at work follows no tactics. */
export function isOccupied(ledger: Ledger, creature: Creature): boolean {
  return isAway(creature) || taskOf(ledger, creature.id) !== undefined;
}

/** `from` is a place in the list of the creature's own tactics followed by the usual ones. */
function followTactics(
  ledger: Ledger,
  { creature: id, from }: { readonly creature: string; readonly from: number },
): void {
  const creature = creatureIn(ledger, id);
  if (isHindered(HELPLESS, ledger, id) || isOccupied(ledger, creature)) return;
  const choose = (choice: Choice, index = Infinity): void => {
    const tactic = index < creature.tactics.length ? index : null;
    ledger.tell([{ kind: 'tactic-chosen', creature: id, tactic, choice, ruling: 'X12' }]);
  };
  for (const [index, tactic] of tacticsOf(creature).entries()) {
    if (index < from || tactic.if?.some((fact) => !ledger.ask(factHolds, fact, id))) continue;
    const choice = choiceBy(ledger, creature, tactic);
    if (!choice) continue;
    choose(choice.told, index);
    choice.play();
    // A Draw takes no action, so the tactics after it go on.
    if (tactic.kind === 'draw') ledger.next(followTactics, { creature: id, from: index + 1 });
    return;
  }
  if (creature.side !== null) choose({ kind: 'nothing' });
}

/** What a tactic comes to, or `null` if it has no target or the game does not allow it. */
function choiceBy(
  ledger: Ledger,
  creature: Creature,
  tactic: Tactic,
): { readonly told: Choice; readonly play: () => void } | null {
  const { id: by } = creature;
  const isUsable = (ability: Ability): boolean =>
    usesLeft(creature, ability) > 0 && !isForbidden(ledger, creature, activitiesOf(ability));
  const choice = <Given>(
    told: Choice,
    step: Step<Given>,
    given: Given,
  ): ReturnType<typeof choiceBy> => ({
    told,
    play: () => {
      if (tactic.kind === 'draw') ledger.next(step, given);
      else ledger.finishWith(step, given);
    },
  });

  switch (tactic.kind) {
    case 'attack':
      for (const attack of attacksFor(creature, tactic).filter(isUsable)) {
        const { target: aim } = tactic;
        const targets = pickTargets(ledger, creature, attack, aim, attack.targets ?? 1);
        const [target] = targets;
        if (target === undefined) continue;
        const told = {
          kind: 'attack',
          target,
          with: attack.name,
          aim: isText(aim) ? aim : 'named',
        } as const;
        return choice(told, makeAttack, { by, with: attack.name, targets, aim });
      }
      return null;
    case 'aid':
      for (const aid of aidsFor(creature, tactic).filter(isUsable)) {
        const target = pickAided(ledger, creature, aid, tactic.target);
        if (target !== undefined)
          return choice({ kind: 'aid', target, with: aid.name }, giveAid, {
            by,
            target,
            with: aid.name,
          });
      }
      return null;
    case 'draw':
      return canDraw(ledger, creature, tactic)
        ? choice({ kind: 'draw' }, draw, { by, from: tactic.from, dots: tactic.dots })
        : null;
    case 'flee':
      return isForbidden(ledger, creature, ['flee']) ? null : choice({ kind: 'flee' }, flee, by);
    case 'wait':
      return { told: { kind: 'wait' }, play: () => undefined };
  }
}

/** The attacks that a tactic may make, in order. */
export function attacksFor(
  { attacks }: Creature,
  { with: name }: Extract<Tactic, { kind: 'attack' }>,
): readonly Attack[] {
  return name === undefined ? attacks : attacks.filter((attack) => attack === named(attacks, name));
}

function canDraw(
  ledger: Ledger,
  creature: Creature,
  { from, dots }: Extract<Tactic, { kind: 'draw' }>,
): boolean {
  const { adventurer, risen } = creature;
  if (adventurer === null || risen !== null || from >= adventurer.slots.length) return false;
  return !refuseDraw(adventurer, { ...UNASKED, from, dots }) && !isForbidden(ledger, creature, []);
}

function draw(
  ledger: Ledger,
  { by, ...drawn }: { readonly by: string; readonly from: number; readonly dots: number },
): void {
  const { adventurer } = creatureIn(ledger, by);
  if (adventurer) enterResult(ledger, drawFrom(ledger, adventurer, { ...UNASKED, ...drawn }));
}
