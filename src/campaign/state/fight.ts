import { storedList, readId } from '../../core/values';
import { record, oneOf } from '../../core/read';
import { isRecord, isList, isWhole } from '../../core/reader';

/**
 * A fight that is under way. {@link fightOf} gives its whole order, and whose turn it is.
 *
 * @group Fights
 */
export interface Fight {
  /** Always `true`, so that a store which drops what is empty still keeps the fight. */
  readonly underWay: true;
  /** The ids of those who rolled initiative, the highest first. All others follow in the ledger's order. */
  readonly order: readonly string[];
  /** In its first round, those whose turns had begun before it did. They end nobody's turn (X20). */
  readonly early: readonly string[];
}

const readIds = storedList(readId, 10_000);

export const readStoredFight = record<Fight>({
  underWay: oneOf([true]),
  order: readIds,
  early: readIds,
});

export function plainFight(): Fight {
  return { underWay: true, order: [], early: [] };
}

/** For a campaign stored before format 3, in which a round that was played or begun means a fight. */
export function fightImpliedBy(campaign: unknown): Fight | null {
  if (!isRecord(campaign)) return null;
  const { round, creatures, shrineSheets } = campaign;
  const sheets = [creatures, shrineSheets].flatMap((list) => (isList(list) ? list : []));
  const hasBegun = sheets.some((sheet) => isRecord(sheet) && sheet['hadTurn'] === true);
  return hasBegun || isWhole(round, 2, Infinity) ? plainFight() : null;
}
