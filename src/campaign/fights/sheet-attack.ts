/** X11: an attack from a creature's sheet. It is a blow, a casting and a Stir like any other. */
import type { Refusal } from '../../core/refusal-facts';
import { readCasting } from '../../magic/casting/casting';
import { attackNamed, readAttack, type ReadAttack } from '../state/attack';
import { goOnAttack, harmCreature } from './blow';
import { playCast, refuseCast, type Cast } from '../engine/casting';
import {
  creatureIn,
  houseRulesIn,
  modifiersOver,
  shrineSheetIn,
  type Ledger,
} from '../ledger/ledger';
import { figureNeeded, HELPLESS, isHindered } from '../ledger/refusals';
import { refuseAnswer, strikeShrine } from './strike';
import { closeIn } from './reach';

export interface Assault {
  readonly by: string;
  readonly target: string;
  /** The name of one of the attacker's attacks. */
  readonly with: string;
}

function attackOf(ledger: Ledger, { by, with: name }: Assault): ReadAttack {
  return readAttack(attackNamed(creatureIn(ledger, by).attacks, name), 'stored');
}

function castOf(ledger: Ledger, { by, target }: Assault, { name, level }: ReadAttack): Cast {
  const kind = ledger.shrines.find(target) ? 'object' : 'creature';
  const casting = readCasting(
    {
      spell: { name, range: 'touch', level },
      targets: [{ kind, id: target, touching: true }],
    },
    'stored',
  );
  return { ...casting, by, prayer: false, magicTypes: [] };
}

/** A figure that this attack needs, and that nobody has given. */
export function lackFor(ledger: Ledger, assault: Assault): Refusal | null {
  const { by, target } = assault;
  const attacker = creatureIn(ledger, by);
  const { kind, toHit, level } = attackNamed(attacker.attacks, assault.with) ?? {};
  if (
    kind === 'spell' &&
    level === undefined &&
    houseRulesIn(ledger).casting.maxSpellLevel !== null
  )
    return figureNeeded(by, 'level');
  const victim = ledger.creatures.find(target);
  if (victim)
    return toHit !== undefined && victim.hitDC === null ? figureNeeded(target, 'hitDC') : null;
  return kind === 'melee' ? refuseAnswer(ledger, target, attacker) : null;
}

/** Refuses a spell attack that the rules of casting forbid. */
export function refuseIfSpell(ledger: Ledger, assault: Assault): Refusal | null {
  if (attackNamed(creatureIn(ledger, assault.by).attacks, assault.with)?.kind !== 'spell')
    return null;
  return refuseCast(ledger, castOf(ledger, assault, attackOf(ledger, assault)));
}

export function makeAttack(ledger: Ledger, assault: Assault): void {
  const lack = lackFor(ledger, assault);
  if (lack) ledger.halt(lack);
  goOnAttack(ledger, assault.by);
  const { times } = attackOf(ledger, assault);
  ledger.next(attackOnce, assault);
  for (let time = 1; time < times; time++) ledger.next(attackAgain, assault);
}

function attackAgain(ledger: Ledger, assault: Assault): void {
  const { by, target } = assault;
  const stands =
    ledger.creatures.find(target)?.status === 'alive' ||
    ledger.shrines.find(target)?.status === 'active';
  if (stands && !isHindered(HELPLESS, ledger, by)) attackOnce(ledger, assault);
}

/** M2: a spell lands before its blood deed comes off, which may be the caster's last point. */
function attackOnce(ledger: Ledger, assault: Assault): void {
  if (attackOf(ledger, assault).kind === 'ranged') land(ledger, assault);
  else closeIn(ledger, assault.by, assault.target, touch, assault);
}

function touch(ledger: Ledger, assault: Assault): void {
  const attack = attackOf(ledger, assault);
  if (attack.kind !== 'spell') {
    land(ledger, assault);
    return;
  }
  const cast = castOf(ledger, assault, attack);
  if (refuseCast(ledger, cast)) return;
  ledger.next(land, assault);
  playCast(ledger, cast);
}

function land(ledger: Ledger, assault: Assault): void {
  const { by, target } = assault;
  const { kind, toHit: roll, damage, type, curse } = attackOf(ledger, assault);
  const victim = ledger.creatures.find(target);
  const dc = victim ? victim.hitDC : shrineSheetIn(ledger, target).hitDC;
  const toHit = roll && dc !== null ? { roll, dc, advantage: 0 } : undefined;
  const spell = kind === 'spell';
  if (victim) {
    const modifiers = modifiersOver(ledger, creatureIn(ledger, by));
    harmCreature(
      ledger,
      { by, target, toHit, damage, type, magic: spell ? 'spell' : null, modifiers, curse },
      kind === 'ranged',
    );
    return;
  }
  strikeShrine(ledger, {
    shrine: target,
    by,
    melee: kind === 'melee',
    toHit,
    damage,
    type: spell ? 'spell' : type,
    opposing: false,
    checks: [],
  });
}
