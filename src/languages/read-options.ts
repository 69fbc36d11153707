import { fail } from '../core/errors';
import { notALanguage, notAName, notNames } from '../core/messages/stored';
import type { Namer } from '../core/messages/words';
import { omissible, optional, record, refined } from '../core/read';
import { isRecord, type Fields } from '../core/reader';
import { readShrineHouseRules } from '../shrines/state/house-rules';
import type { DescribeOptions, Language } from './language';

function readNames(names: unknown): Namer {
  if (typeof names !== 'function' && !isRecord(names)) fail(notNames(names));
  return (id) => {
    const given: unknown =
      typeof names === 'function'
        ? Reflect.apply(names, undefined, [id])
        : Object.hasOwn(names, id)
          ? names[id]
          : null;
    const name = given ?? id;
    return typeof name === 'string' ? name : fail(notAName(name), 'options.names');
  };
}

function isLanguage(value: unknown): value is Language {
  return (
    isRecord(value) &&
    typeof value['request'] === 'function' &&
    ['events', 'refusals', 'warnings', 'purposes'].every((table) => isRecord(value[table]))
  );
}

export const readLanguage = optional((value) =>
  isLanguage(value) ? value : fail(notALanguage(value)),
);

export function namesIn(language: Language | undefined, names: Namer): Namer {
  return (id) => language?.name?.(names(id)) ?? names(id);
}

export const readDescribeOptions = refined(
  omissible(
    record({
      names: optional<Namer, unknown>(readNames, {}),
      language: readLanguage,
      calendar: optional(readShrineHouseRules),
    } satisfies Fields<DescribeOptions>),
    {},
  ),
  (options) => ({ ...options, names: namesIn(options.language, options.names) }),
);
