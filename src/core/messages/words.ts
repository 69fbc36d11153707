/** The pieces that sentences are made of. None depends on a locale. */

export function grouped(amount: number): string {
  return `${amount}`.replace(/^\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

export function counted(amount: number, one: string, many = `${one}s`): string {
  return `${grouped(amount)} ${amount === 1 ? one : many}`;
}

export function listed(items: readonly (string | number)[], joiner = 'and'): string {
  return items.length < 2
    ? items.join()
    : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1) ?? ''}`;
}

/** The next term of a sum: " + 3", " - 3", or nothing for 0. */
export function plus(amount: number): string {
  return amount === 0 ? '' : ` ${amount < 0 ? '-' : '+'} ${Math.abs(amount)}`;
}

export const LONGEST_SHOWN = 60;

/** A value as a message names it: quoted and cut short, so hostile text cannot pose as our own. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return (
      JSON.stringify(value.slice(0, LONGEST_SHOWN)) + (value.length > LONGEST_SHOWN ? '…' : '')
    );
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === undefined) return 'nothing';
  if (value === null || typeof value === 'number' || typeof value === 'boolean') return `${value}`;
  return `a value of type ${Object.prototype.toString.call(value).slice(8, -1)}`;
}

export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? '' : `; did you mean ${show(suggestion)}?`;
}

/** The display name of an id. */
export type Namer = (id: string) => string;
