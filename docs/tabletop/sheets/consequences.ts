/** The questions for what a hit or an aid brings. */

import type { Campaign, Consequence, Trial } from 'hallowed-rules';
import { Ask } from '../forms/ask';
import { PLAIN_CHECK } from '../moves/checks';
import { cursesIn } from '../moves/curses';
import { HARM_TYPES } from '../moves/fights';
import { askDice } from './statblock';
import { POOLS } from './traits';

export function askTags(ask: Ask, now: readonly string[] = []): string[] {
  return ask.phrases('tags', 'Tags', { initial: now.join(', '), placeholder: 'fire, holy' });
}

const KINDS = [
  ['heal', 'Healing'],
  ['damage', 'Damage'],
  ['condition', 'A condition'],
  ['stir', 'A Curse Stirs'],
] as const;

function askOfKind(
  ask: Ask,
  campaign: Campaign,
  kind: Consequence['kind'],
  now: Consequence | Trial | undefined,
): Consequence {
  const askAmount = (): string | number =>
    askDice(ask, 'roll', 'How much', now && 'roll' in now ? now.roll : '1d6');
  switch (kind) {
    case 'heal': {
      const initial = now?.kind === kind ? now.points : undefined;
      return {
        kind,
        roll: askAmount(),
        points: ask.choice('points', 'Points', POOLS, { initial }),
      };
    }
    case 'damage': {
      const was = now?.kind === kind ? now : undefined;
      return {
        kind,
        roll: askAmount(),
        type: ask.choice('type', 'Type', HARM_TYPES, { initial: was?.type }),
        tags: askTags(ask, was?.tags),
      };
    }
    case 'condition': {
      const was = now?.kind === kind ? now : undefined;
      const suggestions = campaign.houseRules.ledger.conditions.map(({ name }) => name);
      return {
        kind,
        condition: ask.text('condition', 'Condition', { initial: was?.condition, suggestions }),
        turns: ask.optionalWhole('turns', 'For turns', { initial: was?.turns, placeholder: '1' }),
      };
    }
    case 'stir': {
      const known = new Map(cursesIn(campaign).map(({ id, name }) => [id, name]));
      const initial = now?.kind === kind ? now.curse : undefined;
      return {
        kind,
        curse: ask.choice('curse', 'Curse', [['', 'Pick one'], ...known], { initial }),
      };
    }
  }
}

export function askConsequences(
  ask: Ask,
  name: string,
  campaign: Campaign,
  now: readonly Consequence[],
): Consequence[] {
  const details = { noun: 'Outcome', adding: 'Add an outcome', initial: now.length };
  return ask.rows(name, details, (row, index) => {
    const kind = row.choice('kind', 'It brings', KINDS, { initial: now[index]?.kind });
    return askOfKind(row, campaign, kind, now[index]);
  });
}

const PLAIN_FAILURE: Consequence = { kind: 'condition', condition: 'feared' };

function askTrial(ask: Ask, campaign: Campaign, now: Trial | undefined): Trial {
  const suggestions = ['courage', 'dodge', 'endurance'];
  return {
    kind: 'test',
    test: ask.text('test', 'Test', { initial: now?.test ?? 'endurance', suggestions }),
    dc: ask.whole('dc', 'Against DC', { initial: now?.dc ?? PLAIN_CHECK.dc }),
    half: ask.flag('half', 'A pass still takes half the damage', now?.half) || undefined,
    onFailure: ask.group('If it fails', 'titled', (own) =>
      askConsequences(own, 'onFailure', campaign, [now?.onFailure ?? PLAIN_FAILURE].flat()),
    ),
  };
}

export function askOnHit(
  ask: Ask,
  campaign: Campaign,
  now: readonly (Consequence | Trial)[] = [],
): (Consequence | Trial)[] {
  const details = { noun: 'After a hit', adding: 'Add what follows a hit', initial: now.length };
  return ask.rows('onHit', details, (row, index) => {
    const was = now[index];
    const kinds = [['test', 'A test'] as const, ...KINDS];
    const kind = row.choice('kind', 'A hit brings', kinds, { initial: was?.kind });
    return kind === 'test'
      ? askTrial(row, campaign, was?.kind === kind ? was : undefined)
      : askOfKind(row, campaign, kind, was);
  });
}
