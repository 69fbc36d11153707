import { isList, isRecord, isText } from '../core/reader';

/** Every text in some data, and so every id that it names. With `keys`, only the texts under those. */
export function textsIn(data: unknown, keys?: ReadonlySet<string>): Set<string> {
  const texts = new Set<string>();
  const visit = (part: unknown, key: string): void => {
    if (isText(part) && (keys?.has(key) ?? true)) texts.add(part);
    else if (isList(part)) for (const item of part) visit(item, key);
    else if (isRecord(part)) for (const inner in part) visit(part[inner], inner);
  };
  visit(data, '');
  return texts;
}
