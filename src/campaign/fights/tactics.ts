/** X12: a creature plays itself. The first of its tactics that applies is played. */
import { isText } from '../../core/reader';
import { playDraw, refuseDraw } from '../../curses/actions/draw-strength';
import { UNASKED } from '../../curses/engine/stir';
import { dieOf } from '../../dice/formula';
import { attackNamed } from '../state/attack';
import { isAway, isFeared, type Creature } from '../state/campaign';
import type { CampaignEvent } from '../events/events';
import { sameSide } from '../state/side';
import { USUAL_TACTICS, type Aim, type Tactic } from '../state/tactic';
import { flee } from './away';
import { enterResult } from '../engine/cursing';
import { factHolds } from './facts';
import { creatureIn, shrineSheetIn, type Ledger } from '../ledger/ledger';
import { HELPLESS, isHindered } from '../ledger/refusals';
import { lackFor, makeAttack, refuseIfSpell } from './sheet-attack';
import {
  foeByHealth,
  foesOf,
  isFoeOf,
  isStanding,
  shrinesAgainst,
  shunsHidden,
  isHidden,
  byHealth,
} from './sides';
import { taskOf } from '../engine/tasks';
import { beginTurnIfDue, spendAction } from '../engine/turn';
import { barrierBetween } from './reach';

type Choice = Extract<CampaignEvent, { kind: 'tactic-chosen' }>['choice'];

/** A creature, and a place in the list of its own tactics followed by the usual ones. */
interface TacticPlace {
  readonly creature: string;
  readonly index: number;
}

export function tacticsOf({ tactics }: Creature): readonly Tactic[] {
  return tactics.length === 0 ? USUAL_TACTICS : [...tactics, ...USUAL_TACTICS];
}

export function act(ledger: Ledger, creature: string): void {
  beginTurnIfDue(ledger, creature);
  spendAction(ledger, creature);
  ledger.next(followTactics, creature);
}

/** One who is away or at work follows no tactics. */
export function isOccupied(ledger: Ledger, creature: Creature): boolean {
  return isAway(creature) || taskOf(ledger, creature.id) !== undefined;
}

function followTactics(ledger: Ledger, creature: string): void {
  if (!isHindered(HELPLESS, ledger, creature) && !isOccupied(ledger, creatureIn(ledger, creature)))
    followTacticsFrom(ledger, { creature, index: 0 });
}

function followTacticsFrom(ledger: Ledger, { creature: id, index: from }: TacticPlace): void {
  const creature = creatureIn(ledger, id);
  const index = tacticsOf(creature).findIndex(
    (tactic, at) => at >= from && isOpen(ledger, creature, tactic),
  );
  const tactic = tacticsOf(creature)[index];
  const place = { creature: id, index };
  if (!tactic) {
    if (creature.side !== null) choose(ledger, place, { kind: 'nothing' });
    return;
  }
  if (tactic.kind === 'attack') {
    takeAim(ledger, place, tactic);
    return;
  }
  choose(ledger, place, { kind: tactic.kind });
  if (tactic.kind === 'flee') flee(ledger, id);
  if (tactic.kind === 'draw' && creature.adventurer)
    enterResult(ledger, playDraw(creature.adventurer, { ...UNASKED, ...tactic }, ledger.roller));
}

/** Whether a tactic applies, leaving aside whether it has a target. */
function isOpen(ledger: Ledger, creature: Creature, tactic: Tactic): boolean {
  if (tactic.kind === 'attack' && !(canAttack(creature, tactic) && !isFeared(creature.conditions)))
    return false;
  if (tactic.kind === 'draw' && !canDraw(creature, tactic)) return false;
  return tactic.if?.every((fact) => factHolds(ledger, fact, creature.id)) ?? true;
}

function canAttack(
  { side, attacks }: Creature,
  tactic: Extract<Tactic, { kind: 'attack' }>,
): boolean {
  return side !== null && attackNamed(attacks, tactic.with) !== undefined;
}

function canDraw(
  { adventurer, risen }: Creature,
  draw: Extract<Tactic, { kind: 'draw' }>,
): boolean {
  return (
    adventurer !== null &&
    risen === null &&
    draw.from < adventurer.slots.length &&
    !refuseDraw(adventurer, { ...UNASKED, ...draw })
  );
}

function choose(ledger: Ledger, { creature, index }: TacticPlace, choice: Choice): void {
  const own = index >= 0 && index < creatureIn(ledger, creature).tactics.length;
  ledger.tell([
    { kind: 'tactic-chosen', creature, tactic: own ? index : null, choice, ruling: 'X12' },
  ]);
}

function takeAim(
  ledger: Ledger,
  { creature: id, index }: TacticPlace,
  tactic: Extract<Tactic, { kind: 'attack' }>,
): void {
  const creature = creatureIn(ledger, id);
  const isShot = attackNamed(creature.attacks, tactic.with)?.kind === 'ranged';
  const canPick = (target: string): boolean =>
    !(shunsHidden(ledger, creature) && isHidden(ledger, target)) &&
    (isShot || barrierBetween(ledger, id, target) === undefined);
  const target =
    creature.side === null
      ? undefined
      : targetFor(ledger, id, creature.side, tactic.target, canPick);
  if (target === undefined) followTacticsFrom(ledger, { creature: id, index: index + 1 });
  else ledger.next(attackIfAllowed, { creature: id, index, target });
}

function targetFor(
  ledger: Ledger,
  who: string,
  side: string,
  aim: Aim,
  canPick: (id: string) => boolean,
): string | undefined {
  if (aim === 'shrine') return shrinesAgainst(ledger, side).find(canPick);
  if (typeof aim === 'object')
    return isTargetOf(ledger, side, aim.id) && canPick(aim.id) ? aim.id : undefined;
  if (aim !== 'random') {
    const best = ledger.ask(foeByHealth, side, aim);
    return best === undefined || canPick(best)
      ? best
      : byHealth(ledger, foesOf(ledger, side).filter(canPick), aim);
  }
  const foes = ledger.ask(foesOf, side).filter(canPick);
  if (foes.length < 2) return foes[0];
  return foes[
    ledger.roller(dieOf(foes.length), 0, { purpose: 'target', who, facts: {} }).total - 1
  ];
}

/** One who is named must be a foe, or a shrine that stands and is not of this side. */
export function isTargetOf(ledger: Ledger, side: string, id: string): boolean {
  const creature = ledger.creatures.find(id);
  if (creature) return isFoeOf(side, creature);
  return (
    ledger.shrines.find(id) !== undefined &&
    isStanding(ledger, id) &&
    !sameSide(side, shrineSheetIn(ledger, id).side)
  );
}

function attackIfAllowed(
  ledger: Ledger,
  { creature: by, index, target }: TacticPlace & { readonly target: string },
): void {
  const attacker = creatureIn(ledger, by);
  const tactic = tacticsOf(attacker)[index];
  const attack = tactic?.kind === 'attack' && attackNamed(attacker.attacks, tactic.with);
  if (!attack) return;
  const assault = { by, target, with: attack.name };
  if (!lackFor(ledger, assault) && refuseIfSpell(ledger, assault)) {
    followTacticsFrom(ledger, { creature: by, index: index + 1 });
    return;
  }
  const aim = isText(tactic.target) ? tactic.target : 'named';
  choose(ledger, { creature: by, index }, { kind: 'attack', target, with: attack.name, aim });
  makeAttack(ledger, assault);
}
