import { either, flag, oneOf, optional } from '../../core/read';
import { isText, type Shape } from '../../core/reader';
import { variants } from '../../core/shapes';
import { readCount, readMeasure } from '../../core/values';
import { UNITS, type ShrineBuildTime, type ShrineCost } from './tables';

/** What building takes, as a caller or a stored event gives it back. */
const readUnit = oneOf(UNITS);
const readEndeavours = optional(either(isText, oneOf(['campaign']), readCount), 0);

export const readBuildTime = variants<ShrineBuildTime>({
  exact: { amount: readCount, unit: readUnit, endeavours: readEndeavours },
  vague: { unit: readUnit, endeavours: readEndeavours },
});

export const COST_FIELDS: Shape<ShrineCost> = {
  amount: readMeasure,
  coin: oneOf(['cp', 'st', 'GK']),
  orMore: flag,
};
