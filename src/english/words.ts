/** The pieces that sentences are made of. None depends on a locale. */
import { expected } from '../core/errors';
import { isRecord, optional, record } from '../core/read';

/**
 * How to word a sentence.
 *
 * @group Sentences
 */
export interface DescribeOptions {
  /** Display names by id, as an object or a function. An id with no name stands for itself. */
  readonly names?: Readonly<Record<string, string>> | ((id: string) => string | null | undefined);
}

export type Namer = (id: string) => string;

/** One sentence for each kind of event, so that a new kind cannot compile without its own. */
export type Sentences<Event extends { readonly kind: string }> = {
  readonly [Kind in Event['kind']]: (event: Extract<Event, { kind: Kind }>, name: Namer) => string;
};

function readNames(names: unknown): (id: string) => unknown {
  if (typeof names === 'function') return (id): unknown => Reflect.apply(names, undefined, [id]);
  if (!isRecord(names)) expected('an object or a function', names);
  return (id) => (Object.hasOwn(names, id) ? names[id] : undefined);
}

const readOptions = optional(record({ names: optional(readNames, {}) }), {});

export function readNamer(options: unknown): Namer {
  const { names } = readOptions(options);
  return (id) => {
    const name = names(id) ?? id;
    return typeof name === 'string' ? name : expected('a name', name, 'options.names');
  };
}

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
