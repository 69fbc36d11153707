/** The questions for how something fights: what hits it, its attacks and its tactics. */
import type { Aid, Attack, Campaign, Creature, GivenFigures, UsualCheck } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { complainUnlessDice } from '../moves/checks';
import { askCurseAmong } from '../moves/curses';
import { ATTACK_KINDS, HARM_TYPES } from '../moves/fights';
import { wholeIn } from '../words/figures';
import { sayDice } from '../words/sheets';
import { askConsequences, askOnHit, askTags } from './consequences';
import { askTactics } from './tactics';
import { askTraits } from './traits';

export type Fighting = Omit<GivenFigures, 'checks'>;

/** What a form starts from, so that whatever is added can fight at once. */
export const PLAIN_FIGHTER: Fighting = {
  initiative: '1d20',
  hitDC: 12,
  attacks: [{ name: 'Strike', kind: 'melee', toHit: '1d20+3', damage: '1d6+1', type: 'lethal' }],
};

export function askDice(
  ask: Ask,
  name: string,
  label: string,
  now?: Attack['damage'],
): string | number {
  const text = ask.text(name, label, { initial: now === undefined ? '' : sayDice(now) });
  const amount = text.startsWith('+') ? NaN : wholeIn(text);
  return Number.isNaN(amount) ? text : amount;
}

function askLevel(ask: Ask, kind: string, initial: number | undefined): number | undefined {
  return kind === 'spell' ? ask.optionalWhole('level', 'Spell level', { initial }) : undefined;
}

function askUses(ask: Ask, initial: number | undefined): number | undefined {
  return ask.optionalWhole('uses', 'Uses until a rest', { initial, placeholder: 'Any number' });
}

function askAttack(ask: Ask, campaign: Campaign, now: Attack | undefined): Attack {
  const name = ask.text('name', 'Attack', { initial: now?.name });
  const toHit = ask.optionalText('toHit', 'To hit', {
    initial: now ? now.toHit && sayDice(now.toHit) : '1d20',
    placeholder: 'Always hits',
  });
  complainUnlessDice(ask, 'toHit', toHit ?? '');
  const damage = askDice(ask, 'damage', 'Damage', now?.damage);
  const kind = ask.choice('kind', 'Made', ATTACK_KINDS, { initial: now?.kind });
  return ask.group('More about this attack', 'folded', (more) => {
    const count = (field: 'times' | 'targets', label: string): number | undefined =>
      more.optionalWhole(field, label, { initial: now?.[field], placeholder: '1' });
    const type = more.choice('type', 'Type of damage', HARM_TYPES, {
      initial: now?.type === 'stun' ? 'impact' : now?.type,
    });
    return {
      name,
      kind,
      toHit,
      ...(damage !== '' && { damage, type }),
      tags: askTags(more, now?.tags),
      times: count('times', 'Times a turn'),
      targets: count('targets', 'Foes at once'),
      uses: askUses(more, now?.uses),
      recharge: more.optionalWhole('recharge', 'Back on a d6 of', {
        initial: now?.recharge,
        placeholder: 'Never spent',
      }),
      followedBy: more.phrases('followedBy', 'Followed by', {
        initial: now?.followedBy?.join(', '),
        placeholder: 'No other attack',
      }),
      level: askLevel(more, kind, now?.level),
      curse: askCurseAmong(more, 'A hit Stirs', campaign, now?.curse),
      onHit: askOnHit(more, campaign, now?.onHit),
    };
  });
}

const PLAIN_AID: Aid = { name: 'Bandage', kind: 'deed', gives: [{ kind: 'heal', roll: '1d6' }] };

function askAid(ask: Ask, campaign: Campaign, now = PLAIN_AID): Aid {
  const name = ask.text('name', 'Aid', { initial: now.name });
  const kinds = [
    ['deed', 'By hand'],
    ['spell', 'As a spell'],
  ] as const;
  const kind = ask.choice('kind', 'Given', kinds, { initial: now.kind });
  return {
    name,
    kind,
    uses: askUses(ask, now.uses),
    gives: askConsequences(ask, 'gives', campaign, now.gives),
    ...ask.group('More about this aid', 'folded', (more) => ({
      tags: askTags(more, now.tags),
      level: askLevel(more, kind, now.level),
    })),
  };
}

export function askFighting(ask: Ask, campaign: Campaign, now: Fighting): Fighting {
  const hitDC = ask.optionalWhole('hitDC', 'DC to hit it', { initial: now.hitDC });
  const initiative = askDice(ask, 'initiative', 'Initiative', now.initiative);
  const attacks = ask.rows(
    'attacks',
    { noun: 'Attack', adding: 'Add an attack', initial: now.attacks?.length ?? 0 },
    (row, index) => askAttack(row, campaign, now.attacks?.[index]),
  );
  const aids = ask.rows(
    'aids',
    { noun: 'Aid', adding: 'Add an aid', initial: now.aids?.length ?? 0 },
    (row, index) => askAid(row, campaign, now.aids?.[index]),
  );
  return {
    hitDC,
    initiative: initiative === '' ? undefined : initiative,
    attacks,
    aids,
    traits: askTraits(ask, now.traits),
    tactics: askTactics(ask, campaign, { attacks, aids }, now.tactics ?? []),
  };
}

export function askZeroHealth(ask: Ask, initial: Fighting['zeroHealth']): Fighting['zeroHealth'] {
  const options = [
    ['', 'The house rule'],
    ['dies', 'It dies'],
    ['down', 'It goes down'],
  ] as const;
  return ask.choice('zeroHealth', 'At 0 health', options, { initial }) || undefined;
}

/** A creature's figures, as a move gives them. */
export function figuresOf(creature: Creature): GivenFigures {
  const { checks, attacks, aids, traits, tactics } = creature;
  return {
    checks,
    attacks,
    aids,
    traits,
    tactics,
    hitDC: creature.hitDC ?? undefined,
    initiative: creature.initiative ?? undefined,
    zeroHealth: creature.zeroHealth ?? undefined,
  };
}

/** One roll serves every test that a shrine sets, against that shrine's DC. */
export function askTestRoll(ask: Ask, now?: readonly UsualCheck[]): readonly UsualCheck[] {
  const usual = now?.find(({ test, effect, shrine }) => !test && !effect && !shrine);
  const others = now?.filter((check) => check !== usual) ?? [];
  const roll = ask.text('tests', 'Roll for tests', {
    initial: now ? usual?.check.roll && sayDice(usual.check.roll) : '1d20',
    placeholder: 'Ask when due',
    at: ['checks'],
  });
  if (ask.typed('tests') === undefined && now) return now;
  const check = usual?.check.roll === undefined ? { roll } : { ...usual.check, roll };
  return roll ? [...others, { check }] : others;
}
