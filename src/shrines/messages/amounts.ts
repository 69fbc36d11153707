/** Times and coins. */
import { counted, grouped, listed } from '../../core/messages/words';
import { carried, partsOf, roughly, type Calendar, type TimeSpan } from '../../core/time';
import type { ShrineBuildTime, ShrineTime } from '../building/tables';
import { inWholeCoins, type ShrinePrice } from '../building/whole-coins';

export function sayTimeSpan(span: TimeSpan): string {
  return listed(partsOf(span).map(([amount, unit]) => counted(amount, unit))) || 'no time';
}

/** How far into a span something fell. */
export function later(seconds: number, calendar?: Calendar): string {
  if (seconds === 0) return 'At once';
  const said = roughly(seconds);
  return `After ${said === seconds ? '' : 'about '}${sayTimeSpan(carried(said, calendar))}`;
}

export function sayShrineTime(time: ShrineTime | ShrineBuildTime): string {
  const { unit } = time;
  const many = unit === 'century' ? 'centuries' : `${unit}s`;
  const length = time.kind === 'exact' ? counted(time.amount, unit, many) : many;
  const endeavours = 'endeavours' in time && time.endeavours;
  if (!endeavours) return length;
  return `${length} (${endeavours === 'campaign' ? 'a whole campaign' : counted(endeavours, 'endeavour')})`;
}

export function sayCost(cost: ShrinePrice): string {
  const { amount, coin, orMore, less } = inWholeCoins(cost);
  return `${grouped(amount)} ${coin}${orMore ? ' or more' : ''}${less ? ` less ${less}%` : ''}`;
}
