import type { Campaign, Move } from 'hallowed-rules';
import type { Table } from '../table/table';
import { checkedMove, noSuchCall, type Call, type Press } from './calls';
import { inOrder, playRecalled } from './faces';

const KINDS = new Map<string, Move['kind']>([
  ['stirCurse', 'stir-curse'],
  ['placeCurse', 'place-curse'],
  ['compelCurse', 'compel-curse'],
  ['drawStrength', 'draw-strength'],
  ['gainStrength', 'gain-strength'],
  ['updateAdventurer', 'update-adventurer'],
  ['performRite', 'perform-rite'],
  ['performDeed', 'perform-deed'],
  ['manifestCurse', 'manifest-curse'],
  ['endManifestation', 'end-manifestation'],
]);

function movesOf(call: Call, { creatures: [adventurer] }: Campaign): Move[] {
  // The campaign keeps the pool of Deeds, which each call then carried.
  const fields = Object.fromEntries(
    Object.entries(call.input).filter(([key]) => key !== 'id' && key !== 'deedPool'),
  );
  if (adventurer) {
    const kind = KINDS.get(call.rule) ?? noSuchCall(call);
    return [checkedMove({ ...fields, kind, creature: adventurer.id })];
  }
  const creature = call.rule === 'create' ? call.input['id'] : noSuchCall(call);
  return [
    checkedMove({ kind: 'add-creature', creature }),
    checkedMove({ ...fields, kind: 'make-adventurer', creature }),
  ];
}

export function playTracker(start: Table, presses: readonly Press[]): Table {
  return presses.reduce((table, { calls, faces, waits }) => {
    const moves = calls.flatMap((call) => movesOf(call, table.journal.campaign));
    return playRecalled(table, moves, inOrder(faces), waits);
  }, start);
}
