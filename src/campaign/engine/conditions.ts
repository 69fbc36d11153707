/** X8, X23: conditions and Boons that are counted in turns, or that end with a shrine. */
import { creatureIn, shrineIn, type Ledger } from '../ledger/ledger';
import type { ShrineEventOf } from '../../shrines/state/events';
import { canonicalJson } from '../../core/json';
import { sameWord } from '../../shrines/effects/spelling';
import type { DrawnEffect } from '../../curses/state/events';
import type { Creature } from '../state/campaign';

/** Of two that are counted in turns, the longer stands. */
export function gainCondition(ledger: Ledger, gained: ShrineEventOf<'condition-gained'>): void {
  const { creature, turns = 0 } = gained;
  const shrine = gained.turns === undefined ? gained.shrine : null;
  const { conditions, fleeting } = creatureIn(ledger, creature);
  const had = conditions.find((own) => sameWord(own, gained.condition));
  const condition = had ?? gained.condition;
  const sources = fleeting.filter((each) => each.condition === condition);
  const same = sources.find((each) => each.shrine === shrine);
  // A condition that the GM gave stays until the GM takes it off.
  if ((had !== undefined && sources.length === 0) || (same && same.turns >= turns)) return;
  ledger.creatures.amend(creature, {
    conditions: had === undefined ? [...conditions, condition] : conditions,
    fleeting: [...fleeting.filter((each) => each !== same), { condition, shrine, turns }],
  });
  // S23: the blow that was answered may have felled the shrine.
  if (shrine !== null && shrineIn(ledger, shrine).status !== 'active')
    endConditionsOf(ledger, creature, shrine);
}

type Drawn = Creature['boons'][number];

/** Two Boons may have one name, and differ in what they do. */
function isSameBoon(one: Drawn, other: Drawn): boolean {
  const kindOf = ({ traits }: Drawn): string =>
    traits.map((trait) => canonicalJson({ ...trait, value: 0 })).join();
  return one.name === other.name && kindOf(one) === kindOf(other);
}

function strengthOf({ traits }: Drawn): number {
  return traits.reduce(
    (sum, trait) => sum + ('value' in trait ? Math.abs(trait.value ?? 0) : 0),
    0,
  );
}

/**
 * X23: of two Draws from one Boon the longer stands, and of two as long, the stronger. In a fight, one
 * that comes before its bearer's turn holds through that turn.
 */
export function gainBoon(
  ledger: Ledger,
  id: string,
  { name, traits, turns = 0 }: Extract<DrawnEffect, { kind: 'boon' }>,
): void {
  if (!traits) return;
  const { boons, hadTurn } = creatureIn(ledger, id);
  const drawn = { name, traits, turns: turns || Number(!hadTurn && !!ledger.world().fight) };
  const held = boons.find((boon) => isSameBoon(boon, drawn));
  if (held && (held.turns - drawn.turns || strengthOf(held) - strengthOf(drawn)) > 0) return;
  ledger.creatures.amend(id, { boons: [...boons.filter((boon) => boon !== held), drawn] });
}

type Lasting = Pick<Creature, 'conditions' | 'fleeting' | 'boons'>;

/** What a creature has left when only these of its fleeting conditions and Boons go on. */
function leftWith(
  creature: Creature,
  fleeting: Lasting['fleeting'],
  boons: Lasting['boons'],
): Lasting {
  const isFleeting = (among: Lasting['fleeting'], name: string): boolean =>
    among.some(({ condition }) => condition === name);
  const conditions = creature.conditions.filter(
    (name) => isFleeting(fleeting, name) || !isFleeting(creature.fleeting, name),
  );
  return { conditions, fleeting, boons };
}

/** What a creature has left once its next turn has begun. */
export function leftOnTurn(creature: Creature): Lasting {
  const oneLess = <Each extends { readonly turns: number }>(all: readonly Each[]): Each[] =>
    all.flatMap((each) => (each.turns > 0 ? { ...each, turns: each.turns - 1 } : []));
  return leftWith(creature, oneLess(creature.fleeting), oneLess(creature.boons));
}

function keepOnly(ledger: Ledger, id: string, leftOf: (creature: Creature) => Lasting): void {
  const creature = creatureIn(ledger, id);
  if (creature.fleeting.length === 0 && creature.boons.length === 0) return;
  const left = leftOf(creature);
  ledger.creatures.amend(id, left);
  for (const condition of creature.conditions)
    if (!left.conditions.includes(condition))
      ledger.tell([{ kind: 'condition-ended', creature: id, condition, ruling: 'X8' }]);
  for (const { name } of creature.boons)
    if (!left.boons.some((boon) => boon.name === name))
      ledger.tell([{ kind: 'boon-ended', adventurer: id, guideName: name }]);
}

export function countTurn(ledger: Ledger, id: string): void {
  keepOnly(ledger, id, leftOnTurn);
}

/** X22: all that was counted in turns ends with the fight. */
export function endCounted(ledger: Ledger, id: string): void {
  keepOnly(ledger, id, (creature) => leftWith(creature, [], []));
}

/** X8: what one shrine's tests brought on ends as the creature leaves it. */
export function endConditionsOf(ledger: Ledger, id: string, shrine: string): void {
  const { fleeting } = creatureIn(ledger, id);
  if (!fleeting.some((each) => each.shrine === shrine)) return;
  keepOnly(ledger, id, (creature) =>
    leftWith(
      creature,
      fleeting.filter((each) => each.shrine !== shrine),
      creature.boons,
    ),
  );
}

/** X8: and it ends for everyone when the shrine stops. */
export function endConditionsFrom(ledger: Ledger, shrine: string): void {
  for (const creature of ledger.creatures.ids()) endConditionsOf(ledger, creature, shrine);
}
