/** Rolls and checks as events record them. */
import { flag, oneOf, optional, record, refined } from '../core/read';
import { variants } from '../core/shapes';
import { readFigure, readWords, several } from '../core/told';
import type { CheckOutcome } from './check';
import { readSides } from './dice';
import type { RecordedRoll, Roll } from './roll';
import { scanNotation } from './scan-notation';

export const readRolledFormula = refined(readWords, (formula) => {
  scanNotation(formula);
  return formula;
});

export const readRolledFaces = several(readSides);

export const readRollsMade = several(record<Roll>({ total: readFigure, faces: readRolledFaces }));

export const readRecordedRoll = record<RecordedRoll>({
  formula: readRolledFormula,
  total: readFigure,
  faces: readRolledFaces,
});

const under = optional(oneOf([true]));

export const readCheckOutcome = variants<CheckOutcome>({
  verdict: { passed: flag },
  total: { passed: flag, total: readFigure, dc: readFigure, under },
  rolled: {
    passed: flag,
    total: readFigure,
    dc: readFigure,
    under,
    formula: readRolledFormula,
    advantage: readFigure,
    rolls: readRollsMade,
  },
});
