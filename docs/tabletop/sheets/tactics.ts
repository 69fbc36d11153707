/** Tactics as sentences to pick from: "If its health is at most 5, it flees". */
import {
  describeFact,
  namesOf,
  type Aid,
  type Attack,
  type Campaign,
  type Tactic,
} from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import type { Options } from '../forms/parts';
import { livingIn } from '../moves/action';
import { sidesIn } from '../table/party';
import { listed } from '../words/names';

type Condition = Tactic['if'];

/** A condition that a program wrote, and that the form has no words to pick, is kept as it stands. */
function askCondition(ask: Ask, campaign: Campaign, now: Condition = []): Condition {
  const [first] = now;
  const own =
    now.length === 1 && first && !('creature' in first && first.creature) ? first : undefined;
  const health = own && 'healthAtMost' in own ? own.healthAtMost : undefined;
  const condition = own && 'condition' in own ? own.condition : undefined;
  const few = own && 'aliveAtMost' in own ? own : undefined;
  const kept: Options<'kept'> =
    first && (health ?? condition ?? few) === undefined
      ? [
          [
            'kept',
            `If ${listed(now.map((fact) => describeFact(fact, { names: namesOf(campaign) })))}`,
          ],
        ]
      : [];
  const options = [
    ['always', 'Always'],
    ['health', 'If its health is low'],
    ['few', 'If few of a side stand'],
    ['condition', 'If it has a condition'],
    ...kept,
  ] as const;
  const initial = few
    ? 'few'
    : condition
      ? 'condition'
      : health !== undefined
        ? 'health'
        : kept[0]?.[0];
  const at = ['if'];
  switch (ask.choice('when', 'When', options, { initial })) {
    case 'always':
      return undefined;
    case 'kept':
      return now;
    case 'health':
      return [
        { healthAtMost: ask.whole('health', 'Health at most', { initial: health ?? 5, at }) },
      ];
    case 'condition':
      return [{ condition: ask.text('condition', 'Condition', { initial: condition, at }) }];
    case 'few':
      return [
        {
          side: ask.text('side', 'Of the side', {
            initial: few?.side,
            suggestions: sidesIn(campaign),
            at: ['if[0].side'],
          }),
          aliveAtMost: ask.whole('few', 'At most so many', { initial: few?.aliveAtMost ?? 1, at }),
        },
      ];
  }
}

function askNamedTarget(ask: Ask, campaign: Campaign, now: string | undefined): string {
  const name = namesOf(campaign);
  const ids = new Set([...livingIn(campaign), ...campaign.shrines].map(({ id }) => id));
  const options = [...(now ? ids.add(now) : ids)].map((id) => [id, name(id)] as const);
  return ask.choice('target', 'Whom', [['', 'Pick one'], ...options], { initial: now });
}

interface Abilities {
  readonly attacks: readonly Attack[];
  readonly aids: readonly Aid[];
}

/** It asks only where there are several to pick from. */
function askWith(ask: Ask, abilities: readonly (Attack | Aid)[], now?: string): string | undefined {
  if (abilities.length < 2) return abilities.find(({ name }) => name === now)?.name;
  const options = abilities.map(({ name }) => [name, name] as const);
  return (
    ask.choice('with', 'With', [['', 'Whichever works'], ...options], { initial: now }) || undefined
  );
}

const DEEDS = [
  ['weakest', 'attacks the weakest foe'],
  ['strongest', 'attacks the strongest foe'],
  ['random', 'attacks a foe at random'],
  ['shrine', 'attacks the shrine'],
  ['attack', 'attacks one by name'],
  ['wounded', 'aids the most wounded'],
  ['self', 'aids itself'],
  ['aid', 'aids one by name'],
  ['flee', 'flees'],
  ['wait', 'waits'],
  ['draw', 'Draws Strength'],
] as const;

function askTactic(ask: Ask, campaign: Campaign, own: Abilities, now: Tactic | undefined): Tactic {
  const condition = askCondition(ask, campaign, now?.if);
  const aimed = now && 'target' in now ? now : undefined;
  const named = typeof aimed?.target === 'object' ? aimed.target.id : undefined;
  const deed = ask.choice('deed', 'It', DEEDS, {
    initial: typeof aimed?.target === 'string' ? aimed.target : now?.kind,
  });
  if (deed === 'flee' || deed === 'wait') return { if: condition, kind: deed };
  if (deed === 'draw') {
    const { from = 0, dots = 1 } = now?.kind === 'draw' ? now : {};
    return {
      if: condition,
      kind: deed,
      from: ask.whole('from', 'From slot', { initial: from + 1 }) - 1,
      dots: ask.whole('dots', 'Dots', { initial: dots }),
    };
  }
  if (deed === 'aid' || deed === 'wounded' || deed === 'self') {
    const target = deed === 'aid' ? { id: askNamedTarget(ask, campaign, named) } : deed;
    return { if: condition, kind: 'aid', target, with: askWith(ask, own.aids, aimed?.with) };
  }
  const target = deed === 'attack' ? { id: askNamedTarget(ask, campaign, named) } : deed;
  return { if: condition, kind: 'attack', target, with: askWith(ask, own.attacks, aimed?.with) };
}

export function askTactics(
  ask: Ask,
  campaign: Campaign,
  abilities: Abilities,
  now: readonly Tactic[],
): Tactic[] {
  const details = { noun: 'Tactic', adding: 'Add a tactic', initial: now.length };
  const tactics = ask.rows('tactics', details, (row, index) =>
    askTactic(row, campaign, abilities, now[index]),
  );
  if (tactics.length > 0)
    ask.note(
      'order',
      'The first that applies is played. After them, it heals the wounded, attacks the weakest foe, or else the shrine.',
    );
  return tactics;
}
