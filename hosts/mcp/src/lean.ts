/** Nothing, an empty list, or a modifier that no shrine has changed. */
const isBlank = (part: unknown) =>
  part === null ||
  (part instanceof Object && Object.keys(part).every((key) => key === 'value'));

/** A reviver works from the inside out, so what holds only blanks goes too. */
export const lean = (data: object): string =>
  JSON.stringify(
    JSON.parse(JSON.stringify(data), (_, part) =>
      isBlank(part) ? undefined : part,
    ),
  );
