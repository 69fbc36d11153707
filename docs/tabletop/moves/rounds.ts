/** A fight from its beginning to its end. The library says whose turn it is, and when it is decided. */

import { fightOf, namesOf, outcomeOf, sheetOf, type Campaign, type Creature } from 'hallowed-rules';
import { charactersIn, PARTY, sidesIn } from '../table/party';
import type { Table } from '../table/table';
import { nameOf } from '../words/names';
import { atOnce, livingIn, type Action } from './action';
import { followTactics } from './attacks';
import { withMissingFigures } from './missing-figures';

function playedByHand({ journal: { campaign }, selfPlaying }: Table): Creature[] {
  return charactersIn(campaign).filter(({ id, risen }) => !risen && !selfPlaying.includes(id));
}

/** True where the party's opponents have no side, as on a table that was stored before there were sides. */
function hasOnlySidelessFoes(campaign: Campaign): boolean {
  return sidesIn(campaign).length === 1 && livingIn(campaign).some(({ side }) => side === null);
}

/** Null while it goes on, and where there is no party, or the sides cannot tell that it has won. */
export function outcomeOfParty(campaign: Campaign): 'win' | 'loss' | null {
  if (charactersIn(campaign).length === 0) return null;
  const outcome = outcomeOf(campaign, { side: PARTY });
  return outcome === 'win' && hasOnlySidelessFoes(campaign) ? null : outcome;
}

export function playRound(campaign: Campaign): Action {
  return {
    label: 'Play the round',
    title: 'The round needs some figures',
    allowed: true,
    moves: (ask) => withMissingFigures(ask, campaign, { kind: 'play-round' }),
  };
}

function beginFight(campaign: Campaign): Action {
  const allowed = campaign.creatures.length > 0 && outcomeOfParty(campaign) === null;
  return atOnce('Begin the fight', allowed, { kind: 'begin-fight' });
}

export function endFight(campaign: Campaign): Action {
  const clear = sidesIn(campaign).filter((side) => side !== PARTY);
  return atOnce('End the fight', campaign.fight !== null, { kind: 'end-fight', clear });
}

/** Plays up to the next character who is played by hand, though that may be in the next round. */
function playOn(campaign: Campaign, order: readonly string[], byHand: readonly Creature[]): Action {
  const able = byHand.filter(
    ({ id, status }) =>
      order.includes(id) &&
      status === 'alive' &&
      sheetOf(campaign, { creature: id }).unconsciousFor === 0,
  );
  const move = { kind: 'play-round', until: byHand.map(({ id }) => id) } as const;
  const intoNextRound = able.length > 0 && able.every(({ hadTurn }) => hadTurn);
  return {
    ...playRound(campaign),
    label: 'Play on',
    moves: (ask) => withMissingFigures(ask, campaign, move, ...(intoNextRound ? [move] : [])),
  };
}

/** What the one button of the bar does now. */
export function nextInFight(table: Table): Action {
  const { campaign } = table.journal;
  const fight = fightOf(campaign);
  if (!fight) return beginFight(campaign);
  if (outcomeOfParty(campaign)) return endFight(campaign);
  const byHand = playedByHand(table);
  const due = byHand.find(({ id }) => id === fight.turn);
  if (!due) return playOn(campaign, fight.order, byHand);
  const turn = followTactics(campaign, due);
  return { ...turn, label: `${nameOf(due)}: ${turn.label}` };
}

export function beginFightElsewhere(campaign: Campaign): Action {
  const name = namesOf(campaign);
  return {
    label: 'Begin it at a place…',
    title: 'Where the fight takes place',
    verb: 'Begin the fight',
    allowed: campaign.fight === null && campaign.shrines.length > 0,
    moves(ask) {
      const shrines = campaign.shrines.map(({ id }) => [id, name(id)] as const);
      return [{ kind: 'begin-fight', at: ask.picks('at', 'Everyone enters the area of', shrines) }];
    },
  };
}
