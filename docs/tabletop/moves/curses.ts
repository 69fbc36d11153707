import {
  CURSE_SOURCES,
  type Adventurer,
  type AdventurerDraft,
  type Campaign,
  type Creature,
  type Curse,
  type CurseExposure,
  type CurseSource,
  type Guide,
  type GuideEffect,
  type GuideSlotView,
  type RulesEvent,
  type StartingGuide,
  type StirOptions,
} from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { labelled } from '../forms/parts';
import type { Sequel } from '../forms/use-form';
import { askTraits } from '../sheets/traits';
import { nameOf, speller } from '../words/names';
import { atOnce, type Action, type Offers } from './action';
import { askAdvantage } from './checks';

const CAUSES: Readonly<Record<CurseSource, string>> = {
  being: "A being's blow",
  land: 'Rest in its land',
  fare: 'Food or drink',
  gift: 'Using a gift',
  hazard: 'A hazard',
};

const GUIDE_KINDS = [
  ['bond', 'Bond'],
  ['boon', 'Boon'],
] as const;

/** Gives the figures of a Burden Test, by asking for them or because the page holds them already. */
export type AskTest = (ask: Ask) => StirOptions;

export const askTest: AskTest = (ask) => ({
  bonus: ask.optionalWhole('bonus', 'Defense bonus', { sort: 'signed', placeholder: 'The usual' }),
  advantage: askAdvantage(ask),
  spreadTo: 'ask',
});

function askCurse(ask: Ask, spell: (name: string) => string): Curse {
  const name = spell(ask.text('name', "Curse's name", { at: ['id', 'name'] }));
  const compulsion = ask.text('compulsion', 'Compulsion');
  const gift = ask.text('gift', 'Gift, if it is a Boon', { at: ['grants'] });
  return { id: name, name, compulsion, grants: gift ? { kind: 'boon', gift } : { kind: 'bond' } };
}

export function cursesIn({ creatures, land, curses }: Campaign): Curse[] {
  const named = creatures.flatMap(({ adventurer, attacks }) => [
    ...(adventurer?.curses ?? []),
    ...attacks.map(({ curse }) => curse),
  ]);
  return [...named, ...(land?.curses ?? []), ...curses].flatMap((curse) =>
    curse && typeof curse === 'object' ? curse : [],
  );
}

/** None, one that the campaign knows, or a new one. */
export function askCurseAmong(
  ask: Ask,
  label: string,
  campaign: Campaign,
  now?: Curse | string | null,
): Curse | undefined {
  const all = [...cursesIn(campaign), ...(now && typeof now === 'object' ? [now] : [])];
  const known = new Map(all.map((curse) => [`id:${curse.id}`, curse]));
  const options = [...known].map(([key, { name }]) => [key, name] as const);
  const picked = ask.choice(
    'curse',
    label,
    [['', 'No Curse'], ...options, ['new', 'A new Curse']],
    {
      initial: now ? `id:${typeof now === 'string' ? now : now.id}` : undefined,
    },
  );
  if (picked !== 'new') return known.get(picked);
  const fresh = askCurse(ask.within('curse'), speller(all.map(({ name }) => name)));
  return all.find(({ name }) => name === fresh.name) ?? fresh;
}

function askGuide(ask: Ask, kind: Guide['kind'], now?: Guide | null): Guide {
  const name = ask.text('name', 'Name', { initial: now?.name });
  if (kind === 'bond') return { kind, name };
  const boon = now?.kind === 'boon' ? now : undefined;
  const gift = ask.text('gift', 'Gift', { initial: boon?.gift });
  return ask.group('What a Draw gives', 'folded', (more) => {
    const traits = askTraits(more, boon?.traits);
    if (traits.length === 0) return { kind, name, gift };
    const details = { initial: boon?.turns, placeholder: '0' };
    return {
      kind,
      name,
      gift,
      traits,
      turns: more.optionalWhole('turns', 'Further turns', details),
    };
  });
}

export function askAdventurer(ask: Ask, { houseRules }: Campaign): Omit<AdventurerDraft, 'id'> {
  const spell = speller();
  const askSlot = (own: Ask): StartingGuide | null => {
    const kinds = [['nothing', 'Nothing'], ...GUIDE_KINDS, ['curse', 'Curse']] as const;
    const kind = own.choice('kind', 'It holds', kinds);
    if (kind === 'nothing') return null;
    const guide =
      kind === 'curse'
        ? { kind, curse: askCurse(own.within('curse'), spell) }
        : askGuide(own, kind);
    return { ...guide, dots: own.optionalWhole('dots', 'Dots', { placeholder: '0' }) };
  };
  return {
    burden: ask.optionalWhole('burden', 'Burden', { placeholder: '0' }),
    mastery: ask.optionalWhole('mastery', 'Mastery', { placeholder: '1' }),
    guides: Array.from({ length: houseRules.curses.slots }, (_, slot) =>
      ask.group(`Slot ${slot + 1}`, 'titled', (own) => askSlot(own.within(`guides[${slot}]`))),
    ),
  };
}

function askStir(ask: Ask): Omit<CurseExposure, 'curse'> {
  const source = ask.choice('source', 'Stirred by', labelled(CURSE_SOURCES, CAUSES), {
    initial: 'being',
  });
  return { source, ...askTest(ask) };
}

/** Whether the last that was heard of a Curse in this adventurer is that it was broken. */
function wasBroken(events: readonly RulesEvent[], { id }: Adventurer, curse: string): boolean {
  const last = events.findLast(
    (event) =>
      (event.kind === 'curse-stirred' || event.kind === 'curse-broken') &&
      event.adventurer === id &&
      event.curse === curse,
  );
  return last?.kind === 'curse-broken';
}

/**
 * A "new" Curse with the name of a borne one is that one. The form stays on a Curse that has been
 * held off, and lets go of one that has been broken.
 */
export function askExposure(
  ask: Ask,
  adventurer: Adventurer | null,
  events: readonly RulesEvent[],
): CurseExposure {
  const borne = adventurer?.curses ?? [];
  const options = borne.map(({ id, name }) => [id, name] as const);
  const last = ask.typed('curse');
  const stays =
    last && last === ask.typed('met') && adventurer && !wasBroken(events, adventurer, last);
  const picked = ask.choice('curse', 'Which Curse', [...options, ['', 'A new Curse']], {
    initial: stays ? '' : undefined,
  });
  const stir = askStir(ask);
  if (picked) return { curse: picked, ...stir };
  const spell = speller(borne.map(({ name }) => name));
  const fresh = ask.group('The new Curse', 'titled', (own) => askCurse(own.within('curse'), spell));
  return { curse: borne.find(({ name }) => name === fresh.name)?.id ?? fresh, ...stir };
}

export function askAlteration(ask: Ask): GuideEffect | undefined {
  const kind = ask.choice('kind', 'The Guide there', [
    ['kept', 'Keep it'],
    ['bond', 'Alter it to a Bond'],
    ['boon', 'Alter it to a Boon'],
  ]);
  if (kind === 'kept') return undefined;
  const name = ask.optionalText('name', 'New name, if any');
  return kind === 'bond' ? { kind, name } : { kind, name, gift: ask.text('gift', 'Its Gift') };
}

/** For the Burden Tests that an attack or a night's rest brings on. */
function askDefense(ask: Ask, initial?: number): number | undefined {
  return ask.optionalWhole('defense', 'Usual Defense bonus', {
    sort: 'signed',
    initial,
    placeholder: '0',
  });
}

export function makeAdventurer(campaign: Campaign, creature: Creature, offers: Offers): Action {
  return {
    label: 'Give them Guides…',
    title: `${nameOf(creature)} becomes an adventurer`,
    verb: 'Set out',
    allowed: offers('make-adventurer'),
    moves: (ask) => [
      {
        kind: 'make-adventurer',
        creature: creature.id,
        defense: askDefense(ask),
        ...askAdventurer(ask, campaign),
      },
    ],
  };
}

/** Once a new Curse has been met, a form on a page turns to it by its id. */
export function turningToCurse(draft: string): Sequel {
  return (table, [move]) => {
    if (move?.kind !== 'stir-curse' || typeof move.curse === 'string') return table;
    const turned = { ...table.drafts[draft], curse: move.curse.id, met: move.curse.id };
    return { ...table, drafts: { ...table.drafts, [draft]: turned } };
  };
}

/** With no `curse`, it asks which. */
export function stirCurse(
  creature: Creature,
  offers: Offers,
  events: readonly RulesEvent[],
  curse?: Curse,
): Action {
  const { id, adventurer } = creature;
  return {
    label: curse ? 'Stir…' : 'Stir a Curse…',
    title: `${curse?.name ?? 'A Curse'} Stirs in ${nameOf(creature)}`,
    verb: 'Stir',
    allowed: offers('stir-curse'),
    lacks: offers('make-adventurer')
      ? 'A Curse takes hold of Guides, so give them Guides first.'
      : undefined,
    moves: (ask) => [
      {
        kind: 'stir-curse',
        creature: id,
        ...(curse ? { curse: curse.id, ...askStir(ask) } : askExposure(ask, adventurer, events)),
      },
    ],
  };
}

export function updateAdventurer(creature: Creature, offers: Offers): Action {
  return {
    label: 'Burden and Mastery…',
    title: `The Burden and Mastery of ${nameOf(creature)}`,
    verb: 'Update',

    allowed: offers('update-adventurer'),
    moves: (ask) => [
      {
        kind: 'update-adventurer',
        creature: creature.id,
        burden: ask.optionalWhole('burden', 'Burden', { initial: creature.adventurer?.burden }),
        mastery: ask.optionalWhole('mastery', 'Mastery', { initial: creature.adventurer?.mastery }),
        defense: askDefense(ask, creature.adventurer?.defense),
      },
    ],
  };
}

export function slotActions(
  owner: Creature,
  view: GuideSlotView,
  offers: Offers,
  test: AskTest,
): Action[] {
  const [{ id: creature }, { slot, guide, dots, curses }] = [owner, view];
  const draws = Array.from({ length: dots }, (_, index): Action => ({
    label: `Draw ${index + 1}`,
    title: `${nameOf(owner)} Draws from ${guide?.name}`,
    verb: 'Draw',
    allowed: offers('draw-strength', { from: slot }),
    moves: (ask) => [
      {
        kind: 'draw-strength',
        creature,
        from: slot,
        dots: index + 1,
        ...(curses.length > 0 && test(ask)),
      },
    ],
  }));
  return [
    atOnce('Gain Strength', offers('gain-strength', { slot }), {
      kind: 'gain-strength',
      creature,
      slot,
    }),
    ...draws,
    {
      label: guide ? 'Change Guide…' : 'Give it a Guide…',
      title: `Slot ${slot + 1} of ${nameOf(owner)}`,
      verb: guide ? 'Change the Guide' : 'Give the Guide',

      allowed: offers('change-guide', { slot }),
      moves(ask) {
        const own = ask.within('guide');
        const kind = own.choice('kind', 'It holds', [...GUIDE_KINDS, ['nothing', 'Nothing']], {
          initial: guide?.kind,
        });
        return [
          {
            kind: 'change-guide',
            creature,
            slot,
            guide: kind === 'nothing' ? null : askGuide(own, kind, guide),
          },
        ];
      },
    },
  ];
}
