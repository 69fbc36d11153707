/** Events with dice or arithmetic in them, less the parts that are secret. */
import type { RulesEvent } from '../campaign/state/events';
import { meets, type CheckOutcome } from '../dice/check';
import type { RecordedRoll } from '../dice/roll';
import type { ShrineSource } from '../shrines/state/events';
import { ruledInSecret, secrecyOfStir, type Causes, type Sight } from './sight';

export type EventOf<Kind extends RulesEvent['kind']> = RulesEvent & { readonly kind: Kind };

/** What is told in an event's place: nothing, one event or several. */
export type Told = false | RulesEvent | readonly RulesEvent[];

export function knownSources<Source extends ShrineSource>(
  sources: readonly Source[],
  { knows }: Sight,
): Source[] {
  return sources.filter(({ shrine }) => knows(shrine));
}

/** A ruling would point to the part that was left out. */
export function unruled<Event extends RulesEvent>(event: Event): Event {
  const copy = { ...event };
  Reflect.deleteProperty(copy, 'ruling');
  return copy;
}

export function withoutDice({ total }: RecordedRoll): RecordedRoll {
  return { formula: String(total), total, faces: [] };
}

/** A bare verdict, since even the sort of check would say who set it. Its roller still gets their dice. */
export function asVerdict(
  event: Extract<RulesEvent, { check: CheckOutcome }>,
  by: string | null,
  { plays }: Sight,
): RulesEvent[] {
  const { check } = event;
  const verdict: RulesEvent = { ...event, check: { kind: 'verdict', passed: check.passed } };
  if (by === null || !plays(by) || check.kind === 'verdict') return [verdict];
  const faces = check.kind === 'rolled' ? check.rolls.flatMap((roll) => roll.faces) : [];
  return [{ kind: 'roll-seen', by, faces, total: check.total }, verdict];
}

/** More rolls than one would tell of a secret shrine's advantage, so the first with the same outcome stands for all. */
function oneRollOnly(check: CheckOutcome): CheckOutcome {
  if (check.kind !== 'rolled') return check;
  const rolls = check.rolls
    .filter(({ total }) => meets(total, check.dc) === check.passed)
    .slice(0, 1);
  return { ...check, total: rolls[0]?.total ?? check.total, advantage: 0, rolls };
}

export function attackTold(made: EventOf<'attack-made'>, sight: Sight): Told {
  const { by, target } = made;
  if (!sight.sees(by, target)) return false;
  const modifiedBy = knownSources(made.modifiedBy, sight);
  const secret = made.modifiedBy.filter(({ shrine }) => !sight.knows(shrine));
  const event: EventOf<'attack-made'> = {
    ...(modifiedBy.length > 0 ? made : unruled(made)),
    modifiedBy,
    check: secret.length > 0 ? oneRollOnly(made.check) : made.check,
  };
  const hidden =
    sight.masks(by) ||
    sight.hidesDC(target) ||
    // These two may go by the attacker's usual check, which has a DC of its own.
    (['harm', 'strike-shrine'].includes(sight.move.kind) && sight.hidesDC(by)) ||
    (sight.mention(by)?.dcs === true && !sight.plays(by)) ||
    [...secret, ...modifiedBy].some(({ shrine }) => sight.mention(shrine)?.dcs);
  return hidden ? asVerdict(event, by, sight) : event;
}

export function amountTold(event: EventOf<'amount-rolled'>, sight: Sight): Told {
  const { by, target, rolls, amount } = event;
  if (!sight.sees(by, target) || (sight.masks(by, target) && !sight.plays(by))) return false;
  const modifiedBy = knownSources(event.modifiedBy, sight);
  if (modifiedBy.length === event.modifiedBy.length) return event;
  const counted = rolls.filter(({ total }) => Math.max(0, total) === amount).slice(0, 1);
  return { ...unruled(event), rolls: counted, modifiedBy };
}

export function damageTold(event: EventOf<'creature-damaged'>, sight: Sight): Told {
  const { creature, type, taken, from, by, immunity, multipliers, reducedBy } = event;
  if (!sight.knows(creature)) return false;
  const source = from?.shrine ?? by ?? null;
  const sourced = sight.sees(source);
  if (sight.masks(creature))
    return { kind: 'harm-seen', target: creature, by: sourced ? source : null, type };
  if (!sourced && taken === 0) return false;
  const defences = [...immunity, ...multipliers, ...reducedBy].map(({ shrine }) => shrine);
  if (
    sourced &&
    sight.knows(...defences) &&
    !(from && sight.masks(from.shrine) && !sight.plays(creature))
  )
    return event;
  const cause = sourced && {
    from: from && { ...from, roll: withoutDice({ ...from.roll, total: taken }) },
    by,
  };
  const plain = { immunity: [], multipliers: [], reduction: 0, reducedBy: [] };
  return { kind: event.kind, creature, type, amount: taken, from: null, ...cause, ...plain, taken };
}

export function healingTold(
  event: EventOf<'creature-healed' | 'points-gained'>,
  sight: Sight,
): Told {
  const { creature, points, amount, gained = amount } = event;
  if (!sight.knows(creature)) return false;
  if (sight.masks(creature)) return { kind: 'healing-seen', creature, points };
  const sources = event.kind === 'points-gained' ? [event] : event.modifiedBy;
  if (sight.sees(...sources.map(({ shrine }) => shrine))) return event;
  return (
    gained > 0 && { kind: 'creature-healed', creature, points, amount: gained, modifiedBy: [] }
  );
}

export function shrineDamageTold(event: EventOf<'shrine-damaged'>, sight: Sight): Told {
  const { by: attacker, ...hit } = event;
  const { shrine, type, dealt, multipliers } = hit;
  if (!sight.knows(shrine)) return false;
  const by = attacker !== undefined && sight.sees(attacker) ? attacker : null;
  if (sight.masks(shrine)) return { kind: 'harm-seen', target: shrine, by, type };
  if (sight.sees(attacker) && knownSources(multipliers, sight).length === multipliers.length)
    return event;
  return { ...unruled(hit), ...(by !== null && { by }), amount: dealt, factor: 1, multipliers: [] };
}

export function stirTold(
  event: EventOf<'curse-stirred'>,
  sight: Sight,
  { attacker }: Causes,
): Told {
  const { adventurer, curse, curseName, held, faces, total } = event;
  const cause = secrecyOfStir(sight, attacker);
  if (!sight.sees(adventurer) || cause === 'all') return false;
  if (!cause && !sight.hidesDC(adventurer) && !ruledInSecret(sight, 'burden-test')) return event;
  const seen = { kind: 'stir-seen', adventurer, curse, curseName, held } as const;
  return sight.plays(adventurer)
    ? [{ kind: 'roll-seen', by: adventurer, faces, total }, seen]
    : seen;
}

/** The working of the DC counts each contribution, and so would count a secret helper's. */
export function ritualTold(
  event: EventOf<'resurrection-attempted'>,
  sight: Sight,
  { helpers }: Causes,
): Told {
  const { soul, performer } = event;
  if (!sight.sees(soul, performer)) return false;

  return sight.hidesDC(soul, performer) ||
    !sight.knows(...helpers) ||
    ruledInSecret(sight, 'resurrection')
    ? asVerdict({ ...unruled(event), items: [] }, performer, sight)
    : event;
}

export function spellTold(event: EventOf<'spell-cast'>, sight: Sight): Told {
  const { caster, spell, onSelf } = event;
  if (!sight.sees(caster)) return false;
  const targets = event.targets.filter((id) => sight.fromPlayer || sight.knows(id));
  if (targets.length === 0 && !onSelf) return { kind: 'spell-seen', caster, spell, target: null };
  return sight.masks(caster)
    ? { ...event, targets, health: 0, untracked: true }
    : { ...event, targets };
}
