/** What players are told of events with dice or arithmetic in them. */
import type { RulesEvent } from '../../../campaign/events/events';
import { type CheckOutcome, facesIn, meets } from '../../../dice/check';
import type { RecordedRoll } from '../../../dice/roll';
import type { ShrineSource } from '../../../shrines/state/events';
import {
  type Causes,
  hidesFigures,
  knowsSource,
  ruledInSecret,
  secrecyOfStir,
  type Viewpoint,
} from './viewpoint';

export type EventOf<Kind extends RulesEvent['kind']> = RulesEvent & { readonly kind: Kind };

/** What is told in an event's place: nothing, one event or several. */
export type Told = false | RulesEvent | readonly RulesEvent[];

export function knownSources<Source extends ShrineSource>(
  sources: readonly Source[],
  viewpoint: Viewpoint,
): Source[] {
  return sources.filter((source) => knowsSource(source, viewpoint));
}

/** Whether the test has a bonus that the viewer does not know of, and that its total would show. */
export function hasSecretHelp({ helpedBy = [] }: Causes, viewpoint: Viewpoint): boolean {
  return helpedBy.some((source) => !knowsSource(source, viewpoint));
}

function withoutField<Event extends RulesEvent>(event: Event, field: 'ruling' | 'tags'): Event {
  const copy = { ...event };
  Reflect.deleteProperty(copy, field);
  return copy;
}

/** The event without its ruling, which would point to the part that is left out. */
export function unruled<Event extends RulesEvent>(event: Event): Event {
  return withoutField(event, 'ruling');
}

export function withoutDice({ total }: RecordedRoll): RecordedRoll {
  return { formula: String(total), total, faces: [] };
}

/**
 * A check told as a bare verdict, since even its form could give away who set it. Its roller still
 * gets their dice.
 */
export function asVerdict(
  event: Extract<RulesEvent, { check: CheckOutcome }>,
  by: string | null,
  { plays }: Viewpoint,
): RulesEvent[] {
  const { check } = event;
  const verdict: RulesEvent = { ...event, check: { kind: 'verdict', passed: check.passed } };
  if (by === null || !plays(by) || check.kind === 'verdict') return [verdict];
  return [{ kind: 'roll-seen', by, faces: facesIn(check), total: check.total }, verdict];
}

/** More rolls than one would tell of a secret shrine's advantage, so the first with the same outcome stands for all. */
function oneRollOnly(check: CheckOutcome): CheckOutcome {
  if (check.kind !== 'rolled') return check;
  const rolls = check.rolls
    .filter(({ total }) => meets(total, check.dc, check.under) === check.passed)
    .slice(0, 1);
  // Only a natural roll can have decided otherwise.
  const shown =
    rolls.length > 0 ? rolls : check.rolls.filter(({ total }) => total === check.total).slice(0, 1);
  return { ...check, total: shown[0]?.total ?? check.total, advantage: 0, rolls: shown };
}

export function attackTold(made: EventOf<'attack-made'>, viewpoint: Viewpoint): Told {
  const { by, target } = made;
  if (!viewpoint.sees(by, target)) return false;
  const modifiedBy = knownSources(made.modifiedBy, viewpoint);
  const secret = made.modifiedBy.filter((source) => !knowsSource(source, viewpoint));
  const event: EventOf<'attack-made'> = {
    ...(modifiedBy.length > 0 ? made : unruled(made)),
    modifiedBy,
    check: secret.length > 0 ? oneRollOnly(made.check) : made.check,
  };
  if (secret.some(({ shrine }) => viewpoint.mention(shrine)?.bonuses))
    return asVerdict(event, null, viewpoint);
  const hidden =
    viewpoint.masks(by) ||
    viewpoint.hidesDC(target) ||
    // These two moves may use the attacker's usual check, which has a DC of its own.
    (['harm', 'strike-shrine'].includes(viewpoint.move.kind) && viewpoint.hidesDC(by)) ||
    (viewpoint.mention(by)?.dcs === true && !viewpoint.plays(by)) ||
    [...secret, ...modifiedBy].some(({ shrine }) => viewpoint.mention(shrine)?.dcs);
  return hidden ? asVerdict(event, by, viewpoint) : event;
}

export function amountTold(event: EventOf<'amount-rolled'>, viewpoint: Viewpoint): Told {
  const { by, target, rolls, amount } = event;
  if (!viewpoint.sees(by, target) || (viewpoint.masks(by, target) && !viewpoint.plays(by)))
    return false;
  const modifiedBy = knownSources(event.modifiedBy, viewpoint);
  if (modifiedBy.length === event.modifiedBy.length) return event;
  if (
    event.modifiedBy.some(
      (source) =>
        !modifiedBy.includes(source) &&
        (source.origin ?? viewpoint.mention(source.shrine)?.bonuses),
    )
  )
    return false;
  const counted = rolls.filter(({ total }) => Math.max(0, total) === amount).slice(0, 1);
  return { ...unruled(event), rolls: counted, modifiedBy };
}

export function damageTold(event: EventOf<'creature-damaged'>, viewpoint: Viewpoint): Told {
  const { creature, type, taken, from, by, immunity, multipliers, reducedBy } = event;
  if (!viewpoint.knows(creature)) return false;
  const source = from?.shrine ?? by ?? null;
  const sourced = viewpoint.sees(source);
  if (!sourced && taken === 0) return false;
  if (viewpoint.masks(creature))
    return { kind: 'harm-seen', target: creature, by: sourced ? source : null, type };
  const defences = [...immunity, ...multipliers, ...reducedBy];
  // A creature rolls a shrine's damage itself, and so sees the dice.
  const hidesDice =
    from &&
    (from.origin
      ? hidesFigures(from.shrine, viewpoint)
      : viewpoint.masks(from.shrine) && !viewpoint.plays(creature));
  if (sourced && knownSources(defences, viewpoint).length === defences.length && !hidesDice)
    // The tags of an attack are among its attacker's figures.
    return hidesFigures(by, viewpoint) ? withoutField(event, 'tags') : event;
  const cause = sourced && {
    from: from && { ...from, roll: withoutDice({ ...from.roll, total: taken }) },
    by,
  };
  const plain = { immunity: [], multipliers: [], reduction: 0, reducedBy: [] };
  return { kind: event.kind, creature, type, amount: taken, from: null, ...cause, ...plain, taken };
}

export function healingTold(
  event: EventOf<'creature-healed' | 'points-gained'>,
  viewpoint: Viewpoint,
): Told {
  const { creature, points, amount, gained = amount } = event;
  if (!viewpoint.knows(creature)) return false;
  const sources = event.kind === 'points-gained' ? [event] : event.modifiedBy;
  const isSourced = viewpoint.sees(event.kind === 'points-gained' ? event.shrine : null);
  if (viewpoint.masks(creature))
    return (isSourced || gained > 0) && { kind: 'healing-seen', creature, points };
  const isShown = (source: ShrineSource): boolean =>
    knowsSource(source, viewpoint) && !(source.origin && hidesFigures(source.shrine, viewpoint));
  if (viewpoint.sees() && sources.every(isShown)) return event;
  return (
    gained > 0 && { kind: 'creature-healed', creature, points, amount: gained, modifiedBy: [] }
  );
}

export function shrineDamageTold(event: EventOf<'shrine-damaged'>, viewpoint: Viewpoint): Told {
  const { by: attacker, ...hit } = event;
  const { shrine, type, dealt, multipliers } = hit;
  if (!viewpoint.knows(shrine)) return false;
  const by = attacker !== undefined && viewpoint.sees(attacker) ? attacker : null;
  if (viewpoint.masks(shrine)) return { kind: 'harm-seen', target: shrine, by, type };
  if (
    viewpoint.sees(attacker) &&
    knownSources(multipliers, viewpoint).length === multipliers.length
  )
    return event;
  return { ...unruled(hit), ...(by !== null && { by }), amount: dealt, factor: 1, multipliers: [] };
}

export function stirTold(
  event: EventOf<'curse-stirred'>,
  viewpoint: Viewpoint,
  causes: Causes,
): Told {
  const { adventurer, curse, curseName, held, faces, total } = event;
  const cause = secrecyOfStir(viewpoint, causes.attacker);
  if (!viewpoint.sees(adventurer) || cause === 'all') return false;
  const seen = { kind: 'stir-seen', adventurer, curse, curseName, held } as const;
  if (hasSecretHelp(causes, viewpoint)) return seen;
  if (!cause && !viewpoint.hidesDC(adventurer) && !ruledInSecret(viewpoint, 'burden-test'))
    return event;
  return viewpoint.plays(adventurer) && total !== null
    ? [{ kind: 'roll-seen', by: adventurer, faces, total }, seen]
    : seen;
}

/** The working of the DC counts each contribution, and so would count a secret helper's. */
export function ritualTold(
  event: EventOf<'resurrection-attempted'>,
  viewpoint: Viewpoint,
  causes: Causes,
): Told {
  const { soul, performer } = event;
  if (!viewpoint.sees(soul, performer)) return false;
  if (hasSecretHelp(causes, viewpoint))
    return asVerdict({ ...unruled(event), items: [] }, null, viewpoint);

  return viewpoint.hidesDC(soul, performer) ||
    !viewpoint.knows(...causes.helpers) ||
    ruledInSecret(viewpoint, 'resurrection')
    ? asVerdict({ ...unruled(event), items: [] }, performer, viewpoint)
    : event;
}

export function spellTold(event: EventOf<'spell-cast'>, viewpoint: Viewpoint): Told {
  const { caster, spell, onSelf } = event;
  if (!viewpoint.sees(caster)) return false;
  const targets = event.targets.filter((id) => viewpoint.fromPlayer || viewpoint.knows(id));
  if (targets.length === 0 && !onSelf) return { kind: 'spell-seen', caster, spell, target: null };
  return viewpoint.masks(caster)
    ? { ...event, targets, health: 0, untracked: true }
    : { ...event, targets };
}
