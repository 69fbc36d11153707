import { namesOf, parseMove, ritualOf } from 'hallowed-rules';
import type { Campaign, Creature, Move, ResurrectionContribution } from 'hallowed-rules';
import type { ResurrectionRitual, SoulDraft, SpellTarget } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { isCharacter } from '../table/party';
import { percent } from '../words/figures';
import { idFinder, nameOf } from '../words/names';
import { atOnce, creatureOptions, type Action, type Offers } from './action';
import { askAdvantage, askCheck, PLAIN_CHECK } from './checks';
import { REGIONS } from './land';

function askTargets(ask: Ask, campaign: Campaign, caster: Creature): SpellTarget[] {
  const creatures = ask.picks('targets', 'Cast on', creatureOptions(campaign.creatures), [
    caster.id,
  ]);
  const objects = ask.phrases('objects', 'Objects, by name', { at: [] });
  const places = ask.phrases('places', 'Places, by name', { at: [] });
  const touching = ask.flag('touching', "The caster's hand touches them", true);
  return [
    ...creatures.map((id): SpellTarget =>
      id === caster.id ? { kind: 'self' } : { kind: 'creature', id, touching },
    ),
    ...objects.map((id): SpellTarget => ({ kind: 'object', id, touching })),
    ...places.map((id): SpellTarget => ({ kind: 'place', id, touching })),
  ];
}

function askCasting(ask: Ask, campaign: Campaign, caster: Creature, unnamed: string): Move {
  const spell = {
    name: ask.text('spell.name', 'Spell', { placeholder: unnamed }) || unnamed,
    range: ask.text('spell.range', 'Its range', {
      initial: 'Touch',
      suggestions: ['Self', 'Touch', '60 ft.'],
    }),
    purpose: ask.choice('spell.purpose', 'Its purpose', [
      ['other', 'Other'],
      ['healing', 'Healing'],
      ['divination', 'Divination'],
    ]),
  };
  const targets = askTargets(ask, campaign, caster);
  return ask.group('More about the casting', 'folded', (more) => {
    const usual = campaign.land?.region ? "The land's" : 'Unwitnessed';
    const region = more.choice('region', 'Region', [['', usual], ...REGIONS]);
    const origin = more.choice('origin', 'Magic known by', [
      ['', 'Not said'],
      ['research', 'Research'],
      ['instinct', 'Instinct'],
      ['gift', 'Gift'],
    ]);
    const level = more.optionalWhole('spell.level', 'Spell level');
    const magicTypes = more.phrases('magicTypes', 'Types of magic');
    return {
      kind: 'cast-spell',
      by: caster.id,
      spell: { ...spell, level, area: more.flag('spell.area', 'It covers an area') },
      targets,
      region: region || undefined,
      origin: origin || undefined,
      magicTypes,
      prayer: more.flag('prayer', 'It is a prayer'),
    };
  });
}

/** A spell that is given no name is called `unnamed`. */
export function castSpell(
  campaign: Campaign,
  caster: Creature,
  offers: Offers,
  unnamed: string,
): Action {
  return {
    label: 'Cast a spell…',
    title: `${nameOf(caster)} casts a spell`,
    verb: 'Cast',
    allowed: offers('cast-spell'),
    moves: (ask) => [askCasting(ask, campaign, caster, unnamed)],
  };
}

export type Ritual = ResurrectionRitual & {
  readonly contributions: readonly ResurrectionContribution[];
};

/** Those who could stand at a ritual. A risen corpse walks, but calls nobody back. */
function mournersIn({ creatures }: Campaign): Creature[] {
  const living = creatures.filter(({ status, risen }) => status === 'alive' && !risen);
  return living.toSorted((a, b) => Number(isCharacter(b)) - Number(isCharacter(a)));
}

export function askRitual(ask: Ask, campaign: Campaign): Ritual {
  const idOf = idFinder(campaign);
  const suggestions = mournersIn(campaign).map(nameOf);
  const performing = ask.within('performer');
  const performer = {
    id: idOf(performing.text('id', 'Performer', { initial: suggestions[0], suggestions })),
    bonus: performing.optionalWhole('bonus', 'Their bonus', { sort: 'signed', placeholder: '0' }),
    advantage: askAdvantage(performing) || undefined,
  };
  const most = campaign.houseRules.resurrection.maxContributors;
  const contributions = ask.rows(
    'contributions',
    { noun: 'Contribution', adding: 'Add a contributor', most },
    (row) => ({
      by: idOf(row.text('by', 'Contributor', { suggestions })),
      skill: row.optionalText('skill', 'Skill'),
      check: askCheck(row.within('check'), PLAIN_CHECK),
    }),
  );
  return { performer, contributions };
}

export function resurrect(campaign: Campaign, creature: Creature, offers: Offers): Action {
  return {
    label: 'Resurrect…',
    title: `Call ${nameOf(creature)} back`,
    verb: 'Perform the ritual',

    allowed: offers('resurrect'),
    moves(ask) {
      const held = { creature: creature.id, ...askRitual(ask, campaign) };
      const move = { kind: 'resurrect', ...held } as const;
      // Dice that are typed here could be too many to weigh at a keystroke.
      const light = held.contributions.length === 0 && parseMove(move).kind === 'parsed';
      const ritual = light && ritualOf(campaign, held);
      if (ritual && ritual.kind === 'ritual')
        ask.note('chance', `The chance of a return is ${percent(ritual.chance)}.`);
      return [move];
    },
  };
}

export function offerContribution(campaign: Campaign, dead: Creature, offers: Offers): Action {
  return {
    label: 'Offer help…',
    title: `Someone helps to call ${nameOf(dead)} back`,
    verb: 'Offer it',
    allowed: offers('resurrect'),
    moves(ask) {
      const suggestions = mournersIn(campaign)
        .filter(({ id }) => !dead.contributions.some(({ by }) => by === id))
        .map(nameOf);
      return [
        {
          kind: 'offer-contribution',
          creature: dead.id,
          by: idFinder(campaign)(
            ask.text('by', 'Contributor', { initial: suggestions[0], suggestions }),
          ),
          skill: ask.optionalText('skill', 'Skill'),
          description: ask.text('description', 'What they do', { wide: true }),
        },
      ];
    },
  };
}

export function judgements(campaign: Campaign, { id: creature }: Creature, by: string): Action[] {
  return [
    {
      label: 'Judge…',
      title: `The contribution of ${namesOf(campaign)(by)}`,
      verb: 'Make the check',
      allowed: true,
      moves: (ask) => [
        {
          kind: 'judge-contribution',
          creature,
          by,
          check: askCheck(ask.within('check'), PLAIN_CHECK),
        },
      ],
    },
    atOnce('Decline', true, { kind: 'decline-contribution', creature, by }),
  ];
}

export function layToRest({ id: creature }: Creature, offers: Offers): Action {
  return atOnce('Lay to rest', offers('lay-to-rest'), { kind: 'lay-to-rest', creature });
}

type SoulHistory = Pick<SoulDraft, 'previousResurrections' | 'failedAttempts'>;

export function askSoulHistory(ask: Ask, soul: SoulHistory | null): SoulHistory {
  const count = (name: keyof SoulHistory, label: string): number | undefined =>
    ask.optionalWhole(name, label, { initial: soul?.[name], placeholder: '0' });
  return {
    previousResurrections: count('previousResurrections', 'Past resurrections'),
    failedAttempts: count('failedAttempts', 'Failed attempts'),
  };
}

export function updateSoul(creature: Creature, offers: Offers): Action {
  return {
    label: "The soul's record…",
    title: `The soul of ${nameOf(creature)}`,
    verb: 'Correct',

    allowed: offers('update-soul'),
    moves: (ask) => [
      { kind: 'update-soul', creature: creature.id, ...askSoulHistory(ask, creature.soul) },
    ],
  };
}

/** Brings in a character who is already dead, with their history. */
export function firstDeath({ id: creature, ...history }: { id: string } & SoulHistory): Move[] {
  const hasHistory = Object.values(history).some((count) => (count ?? 0) !== 0);
  return [
    { kind: 'add-creature', creature },
    { kind: 'die', creature },
    ...(hasHistory ? [{ kind: 'update-soul', creature, ...history } as const] : []),
  ];
}
