/** X11: an attack from a creature's sheet, with all its blows, targets and following attacks. */
import type { Aim } from '../../state/tactic';
import { creatureIn, houseRulesIn, shrineSheetIn, type Ledger } from '../../ledger/ledger';
import { readAttack, named, type ReadAttack, type Attack } from '../../state/attack';
import { goOnAttack, harmCreature } from './blow';
import { spendUse, usesLeft } from '../uses';
import { lackFor, isForbidden, worksOn, activitiesOf } from './can-work';
import { closeIn } from '../reach';
import { isHindered, HELPLESS } from '../../ledger/refusals';
import { pickTargets } from './aim';
import type { Creature } from '../../state/campaign';
import { castFromSheet, magicOf } from '../../engine/casting';
import { modifiersOver, sourceAt } from '../../ledger/modifiers';
import { strikeShrine } from './strike';
import type { StoredConsequence, ReadTrial } from '../../../vocabulary/consequence';
import { applyConsequence } from '../../engine/consequences';
import { isSparedTest } from '../../../shrines/engine/tests';
import { setTests, dueTrial } from '../../engine/trials';

export interface Assault {
  readonly by: string;
  /** The name of one of the attacker's attacks. */
  readonly with: string;
  readonly targets: readonly string[];
  /** The aim of the tactic that picked the targets, or `null` if a move named them. */
  readonly aim: Aim | null;
}

/** How far an action has got. `with` is the attack that is being made, and `targets` are those it has yet to finish with. */
interface Action extends Assault {
  /** The blows that the first of `targets` has had. */
  readonly struck: number;
  /** The attack with which the action began, and the names of those that are still to follow. */
  readonly first: string;
  readonly following: readonly string[];
  /** Whom the following attacks go for, as long as those stand. */
  readonly focus: readonly string[];
  /** The attacks whose use this action has spent. */
  readonly used: readonly string[];
}

interface OneBlow {
  readonly by: string;
  readonly with: string;
  readonly target: string;
  /** Under the house rule of one blood deed for a spell, a later target costs none. */
  readonly isPaid?: boolean;
}

function attackOf(ledger: Ledger, { by, with: name }: Pick<Assault, 'by' | 'with'>): ReadAttack {
  return readAttack(named(creatureIn(ledger, by).attacks, name), 'stored');
}

function stands(ledger: Ledger, id: string): boolean {
  return (
    ledger.creatures.find(id)?.status === 'alive' || ledger.shrines.find(id)?.status === 'active'
  );
}

export function makeAttack(ledger: Ledger, { by, with: first, targets, aim }: Assault): void {
  const following = named(creatureIn(ledger, by).attacks, first)?.followedBy ?? [];
  goOnAttack(ledger, by);
  beginAttack(ledger, {
    by,
    with: first,
    targets,
    aim,
    struck: 0,
    first,
    following,
    focus: aim ? targets.slice(0, 1) : targets,
    used: [],
  });
}

function beginAttack(ledger: Ledger, action: Action): void {
  const { by, with: name, used } = action;
  const attack = named(creatureIn(ledger, by).attacks, name);
  if (attack && !used.includes(name)) spendUse(ledger, by, attack);
  strike(ledger, { ...action, used: [...used, name] }, false);
}

/** One blow at the first of the targets, and then whatever is left of the action. */
function strike(ledger: Ledger, action: Action, isLaterTarget: boolean): void {
  const { by, with: name, targets, struck, following } = action;
  const [target = '', ...others] = targets;
  const attack = named(creatureIn(ledger, by).attacks, name);
  if (!attack) return;
  const { kind, times = 1 } = attack;
  const lack = lackFor(ledger, by, attack, target);
  if (lack) ledger.halt(lack);

  const isPaid =
    isLaterTarget && kind === 'spell' && houseRulesIn(ledger).casting.bloodDeed === 'per-spell';
  const blow = { by, with: name, target, ...(isPaid && { isPaid }) };
  if (kind === 'ranged') land(ledger, blow);
  else closeIn(ledger, by, target, kind === 'spell' ? castAndLand : land, blow);

  if (struck + 1 < times) ledger.next(goOn, { ...action, struck: struck + 1 });
  else if (others.length > 0 || following.length > 0)
    ledger.next(goOn, { ...action, targets: others, struck: 0 });
}

function declare(ledger: Ledger, { by, with: name, targets: [target = ''] }: Action): void {
  ledger.tell([{ kind: 'attack-declared', by, target, with: name }]);
}

/** When a target has fallen, a tactic picks again by the same aim, or the weakest foe for a named one. */
function aimAgain(aim: Aim): Aim {
  return typeof aim === 'object' ? 'weakest' : aim;
}

function goOn(ledger: Ledger, action: Action): void {
  const { by, aim, struck, focus } = action;
  const [target, ...others] = action.targets;
  const attacker = creatureIn(ledger, by);
  const attack = named(attacker.attacks, action.with);
  if (
    !attack ||
    isHindered(HELPLESS, ledger, by) ||
    (aim && isForbidden(ledger, attacker, ['attack']))
  )
    return;
  if (target === undefined) {
    followUp(ledger, action);
    return;
  }
  if (stands(ledger, target) && (!aim || worksOn(ledger, attacker, attack, target))) {
    if (struck === 0) declare(ledger, action);
    strike(ledger, action, struck === 0);
    return;
  }
  const [again] = aim ? pickTargets(ledger, attacker, attack, aimAgain(aim), 1) : [];
  if (again === undefined) ledger.next(goOn, { ...action, targets: others, struck: 0 });
  else
    ledger.next(strikeAnother, {
      ...action,
      targets: [again, ...others],
      focus: focus.includes(target) ? [again] : focus,
    });
}

function strikeAnother(ledger: Ledger, action: Action): void {
  declare(ledger, action);
  strike(ledger, action, false);
}

/** The next attack of `followedBy`. One that cannot work is skipped. */
function followUp(ledger: Ledger, action: Action): void {
  const [name, ...following] = action.following;
  const attacker = creatureIn(ledger, action.by);
  const attack = name === undefined ? undefined : named(attacker.attacks, name);
  if (!attack) return;
  const targets = canFollow(ledger, attacker, attack, action)
    ? targetsFollowing(ledger, attacker, attack, action)
    : [];
  const next = { ...action, with: attack.name, targets, following };
  if (targets.length === 0) ledger.next(goOn, next);
  else
    ledger.next(
      declareAndBegin,
      action.aim && (attack.targets ?? 1) === 1 ? { ...next, focus: targets } : next,
    );
}

function declareAndBegin(ledger: Ledger, action: Action): void {
  declare(ledger, action);
  beginAttack(ledger, action);
}

/** If the first attack was itself forbidden, the GM has played it, and is not bound by `cannot`. */
function canFollow(
  ledger: Ledger,
  attacker: Creature,
  attack: Attack,
  { first, used }: Action,
): boolean {
  const isBarred = (each: Attack | undefined): boolean =>
    each !== undefined && isForbidden(ledger, attacker, activitiesOf(each));
  return (
    (used.includes(attack.name) || usesLeft(attacker, attack) > 0) &&
    (!isBarred(attack) || isBarred(named(attacker.attacks, first)))
  );
}

function targetsFollowing(
  ledger: Ledger,
  attacker: Creature,
  attack: Attack,
  { aim, focus }: Action,
): string[] {
  const { targets: count = 1 } = attack;
  const standing = focus.filter((id) => stands(ledger, id));
  if (aim && (count > 1 || standing.length === 0))
    return pickTargets(ledger, attacker, attack, standing.length > 0 ? aim : aimAgain(aim), count);
  return standing.slice(0, count).filter((id) => worksOn(ledger, attacker, attack, id));
}

function castAndLand(ledger: Ledger, blow: OneBlow): void {
  const spell = named(creatureIn(ledger, blow.by).attacks, blow.with);
  if (spell) castFromSheet(ledger, { ...blow, spell }, land, blow);
}

function land(ledger: Ledger, blow: OneBlow): void {
  const { by, target } = blow;
  const { kind, toHit: roll, damage, type, tags = [], onHit = [], curse } = attackOf(ledger, blow);
  const victim = ledger.creatures.find(target);
  const dc = victim ? victim.hitDC : shrineSheetIn(ledger, target).hitDC;
  const toHit = roll && dc !== null ? { roll, dc, advantage: 0 } : undefined;
  const magic = kind === 'spell' ? magicOf(tags) : null;
  const figures = { by, toHit, tags, isFromSheet: true };
  if (victim) {
    const modifiers = modifiersOver(ledger, creatureIn(ledger, by));
    const hasHit = harmCreature(ledger, {
      target,
      ...figures,
      kind: magic ?? kind,
      damage,
      type,
      modifiers,
      curse,
    });
    if (hasHit)
      for (const part of onHit) ledger.next(followHit, { by, with: blow.with, target, part });
  } else if (damage && type)
    strikeShrine(ledger, {
      shrine: target,
      ...figures,
      melee: kind === 'melee',
      damage,
      type: magic ?? type,
      opposing: false,
      checks: [],
    });
}

function followHit(
  ledger: Ledger,
  { by, with: name, target, part }: OneBlow & { readonly part: StoredConsequence | ReadTrial },
): void {
  const victim = creatureIn(ledger, target);
  if (victim.status !== 'alive') return;
  if (part.kind !== 'test')
    applyConsequence(ledger, {
      creature: target,
      consequence: part,
      source: sourceAt(by, 'attack', name),
    });
  else if (!isSparedTest(modifiersOver(ledger, victim), part))
    setTests(ledger, victim, [dueTrial(by, name, part, victim)], []);
}
