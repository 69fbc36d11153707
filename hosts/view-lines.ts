/** A view as short lines of text, which leave out whatever is as usual. */
import type { JournalView } from 'hallowed-rules';

type Sheet = JournalView['sheets'][number];
type Other = JournalView['creatures'][number];
type Part = string | false | null | undefined;

function line({ id, name }: { id: string; name: string }, parts: Part[]) {
  const called = name === id ? id : `${name} (${id})`;
  return `${called}: ${parts.filter(Boolean).join(', ')}`;
}

const partsOf = (who: Sheet | Other): Part[] => [
  who.status === 'alive' && 'unconsciousFor' in who && who.unconsciousFor > 0
    ? `unconscious for ${who.unconsciousFor} s`
    : who.status,
  who.side && `side ${who.side}`,
  who.health !== null && `health ${who.health}/${who.maxHealth}`,
  who.stun !== null && `stun ${who.stun}/${who.maxStun}`,
  who.risen && 'risen',
  ...who.conditions,
  who.hadTurn && 'has had a turn',
  who.secret && `secret: ${who.secret}`,
  ...who.areas.map(
    (area) => `at ${typeof area === 'string' ? area : area.shrine}`,
  ),
];

const sheetLine = (sheet: Sheet) =>
  line(sheet, [
    ...partsOf(sheet),
    ...sheet.boons.map(({ name }) => `Boon ${name}`),
    ...sheet.uses.map(({ name, left, max }) => `${name} ${left}/${max}`),
    sheet.exhaustion > 0 && `exhaustion ${sheet.exhaustion}`,
    ...(sheet.adventurer?.curses ?? []).map(
      ({ curse }) => `Curse ${curse.name}`,
    ),
  ]);

const shrineLine = (shrine: JournalView['shrines'][number]) =>
  line(shrine, [
    `${shrine.status} shrine`,
    ...shrine.effects.map(({ effectName }) => effectName),
    shrine.side && `side ${shrine.side}`,
    shrine.damage !== null && `damage ${shrine.damage}/${shrine.threshold}`,
    shrine.secondsLeft !== null && `${shrine.secondsLeft} s left`,
    shrine.away && 'away',
    shrine.secret && `secret: ${shrine.secret}`,
  ]);

function fightLines({ fight }: JournalView): string[] {
  if (!fight) return [];
  const order = fight.order.map((id) =>
    id === fight.turn ? `${id} (to act)` : id,
  );
  return [`Fight: ${order.join(', ')}`];
}

export const tableLines = (view: JournalView): string[] => [
  `Round ${view.round}, ${view.seconds} s, ${view.deedPool} Deeds`,
  ...fightLines(view),
  ...(view.land
    ? [`Land: ${Object.values(view.land).filter(Boolean).join(', ')}`]
    : []),
  ...view.sheets.map(sheetLine),
  ...view.creatures.map((other) => line(other, partsOf(other))),
  ...view.shrines.map(shrineLine),
  ...view.tasks.map(
    ({ kind, name, secondsLeft }) =>
      `Under way: ${kind} ${name}, ${secondsLeft ?? '?'} s left`,
  ),
  ...view.offers.map(
    ({ by, creature, description, passed }) =>
      `${by} offers for ${creature}: ${description}` +
      (passed === null ? '' : passed ? ' (passed)' : ' (failed)'),
  ),
];

export const logLines = ({ entries }: JournalView): string[] =>
  entries.flatMap(({ sentences, undone }) =>
    sentences.map((sentence) => (undone ? `(Undone) ${sentence}` : sentence)),
  );

/** The log will tell the whole step once it ends, so a roll comes with only so many of its sentences. */
const LEAD_UP = 3;

/** What led up to the roll that is due, that roll, and how to answer it. */
export function promptLines(
  { soFar, pending, prompt }: JournalView,
  how: string,
): string[] {
  if (prompt === null) return [];
  const answering = pending
    ? ` Answer with ${how} and the key ${pending.key}.`
    : '';
  return [...soFar.sentences.slice(-LEAD_UP), prompt + answering];
}
