/**
 * A secret move may change what players see only if their log tells them of it, as it does of harm.
 * Any other change would give the move away, so the `secret` is refused.
 */
import { hiddenIn } from '../../campaign/identities';
import { readingLedger } from '../../campaign/ledger/open-ledger';
import { subjectsOf } from '../../campaign/moves/read-move';
import { canonicalJson } from '../../core/json';
import type { Refusal } from '../../core/refusal-facts';
import { keysOf } from '../../core/shapes';
import { refuseJournal, type PlayedEntry } from '../journal';
import { sceneIn } from '../view/scene';
import { translationOf } from './believed/aliases';
import type { TableState } from './believed/beliefs';
import { knownCampaign } from './believed/known-campaign';

/** The house rules that only set a DC. A roll under them is told without its DC. */
const HIDEABLE_RULE = /^(curses\.baseDifficulty|resurrection\.(baseDC|per\w+))$/;

type Screen = Map<string | null, string>;

/** What the players' screens show, by the id that it is about. With `clocksOnly`, just what time changes. */
function screenOf(state: TableState, clocksOnly: boolean): Screen {
  const known = knownCampaign(state, new Set());
  const open = known.creatures.filter(({ secret }) => !secret);
  const scene = sceneIn(readingLedger(known), new Set(open.map(({ id }) => id)));
  const screen: Screen = new Map();
  const show = (id: string | null, part: unknown): void => {
    screen.set(id, (screen.get(id) ?? '') + JSON.stringify(part));
  };
  for (const { id, hadTurn, acted, sent } of known.creatures) show(id, [hadTurn, acted, sent]);
  for (const sheet of scene.sheets)
    show(sheet.id, clocksOnly ? [sheet.lingering, sheet.unconsciousFor] : sheet);
  for (const creature of scene.creatures)
    show(creature.id, clocksOnly ? creature.unconsciousFor : creature);
  for (const shrine of scene.shrines)
    show(shrine.id, clocksOnly ? [shrine.status, shrine.secondsLeft] : shrine);
  for (const task of scene.tasks) show(task.shrine, task);
  show(null, [scene.offers, known.fight]);
  return screen;
}

function changesOpenRule(
  { campaign: before }: TableState,
  { campaign: after }: TableState,
): boolean {
  return keysOf(after.houseRules).some((game) =>
    Object.entries(after.houseRules[game]).some(
      ([rule, value]) =>
        canonicalJson(value) !== canonicalJson(Reflect.get(before.houseRules[game], rule)) &&
        !HIDEABLE_RULE.test(`${game}.${rule}`),
    ),
  );
}

/** Whether a hidden creature's entry brings a shrine that players know into the fight. */
function rousesUnseen(
  { campaign }: TableState,
  { creature, shrine }: { readonly creature: string; readonly shrine: string },
  { events }: PlayedEntry,
): boolean {
  const hidden = hiddenIn(campaign);
  const isRoused = events.some((event) => event.kind === 'fight-joined' && event.id === shrine);
  return isRoused && hidden.has(creature) && !hidden.has(shrine);
}

/** No later roll can take a fight's beginning back, so this also serves for a move that still waits. */
export function refuseIfFightBegins(
  before: TableState,
  after: TableState,
  { kind }: PlayedEntry['move'],
): Refusal | null {
  return after.campaign.fight && !before.campaign.fight
    ? refuseJournal('cannot-be-secret', { move: kind, id: null })
    : null;
}

export function refuseIfShown(
  before: TableState,
  after: TableState,
  entry: PlayedEntry,
): Refusal | null {
  const { move, seenBy, known } = entry;
  const refuse = (id: string | null): Refusal =>
    refuseJournal('cannot-be-secret', { move: move.kind, id });
  const begun = refuseIfFightBegins(before, after, move);
  if (begun) return begun;
  if (changesOpenRule(before, after)) return refuse(null);
  if (move.kind === 'enter' && rousesUnseen(after, move, entry)) return refuse(move.shrine);
  const subjects = subjectsOf(move, entry.events);
  if (known.mentions.some(({ id, secret }) => secret === 'all' && subjects.includes(id)))
    return null;
  const takesTime = entry.events.some(({ kind }) => kind === 'time-passed');
  if (seenBy === 'all' && !takesTime) return null;

  const [was, is] = [screenOf(before, seenBy === 'all'), screenOf(after, seenBy === 'all')];
  const changed = [...was.keys(), ...is.keys()].find((id) => was.get(id) !== is.get(id));
  const { asReal } = translationOf(before.untold.aliases, new Set());
  return changed === undefined ? null : refuse(asReal({ id: changed }).id);
}
