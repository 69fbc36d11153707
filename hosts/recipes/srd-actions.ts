/** A 5e-database monster's actions as attacks. Each function adds to `leftOut` what it cannot state. */
import type { Attack, Consequence, Trial } from 'hallowed-rules';

interface Save {
  dc_type: { index: string };
  dc_value: number;
  success_type: string;
}
interface Choice<Option> {
  from: { options?: Option[] };
}
interface Damage extends Partial<Choice<Damage>> {
  damage_type?: { index: string };
  damage_dice?: string;
  dc?: Save;
}
interface Part {
  action_name?: string;
  count?: number | string;
  items?: Part[];
}
export interface Action {
  name: string;
  desc?: string;
  attack_bonus?: number;
  dc?: Save;
  damage?: Damage[];
  usage?: { type: string; times?: number; min_value?: number };
  /** Breaths that share one `usage`. */
  options?: Choice<Action>;
  /** A multiattack's parts, or several lists of them. */
  actions?: Part[];
  action_options?: Choice<Part>;
}

type Harm = Extract<Consequence, { kind: 'damage' }>;

const MOST_ATTACKS = 20;

/** The parts of a description that only repeat the fields. Whatever else it says is left out. */
const PLAIN_HEADING =
  /(melee|ranged)[\w ]* attack:|[+-]\d+ to hit|(reach|range)[\d/ ]+ft|one (target|creature)|\b(or|and)\b/gi;
const PLAIN_DAMAGE = /(plus |and )?\d+ (\([\dd+\- ]+\) )?\w+ damage/g;
const PROVISO =
  /\b(if|unless|while|cannot|can.t|different (target|creature)s?)\b/i;

export const withBonus = (bonus: number): string =>
  `1d20${bonus < 0 ? '' : '+'}${bonus}`;

const trialOf = (
  { dc_type, dc_value, success_type }: Save,
  onFailure: Consequence[],
): Trial => ({
  kind: 'test',
  test: dc_type.index,
  dc: dc_value,
  onFailure,
  half: success_type === 'half',
});

/** Each damage of an action, with any saving throw of its own. Of a choice, the first. */
function harmsOf({ name, damage = [] }: Action, leftOut: string[]) {
  return damage.flatMap((entry) => {
    const [first = entry, ...others] = entry.from?.options ?? [];
    if (others.length > 0) leftOut.push(`${name}: its other choices of damage`);
    const { damage_dice: roll = '', damage_type, dc = entry.dc } = first;
    if (!/^[1-9][\dd+\- ]*$/.test(roll)) {
      leftOut.push(`${name}: a damage that has no dice`);
      return [];
    }
    const harm: Harm = {
      kind: 'damage',
      roll,
      type: 'lethal',
      tags: damage_type && [damage_type.index],
    };
    return { harm, dc };
  });
}

function limitOf({ usage }: Action): Partial<Attack> {
  if (!usage) return {};
  return usage.min_value
    ? { recharge: usage.min_value }
    : { uses: usage.times ?? 1 };
}

/** An action needs damage, and a roll to hit or a saving throw. */
function attackOf(action: Action, leftOut: string[]): Attack | undefined {
  const { name, desc = '', attack_bonus: bonus, dc } = action;
  const harms = harmsOf(action, leftOut);
  const plain = harms.flatMap((each) => (each.dc ? [] : each.harm));
  const trials = harms.flatMap((each) =>
    each.dc ? trialOf(each.dc, [each.harm]) : [],
  );
  if (harms.length === 0 || (bonus === undefined && !dc && plain.length > 0)) {
    leftOut.push(name);
    return undefined;
  }
  if (bonus === undefined) {
    leftOut.push(`${name}: any target but one, and any effect but damage`);
    const onHit =
      dc && plain.length > 0 ? [trialOf(dc, plain), ...trials] : trials;
    return { name, kind: 'ranged', onHit, ...limitOf(action) };
  }
  const [heading = '', hit = ''] = desc.split('Hit:');
  const told = hit.match(PLAIN_DAMAGE)?.length ?? 0;
  if (dc ?? (told > harms.length || /\w/.test(hit.replace(PLAIN_DAMAGE, ''))))
    leftOut.push(`${name}: what its description adds to a hit`);
  if (/\w/.test(heading.replace(PLAIN_HEADING, '')))
    leftOut.push(
      `${name}: what its description says of its roll or its target`,
    );
  const [first, ...more] = plain;
  return {
    name,
    // No field has the reach, but each description opens with the same heading for it.
    kind: /^\s*Ranged/.test(desc) ? 'ranged' : 'melee',
    toHit: withBonus(bonus),
    ...(first && { damage: first.roll, type: first.type, tags: first.tags }),
    onHit: [...more, ...trials],
    ...limitOf(action),
  };
}

/** Attacks cannot share a recharge, so of several breaths it has the first that does damage. */
function withOneOption(action: Action, leftOut: string[]): Action {
  const options = action.options?.from.options ?? [];
  const chosen = options.find(({ damage }) => damage?.length);
  if (!chosen) return action;
  for (const { name } of options.filter((each) => each !== chosen))
    leftOut.push(name);
  return { ...action, ...chosen };
}

/** A multiattack may call "Claw" "Claws", and "Bite (Wolf Form Only)" "Bite". */
const stemOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/\s*\(.*/, '')
    .replace(/s$/, '');

/** The first blow that needs no recharge, under the multiattack's name, followed by the others. */
function multiattackOf(
  name: string,
  parts: Part[],
  attacks: Attack[],
  leftOut: string[],
): Attack | undefined {
  const blows = parts.flatMap(({ action_name: wanted = '', count = 1 }) => {
    const attack =
      attacks.find((each) => each.name === wanted) ??
      attacks.find((each) => stemOf(each.name) === stemOf(wanted));
    const isFixed = Number.isInteger(Number(count));
    if (!attack) leftOut.push(`${name}: ${wanted}`);
    else if (!isFixed)
      leftOut.push(`${name}: ${wanted} is made once, and not "${count}" times`);
    return attack
      ? Array<Attack>(isFixed ? Number(count) : 1).fill(attack)
      : [];
  });
  const at = blows.findIndex(({ uses, recharge }) => !uses && !recharge);
  const [first] = at < 0 ? [] : blows.splice(at, 1);
  if (!first) leftOut.push(name);
  return (
    first && { ...first, name, followedBy: blows.map((blow) => blow.name) }
  );
}

function listsOfParts({ actions, action_options }: Action): Part[][] {
  const options = action_options?.from.options ?? [];
  return actions?.length
    ? [actions]
    : options.map((option) => option.items ?? [option]);
}

/** Multiattacks come first, so that one is the monster's usual attack. */
export function attacksOf(actions: Action[], leftOut: string[]): Attack[] {
  const single = actions
    .filter((action) => listsOfParts(action).length === 0)
    .flatMap(
      (action) => attackOf(withOneOption(action, leftOut), leftOut) ?? [],
    );
  for (const action of actions)
    if (listsOfParts(action).length > 0 && PROVISO.test(action.desc ?? ''))
      leftOut.push(`${action.name}: the provisos in its description`);
  const multiple = actions.flatMap((action) =>
    listsOfParts(action).flatMap((parts, at) => {
      const name = at > 0 ? `${action.name} ${at + 1}` : action.name;
      const attack = multiattackOf(name, parts, single, leftOut);
      return attack ? { ...attack, ...limitOf(action) } : [];
    }),
  );
  for (const { name } of multiple.splice(MOST_ATTACKS - single.length))
    leftOut.push(name);
  return [...multiple, ...single];
}
