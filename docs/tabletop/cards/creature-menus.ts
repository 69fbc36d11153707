import type { BorneCurse, Creature, GuideSlotView } from 'hallowed-rules';
import { sheetOf } from 'hallowed-rules';
import type { Session } from '../frame/session';
import { offersIn, type Action, type Menu, type Offers } from '../moves/action';
import { attack, attackAgain, followTactics } from '../moves/attacks';
import { breakings, compulsions } from '../moves/borne-curses';
import { areaActions, creatureCorrections, heal, rest } from '../moves/creatures';
import { askTest, makeAdventurer, slotActions } from '../moves/curses';
import { stirCurse, updateAdventurer } from '../moves/curses';
import { harm, takeTurn, takeTurnWithChecks } from '../moves/fights';
import { changeFighting, partyMembership } from '../moves/joining';
import { castSpell, layToRest, offerContribution, resurrect, updateSoul } from '../moves/magic';
import { presenceActions, type Presence } from '../moves/secrets';
import { isParty } from '../table/party';
import { toggled } from '../table/table';
import { nameOf } from '../words/names';
import { wordsOf } from '../words/screen-words';

export function presenceOf({ campaign }: Session, { id, secret }: Creature): Presence {
  return { secret, away: sheetOf(campaign, { creature: id }).away };
}

/** What a card has buttons for, beside the attack that takes one press. */
export function mainActions(
  { campaign, moves }: Session,
  creature: Creature,
  offers: Offers,
): Action[] {
  if (creature.status === 'lost') return [];
  return creature.status === 'dead'
    ? [
        resurrect(campaign, creature, offers),
        offerContribution(campaign, creature, offers),
        layToRest(creature, offers),
      ]
    : [
        takeTurn(campaign, creature, offers),
        attack(campaign, creature, moves),
        harm(creature, offers),
        heal(creature, offers),
      ];
}

function ownDice({ table }: Session, { id }: Creature): Action {
  return {
    label: table.byHand.includes(id) ? 'Roll on screen' : 'Roll own dice',
    allowed: !table.everyRollByHand,
    moves: () => [],
    andThen: (next) => ({ ...next, byHand: toggled(next.byHand, id) }),
  };
}

/** One who has no card of their own has its buttons here too. */
export function creatureMenu(session: Session, creature: Creature, hasCard: boolean): Menu {
  const { campaign, events, moves, table } = session;
  const offers = offersIn(campaign, creature);
  const again = attackAgain(campaign, creature, moves);
  const uncarded = hasCard
    ? []
    : [
        ...(again ? [again] : []),
        ...mainActions(session, creature, offers),
        ownDice(session, creature),
      ];
  const inScene = table.tool === 'gm-screen';
  return {
    title: nameOf(creature),
    sections: [
      {
        title: 'Act',
        actions: [
          ...uncarded,
          followTactics(campaign, creature),
          castSpell(campaign, creature, offers, wordsOf(table.language).unnamedSpell),
          rest(creature, offers),
          takeTurnWithChecks(campaign, creature, offers),
        ],
      },
      { title: 'Move', actions: areaActions(campaign, creature, offers) },
      {
        title: 'In the scene',
        actions: inScene
          ? [
              changeFighting(campaign, nameOf(creature), [creature]),
              ...presenceActions([{ creature: creature.id }], presenceOf(session, creature)),
              partyMembership(creature, isParty(creature.side)),
            ]
          : [],
      },
      {
        title: 'Curses',
        actions: [
          makeAdventurer(campaign, creature, offers),
          stirCurse(creature, offers, events),
          updateAdventurer(creature, offers),
        ],
      },
      {
        title: 'Correct',
        actions: [updateSoul(creature, offers), ...creatureCorrections(campaign, creature, offers)],
      },
    ],
  };
}

export function crowdMenu(
  session: Session,
  title: string,
  members: readonly [Creature, ...Creature[]],
): Menu {
  const subjects = members.map(({ id }) => ({ creature: id }));
  const removal: Action = {
    label: 'Remove from the game',
    allowed: true,
    moves: () => subjects.map((subject) => ({ kind: 'remove-creature', ...subject })),
  };
  const actions = [
    changeFighting(session.campaign, title, members),
    ...presenceActions(subjects, presenceOf(session, members[0])),
    removal,
  ];
  return { title, sections: [{ title: `All ${members.length} of them`, actions }] };
}

export function slotMenu(creature: Creature, view: GuideSlotView, offers: Offers): Menu {
  return {
    title: `${nameOf(creature)}: ${view.guide?.name ?? 'an empty slot'}`,
    sections: [
      { title: `Slot ${view.slot + 1}`, actions: slotActions(creature, view, offers, askTest) },
    ],
  };
}

export function curseMenu(creature: Creature, borne: BorneCurse, offers: Offers): Menu {
  const { name, compulsion } = borne.curse;
  return {
    title: `${nameOf(creature)}: ${name}`,
    sections: [
      { title: 'Expose them to it', actions: [stirCurse(creature, offers, [], borne.curse)] },
      { title: `Compel it: ${compulsion}`, actions: compulsions(creature, borne, offers, askTest) },
      { title: 'Break it', actions: breakings(creature, borne, offers) },
    ],
  };
}
