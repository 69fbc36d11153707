/**
 * Times and costs as a table would say them. The library's words know no calendar and convert no
 * coins, so by themselves they count centuries in days and a discount in parts of a coin.
 */
import { buildCost, formatShrineCost, formatTimeSpan } from 'hallowed-rules';
import type { Campaign, Language, RulesEvent, ShrineCost, TimeSpan } from 'hallowed-rules';
import { de } from 'hallowed-rules/de';
import type { Table } from '../table/table';

const DAY = 86_400;

interface Wording {
  readonly language?: Language;
  readonly span: (span: TimeSpan) => string;
  /** The same span as it stands after a preposition. */
  readonly inflect: (span: string) => string;
  readonly cost: (cost: ShrineCost) => string;
  readonly less: (percent: number) => string;
}

const WORDINGS: Readonly<Record<Table['language'], Wording>> = {
  en: { span: formatTimeSpan, inflect: String, cost: formatShrineCost, less: (n) => `less ${n}%` },
  de: {
    language: de,
    span: de.timeSpan,
    inflect: (span) => span.replace(/(Jahre|Tage)\b/g, '$1n'),
    cost: de.shrineCost,
    less: (n) => `abzüglich ${n} %`,
  },
};

export function languageOf(code: Table['language']): Language | undefined {
  return WORDINGS[code].language;
}

function inYears(seconds: number, { houseRules }: Campaign): { years: number; seconds: number } {
  const year = houseRules.shrines.yearDays * DAY;
  return { years: Math.floor(seconds / year), seconds: seconds % year };
}

function sayTime(seconds: number, campaign: Campaign): string {
  return formatTimeSpan(inYears(seconds, campaign));
}

export function sayClock(seconds: number, campaign: Campaign): string {
  return seconds === 0 ? 'The game begins' : `${sayTime(seconds, campaign)} into the game`;
}

/** The odd seconds that a fight takes off a day are not worth reading on a card. */
export function sayTimeLeft(seconds: number, campaign: Campaign): string {
  const step = seconds >= DAY ? 3600 : seconds >= 3600 ? 60 : 1;
  const rough = Math.round(seconds / step) * step;
  return `${rough === seconds ? '' : 'about '}${sayTime(rough, campaign)} left`;
}

export function sayCost(level: number, cost: ShrineCost, code: Table['language'] = 'en'): string {
  const wording = WORDINGS[code];
  if (Number.isInteger(cost.amount)) return wording.cost(cost);
  const full = buildCost(level);
  return `${wording.cost(full)} ${wording.less(Math.round(100 - (100 * cost.amount) / full.amount))}`;
}

/** The library's sentence for an event, with its times and costs said in this way. */
export function withPlainAmounts(
  sentence: string,
  event: RulesEvent,
  campaign: Campaign,
  code: Table['language'],
): string {
  const { span, inflect, cost } = WORDINGS[code];
  if (event.kind === 'shrine-built')
    return sentence.replace(cost(event.cost), sayCost(event.level, event.cost, code));

  const length = 'after' in event ? event.after : 'seconds' in event ? event.seconds : null;
  const days = Math.floor((length ?? 0) / DAY);
  const long = inYears(days * DAY, campaign);
  if (long.years === 0) return sentence;
  const [inDays, better] = [span({ days }), span(long)];
  return sentence.includes(inflect(inDays))
    ? sentence.replace(inflect(inDays), inflect(better))
    : sentence.replace(inDays, better);
}
