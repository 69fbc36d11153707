import type { BorneCurse, Creature, GuideSlotView } from 'hallowed-rules';
import type { Session } from '../frame/session';
import type { Action, Menu, Offers } from '../moves/action';
import { areaActions, creatureCorrections, rest } from '../moves/creatures';
import { breakings, compulsions } from '../moves/borne-curses';
import { askTest, makeAdventurer, slotActions } from '../moves/curses';
import { stirCurse, updateAdventurer } from '../moves/curses';
import { harm, takeTurnWithChecks } from '../moves/fights';
import { castSpell, updateSoul } from '../moves/magic';
import { toggled, type Table } from '../table/table';
import { nameOf } from '../words/names';

function partyMembership({ party, tool }: Table, { id }: Creature): Action {
  return {
    label: party.includes(id) ? 'Leave the party' : 'Join the party',
    allowed: tool === 'gm-screen',
    moves: () => [],
    andThen: (table) => ({ ...table, party: toggled(table.party, id) }),
  };
}

export function creatureMenu({ table, events }: Session, creature: Creature, offers: Offers): Menu {
  const { campaign } = table.journal;
  return {
    title: nameOf(creature),
    sections: [
      {
        title: 'Act',
        actions: [
          harm(creature, offers),
          castSpell(campaign, creature, offers),
          rest(creature, offers),
          takeTurnWithChecks(campaign, creature, offers),
        ],
      },
      { title: 'Move', actions: areaActions(campaign, creature, offers) },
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
      {
        title: 'The players see the sheets of the party',
        actions: [partyMembership(table, creature)],
      },
    ],
  };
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
