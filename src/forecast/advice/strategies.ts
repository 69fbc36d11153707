import { foesOf, shrinesAgainst } from '../../campaign/fights/sides';
import { creatureIn, type Ledger } from '../../campaign/ledger/ledger';
import type { Creature } from '../../campaign/state/campaign';
import type { SingleStrategy } from '../../campaign/strategy';
import { fold } from '../../core/spelling';
import { saySome } from '../../languages/english/assumptions';
import type { ShrineStat } from '../../vocabulary/trait';
import { bySort, groupedBy } from './sorts';

/** The strategies that `advise` makes up for a side. `tactics-under.ts` turns them into tactics. */

/** A strategy of `advise`. */
export type Way = Exclude<
  SingleStrategy,
  { kind: 'unchanged' | 'count' | 'health' | 'dc' | 'shrine' }
>;

const MOST_SORTS = 5;
const MOST_SHRINES = 5;
/** Of weapons, aids and Draws together. */
const MOST_HABITS = 30;
const MOST_AIDED = 4;

/** Each is a list of things to do together. The first is to change nothing. */
export function waysFor(ledger: Ledger, side: string, members: readonly Creature[]): Way[][] {
  const foes = foesOf(ledger, side).map((id) => creatureIn(ledger, id));
  const sorts = bySort(foes).sort((a, b) => a.length - b.length);
  const ways: Way[] = [
    { kind: 'as-they-stand', side },
    { kind: 'foes-first', side, which: 'weakest' },
    { kind: 'foes-first', side, which: 'strongest' },
    ...shrinesAgainst(ledger, side)
      .slice(0, MOST_SHRINES)
      .map((shrine): Way => ({ kind: 'shrine-first', side, shrine })),
    ...sorts.slice(0, sorts.length > 1 ? MOST_SORTS : 0).map((sort) => sortFirst(side, sort)),
    { kind: 'flee', side, at: 'quarter' },
    { kind: 'flee', side, at: 'half' },
    { kind: 'never-flee', side },
    { kind: 'never-aid', side },
  ];
  return [
    ...ways.map((way) => [way]),
    ...habitsOf(side, members).slice(0, MOST_HABITS),
    ...(sorts.length > 1 ? weaponsAgainst(side, members, sorts).slice(0, MOST_HABITS) : []),
  ];
}

/** A sort of foe that resists something may call for a weapon that is no use against the rest. */
function weaponsAgainst(
  side: string,
  members: readonly Creature[],
  foes: readonly Creature[][],
): Way[][] {
  const resists = ({ traits }: Creature): boolean =>
    traits.some((trait) => trait.kind === 'modifier' && RESISTANCES.includes(trait.stat));
  const weapons = bySort(members).flatMap((sort) => weaponsOf(side, sort));
  return foes
    .filter((sort) => sort.some(resists))
    .flatMap((sort) => weapons.map(({ way }) => [{ ...way, targets: sort.map(({ id }) => id) }]));
}

const RESISTANCES: readonly ShrineStat[] = ['damage-immunity', 'damage-taken', 'impact-reduction'];

function sortFirst(side: string, sort: readonly Creature[]): Way {
  const creatures = sort.map(({ id }) => id);
  const [creature = ''] = creatures;
  return sort.length > 1
    ? { kind: 'sort-first', side, creatures }
    : { kind: 'creature-first', side, creature };
}

/** What one member, or one sort of member, may do. Those that have a `like` in common are tried together too. */
interface Habit {
  readonly way: Way;
  readonly likes: readonly string[];
}

/** What the whole side does alike comes first, since one member's change may be too little to show. */
function habitsOf(side: string, members: readonly Creature[]): Way[][] {
  const sorts = bySort(members);
  const habits = [
    ...sorts.flatMap((sort) => weaponsOf(side, sort)),
    ...sorts.flatMap((sort) => aidsOf(side, sort, sorts)),
    ...members.flatMap((member) => drawsOf(side, member)),
  ];
  const alike = groupedBy(
    habits.flatMap(({ way, likes }) => likes.map((like) => ({ way, like }))),
    ({ like }) => like,
  );
  return [
    ...alike.filter(({ length }) => length > 1).map((all) => all.map(({ way }) => way)),
    ...habits.map(({ way }) => [way]),
  ];
}

function weaponsOf(side: string, sort: readonly Creature[]): Habit[] {
  const creatures = sort.map(({ id }) => id);
  const namesOne = sort.some(({ tactics }) =>
    tactics.some((each) => each.kind === 'attack' && each.with),
  );
  return (sort[0]?.attacks ?? [])
    .map(({ name }, place): Habit => ({
      way: { kind: 'weapon', side, creatures, with: name },
      likes: [`weapon at ${place}`, `weapon named ${fold(name)}`],
    }))
    .slice(namesOne ? 0 : 1);
}

function aidsOf(side: string, sort: readonly Creature[], sorts: readonly Creature[][]): Habit[] {
  const creatures = sort.map(({ id }) => id);
  const allies = sorts.flatMap((other) => (other === sort ? [] : other.slice(0, 1)));
  return (sort[0]?.aids ?? []).flatMap((aid, place) => {
    const habit = (
      creature: string | null,
      when: Extract<Way, { kind: 'aid' }>['when'],
    ): Habit => ({
      way: { kind: 'aid', side, creatures, with: aid.name, creature, when },
      likes: creature === null ? [`aid ${place} ${when}`] : [],
    });
    const heals = aid.gives.some(({ kind }) => kind === 'heal');
    const bestows = aid.gives.some(({ kind }) => kind === 'condition');
    return [
      ...(heals ? [habit(null, 'wounded')] : []),
      ...(bestows ? [habit(null, 'first-round')] : []),
      ...allies
        .slice(0, bestows ? MOST_AIDED : 0)
        .flatMap(({ id }) => [habit(id, 'first-round'), habit(id, 'always')]),
    ];
  });
}

/** A Bond heals, so it is drawn on when wounded. A Boon is drawn on at once, a dot at a time or all together. */
function drawsOf(side: string, { id: creature, adventurer, maxHealth }: Creature): Habit[] {
  return (adventurer?.slots ?? []).flatMap(({ guide, dots: held }, from) => {
    const helps = guide?.kind === 'bond' ? maxHealth !== null : guide?.traits !== undefined;
    if (!guide || !helps || held === 0) return [];
    const when = guide.kind === 'bond' ? 'wounded' : 'always';
    return [...new Set([1, held])].map((dots): Habit => ({
      way: { kind: 'draw', side, creature, from, guideName: guide.name, dots, when },
      likes: [
        ...(dots === 1 ? [`draw one ${when}`] : []),
        ...(dots === held ? [`draw all ${when}`] : []),
      ],
    }));
  });
}

const MOST_PAIRS = 40;

/** Each two of these that can be taken together, of those that use a weapon, an aid or a Draw. */
export function pairsAmong(options: readonly (readonly Way[])[]): Way[][] {
  const habits = options.filter((ways) => ways.every((way) => 'with' in way || 'dots' in way));
  return habits
    .flatMap((one, place) =>
      habits
        .slice(0, place)
        .filter((other) => !other.some((way) => one.some((each) => clash(way, each))))
        .map((other) => [...other, ...one]),
    )
    .slice(0, MOST_PAIRS);
}

/** Whether two ways decide the same thing, so that only one can be taken. */
export function clash(one: Way, other: Way): boolean {
  const others = mattersOf(other);
  return mattersOf(one).some((matter) => others.includes(matter));
}

function mattersOf(way: Way): string[] {
  switch (way.kind) {
    case 'flee':
    case 'never-flee':
      return ['flight'];
    case 'weapon':
      return way.creatures.map((id) => `weapon ${id} ${way.targets?.[0] ?? ''}`);
    case 'aid':
      return way.creatures.map((id) => `aid ${id} ${way.when === 'wounded'}`);
    case 'draw':
      return [`draw ${way.creature} ${way.from}`];
    case 'foes-first':
      return [way.kind];
    case 'as-they-stand':
    case 'never-aid':
    case 'creature-first':
    case 'sort-first':
    case 'shrine-first':
      return [nameOfWay(way)];
  }
}

export function nameOfWay(way: Way): string {
  switch (way.kind) {
    case 'as-they-stand':
    case 'never-flee':
    case 'never-aid':
      return way.kind.replaceAll('-', ' ');
    case 'foes-first':
      return `the ${way.which} first`;
    case 'creature-first':
      return `${way.creature} first`;
    case 'sort-first':
      return `${saySome(way.creatures, String)} first`;
    case 'shrine-first':
      return `${way.shrine} first`;
    case 'flee':
      return `flee at ${way.at === 'half' ? 'half' : 'a quarter'}`;
    case 'weapon': {
      const foes = way.targets ? ` on ${saySome(way.targets, String)}` : '';
      return `${saySome(way.creatures, String)} with ${way.with}${foes}`;
    }
    case 'aid': {
      const target = way.when === 'wounded' ? 'the wounded' : (way.creature ?? 'self');
      return `${way.with} by ${saySome(way.creatures, String)} on ${target}${way.when === 'always' ? ' always' : ''}`;
    }
    case 'draw':
      return `${way.creature} draws ${way.dots} from ${way.guideName}`;
  }
}
