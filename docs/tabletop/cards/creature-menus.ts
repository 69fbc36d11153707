import {
  namesOf,
  sheetOf,
  type BorneCurse,
  type Creature,
  type GuideSlotView,
} from 'hallowed-rules';
import type { Session } from '../frame/session';
import { offersIn, type Action, type Menu, type Offers } from '../moves/action';
import { aids, attack, followTactics, PASS } from '../moves/attacks';
import { breakings, compulsions } from '../moves/borne-curses';
import { areaActions, creatureCorrections, heal } from '../moves/creatures';
import { askTest, makeAdventurer, slotActions, stirCurse, updateAdventurer } from '../moves/curses';
import { harm, takeTurn, takeTurnWithChecks } from '../moves/fights';
import { addCreatures, changeFighting, partyMembership } from '../moves/joining';
import { keep } from '../moves/kept';
import { castSpell, layToRest, offerContribution, resurrect, updateSoul } from '../moves/magic';
import { rest } from '../moves/rest';
import { joinFight, presenceActions, reveal, type Presence } from '../moves/secrets';
import { isCharacter, isParty } from '../table/party';
import { toggled, type Table } from '../table/table';
import { nameOf } from '../words/names';
import { wordsOf } from '../words/screen-words';
import { isAway } from './crowds';

export function presenceOf({ campaign }: Session, { id, secret }: Creature): Presence {
  return { secret, away: sheetOf(campaign, { creature: id }).away };
}

/** What is most likely wanted next, which has a button the width of the card. */
export function likeliestAction(session: Session, creature: Creature): Action | null {
  const { id, secret, side, status } = creature;
  const [subjects, presence] = [[{ creature: id }], presenceOf(session, creature)];
  if (secret === 'all') return reveal(subjects, presence, isParty(side));
  if (status !== 'alive' || side === null) return null;
  if (presence.away) return joinFight(subjects, presence);
  const turn = followTactics(session.campaign, creature);
  return session.fight || turn.label !== PASS ? turn : null;
}

/** What else a card has buttons for. */
export function mainActions({ campaign }: Session, creature: Creature, offers: Offers): Action[] {
  if (creature.status === 'lost') return [];
  return creature.status === 'dead'
    ? [
        resurrect(campaign, creature, offers),
        offerContribution(campaign, creature, offers),
        layToRest(creature, offers),
      ]
    : [
        ...(creature.side === null ? [takeTurn(campaign, creature, offers)] : []),
        attack(campaign, creature),
        harm(creature, offers),
        heal(creature, offers),
        ...aids(campaign, creature),
      ];
}

/** Puts a creature on one of the table's lists, or takes it off. */
function switching(
  table: Table,
  list: 'byHand' | 'selfPlaying',
  { id }: Creature,
  [on, off]: readonly [string, string],
  allowed: boolean,
): Action {
  return {
    label: table[list].includes(id) ? off : on,
    allowed,
    moves: () => [],
    andThen: (next) => ({ ...next, [list]: toggled(next[list], id) }),
  };
}

/** One who has no card of their own has its buttons here too. */
export function creatureMenu(session: Session, creature: Creature, hasCard: boolean): Menu {
  const { campaign, events, table } = session;
  const offers = offersIn(campaign, creature);
  const name = namesOf(campaign)(creature.id);
  const likeliest = likeliestAction(session, creature);
  const uncarded = hasCard
    ? []
    : [...(likeliest ? [likeliest] : []), ...mainActions(session, creature, offers)];
  const isAside = creature.secret === 'all' || isAway(creature);
  const inScene = table.tool === 'gm-screen';
  return {
    title: name,
    sections: [
      {
        title: 'Act',
        actions: [
          ...uncarded,
          ...(isAside ? [followTactics(campaign, creature)] : []),
          ...(creature.side === null ? [] : [takeTurn(campaign, creature, offers)]),
          castSpell(campaign, creature, offers, wordsOf(table.language).unnamedSpell),
          rest(session, creature, offers),
          takeTurnWithChecks(campaign, creature, offers),
        ],
      },
      { title: 'Move', actions: areaActions(campaign, creature, offers) },
      {
        title: 'In the scene',
        actions: inScene
          ? [
              changeFighting(campaign, name, [creature]),
              ...presenceActions([{ creature: creature.id }], presenceOf(session, creature)).filter(
                ({ label }) => hasCard || label !== likeliest?.label,
              ),
              partyMembership(table, creature),
              addCreatures(campaign, creature),
              keep(session, creature),
            ]
          : [],
      },
      {
        title: 'At the table',
        actions: [
          switching(
            table,
            'byHand',
            creature,
            ['Roll own dice', 'Roll on screen'],
            !table.everyRollByHand,
          ),
          switching(
            table,
            'selfPlaying',
            creature,
            ['Let it play itself', 'Play it by hand'],
            inScene && isCharacter(creature),
          ),
        ],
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
    addCreatures(session.campaign, members[0]),
    keep(session, members[0]),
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
