/** Numbers, lists, times, coins and dice. None depends on a locale. */
import { listed } from '../../core/messages/words';
import {
  carried,
  partsOf,
  roughly,
  type Calendar,
  type TimeSpan,
  type TimeUnit,
} from '../../core/time';
import { arithmeticOf } from '../../dice/arithmetic';
import type { CheckOutcome } from '../../dice/check';
import type { RecordedRoll, Roll } from '../../dice/roll';
import { scanNotation } from '../../dice/scan-notation';
import type { ShrineBuildTime, ShrineTime, ShrineTimeUnit } from '../../shrines/building/tables';
import { inWholeCoins, type ShrinePrice } from '../../shrines/building/whole-coins';

export function zahl(amount: number): string {
  const [digits = '', fraction] = `${amount}`.split('.');
  return digits.replace(/\B(?=(\d{3})+$)/g, '.') + (fraction ? `,${fraction}` : '');
}

/** `ending` makes the plural. */
export function anzahl(amount: number, one: string, ending: string): string {
  return `${zahl(amount)} ${one}${amount === 1 ? '' : ending}`;
}

export function liste(items: readonly (string | number)[]): string {
  return listed(items, 'und');
}

const EINHEITEN: Readonly<
  Record<TimeUnit | ShrineTimeUnit, readonly [one: string, ending: string]>
> = {
  second: ['Sekunde', 'n'],
  turn: ['Runde', 'n'],
  minute: ['Minute', 'n'],
  hour: ['Stunde', 'n'],
  day: ['Tag', 'e'],
  week: ['Woche', 'n'],
  month: ['Monat', 'e'],
  year: ['Jahr', 'e'],
  century: ['Jahrhundert', 'e'],
};

/** In the dative, as after "nach", a plural ends in n. */
function einheit(
  unit: keyof typeof EINHEITEN,
  dative: boolean,
): readonly [one: string, ending: string] {
  const [one, ending] = EINHEITEN[unit];
  return [one, dative && ending === 'e' ? 'en' : ending];
}

export function zeitspanne(span: TimeSpan, dative = false): string {
  return (
    liste(partsOf(span).map(([amount, unit]) => anzahl(amount, ...einheit(unit, dative)))) ||
    '0 Sekunden'
  );
}

/** How far into a span something fell. */
export function spaeter(seconds: number, calendar?: Calendar): string {
  const said = roughly(seconds);
  return seconds === 0
    ? 'Sofort'
    : `Nach ${said === seconds ? '' : 'etwa '}${zeitspanne(carried(said, calendar), true)}`;
}

export function schreinzeit(time: ShrineTime | ShrineBuildTime, dative = false): string {
  const unit = einheit(time.unit, dative);
  const length = time.kind === 'exact' ? anzahl(time.amount, ...unit) : unit.join('');
  const endeavours = 'endeavours' in time && time.endeavours;
  if (!endeavours) return length;
  return `${length} (${endeavours === 'campaign' ? 'eine ganze Kampagne' : anzahl(endeavours, 'Unternehmung', 'en')})`;
}

/** The tables give coins only as letters. These name the metal that we take each for. */
const MUENZEN = { cp: 'Kupferstück', st: 'Silberstück', GK: 'Goldstück' };

export function kosten(cost: ShrinePrice): string {
  const { amount, coin, orMore, less } = inWholeCoins(cost);
  return `${anzahl(amount, MUENZEN[coin], 'e')}${orMore ? ' oder mehr' : ''}${less ? ` abzüglich ${less} %` : ''}`;
}

export function wuerfel(formula: string): string {
  return formula.replace(/d/g, 'W');
}

export function wurf(formula: string, roll: Roll): string {
  return `${wuerfel(formula)}: ${arithmeticOf(scanNotation(formula), roll)}`;
}

/** " (1W6: 4)", or nothing for a fixed amount. */
export function mitWurf(roll: RecordedRoll): string {
  return roll.faces.length > 0 ? ` (${wurf(roll.formula, roll)})` : '';
}

export function mitProbe(check: CheckOutcome): string {
  if (check.kind === 'verdict') return '';
  const score = ` mit ${check.total} gegen ${check.under ? 'höchstens ' : ''}${check.dc}`;
  if (check.kind === 'total') return score;
  const rolls = liste(check.rolls.map((roll) => wurf(check.formula, roll)));
  return `${score} (${check.advantage === 0 ? '' : auswahl(check.advantage)}${rolls})`;
}

export function auswahl(advantage: number): string {
  return advantage > 0 ? 'bester Wurf aus ' : 'schlechtester Wurf aus ';
}

export function vorteile(advantage: number, disadvantage: number): string[] {
  return [anzahl(advantage, 'Vorteil', 'en'), anzahl(disadvantage, 'Nachteil', 'en')].filter(
    (edge) => !edge.startsWith('0'),
  );
}
