/** X23: an aid from a creature's sheet, and whom a tactic gives it to. */
import { creatureIn, type Ledger } from '../ledger/ledger';
import { named, readAid, type Aid } from '../state/attack';
import { lackFor } from './attacks/can-work';
import { joinFight } from './away';
import { spendAction } from '../engine/turn';
import { spendUse } from './uses';
import { closeIn } from './reach';
import { castFromSheet } from '../engine/casting';
import { applyConsequence } from '../engine/consequences';
import { sourceAt } from '../ledger/modifiers';
import { isInPlay, isAway, type Creature } from '../state/campaign';
import type { Tactic } from '../state/tactic';
import { sameSide } from '../state/side';
import { canPick } from './attacks/aim';
import { byHealth } from './sides';

export interface Aiding {
  readonly by: string;
  readonly target: string;
  /** The name of one of the giver's aids. */
  readonly with: string;
}

export function giveAid(ledger: Ledger, aiding: Aiding): void {
  const { by, target } = aiding;
  const aid = named(creatureIn(ledger, by).aids, aiding.with);
  if (!aid) return;
  const lack = lackFor(ledger, by, aid, target);
  if (lack) ledger.halt(lack);
  joinFight(ledger, by);
  spendAction(ledger, by);
  spendUse(ledger, by, aid);
  closeIn(ledger, by, target, aid.kind === 'spell' ? castAid : applyAid, aiding);
}

function castAid(ledger: Ledger, aiding: Aiding): void {
  const spell = named(creatureIn(ledger, aiding.by).aids, aiding.with);
  if (spell) castFromSheet(ledger, { ...aiding, spell }, applyAid, aiding);
}

function applyAid(ledger: Ledger, { by, target, with: name }: Aiding): void {
  for (const consequence of readAid(named(creatureIn(ledger, by).aids, name), 'stored').gives)
    ledger.next(applyConsequence, {
      creature: target,
      consequence,
      source: sourceAt(by, 'aid', name),
    });
}

function heals({ gives }: Aid): boolean {
  return gives.some((each) => each.kind === 'heal' && each.points !== 'stun');
}

/** The aids that a tactic may give. With no `with` they are the healing ones, or any if it has none and does not look for the wounded. */
export function aidsFor(
  { aids }: Creature,
  { target, with: name }: Extract<Tactic, { kind: 'aid' }>,
): readonly Aid[] {
  if (name !== undefined) return aids.filter((aid) => aid === named(aids, name));
  return target === 'wounded' || aids.some(heals) ? aids.filter(heals) : aids;
}

function isWithinReach(creature: Creature | undefined): boolean {
  return creature !== undefined && isInPlay(creature) && !isAway(creature);
}

/** Of its side, the one with the least health among those at half their maximum or less. */
function mostWounded(ledger: Ledger, by: string, name: string): string | undefined {
  const giver = creatureIn(ledger, by);
  const aid = named(giver.aids, name);
  const wounded = ledger.creatures.ids().filter((id) => {
    const creature = creatureIn(ledger, id);
    if (!aid || !sameSide(giver.side, creature.side) || !isWithinReach(creature)) return false;
    return ledger.ask(isWounded, id) && canPick(ledger, giver, aid, id);
  });
  return wounded.length > 1 ? byHealth(ledger, wounded, 'weakest') : wounded[0];
}

function isWounded(ledger: Ledger, id: string): boolean {
  const { health, maxHealth } = creatureIn(ledger, id);
  return health !== null && 2 * health <= (maxHealth ?? 0);
}

export function pickAided(
  ledger: Ledger,
  giver: Creature,
  aid: Aid,
  aim: Extract<Tactic, { kind: 'aid' }>['target'],
): string | undefined {
  if (aim === 'wounded') return ledger.ask(mostWounded, giver.id, aid.name);
  const id = aim === 'self' ? giver.id : aim.id;
  return isWithinReach(ledger.creatures.find(id)) && canPick(ledger, giver, aid, id)
    ? id
    : undefined;
}
