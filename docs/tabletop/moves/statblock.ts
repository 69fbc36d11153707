/** The questions for how something fights: what hits it, its attacks and its tactics. */
import type { Attack, Campaign, Statblock, UsualCheck } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { wholeIn } from '../words/figures';
import { sayDice } from '../words/sheets';
import { askCurseAmong } from './curses';
import { HARM_TYPES } from './fights';
import { askTactics } from './tactics';

export type Fighting = Pick<Statblock, 'hitDC' | 'attacks' | 'tactics' | 'zeroHealth'>;

/** What a form starts from, so that whatever is added can fight at once. */
export const PLAIN_FIGHTER: Fighting = {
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

function askAttack(ask: Ask, campaign: Campaign, now: Attack | undefined): Attack {
  const name = ask.text('name', 'Attack', { initial: now?.name });
  const toHit = ask.optionalText('toHit', 'To hit', {
    initial: now ? now.toHit && sayDice(now.toHit) : '1d20',
    placeholder: 'Always hits',
  });
  const damage = askDice(ask, 'damage', 'Damage', now?.damage);
  const kind = ask.choice(
    'kind',
    'Made',
    [
      ['melee', 'In melee'],
      ['ranged', 'At range'],
      ['spell', 'As a spell'],
    ],
    { initial: now?.kind },
  );
  return ask.group('More about this attack', 'folded', (more) => ({
    name,
    kind,
    toHit,
    damage,
    type: more.choice('type', 'Type of damage', HARM_TYPES, {
      initial: now?.type === 'stun' ? 'impact' : now?.type,
    }),
    times: more.optionalWhole('times', 'Times a turn', { initial: now?.times, placeholder: '1' }),
    level:
      kind === 'spell'
        ? more.optionalWhole('level', 'Spell level', { initial: now?.level })
        : undefined,
    curse: askCurseAmong(more, 'A hit Stirs', campaign, now?.curse),
  }));
}

export function askFighting(ask: Ask, campaign: Campaign, now: Fighting): Fighting {
  const hitDC = ask.optionalWhole('hitDC', 'DC to hit it', { initial: now.hitDC });
  const zeroHealth = ask.choice(
    'zeroHealth',
    'At 0 health',
    [
      ['', 'The house rule'],
      ['dies', 'It dies'],
      ['down', 'It goes down'],
    ],
    { initial: now.zeroHealth },
  );
  const attacks = ask.rows(
    'attacks',
    { noun: 'Attack', adding: 'Add an attack', initial: now.attacks?.length ?? 0 },
    (row, index) => askAttack(row, campaign, now.attacks?.[index]),
  );
  const tactics = askTactics(ask, campaign, attacks, now.tactics ?? []);
  return { hitDC, zeroHealth: zeroHealth || undefined, attacks, tactics };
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
  if (!roll) return others;
  const { dc, atMost, step } = usual?.check ?? {};
  return [...others, { check: atMost === undefined ? { roll, dc } : { roll, atMost, step } }];
}
