/** Names as people type them: letter case, spacing, dashes and apostrophes carry no meaning. */

export function fold(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}\p{Cf}\u2212_'`\u2018\u2019\u02bc]/gu, '');
}

/** The known name that is nearest to a typed one, if any is within `slack` letters of it. */
export function nearest(
  typed: string,
  names: readonly string[],
  slack?: number,
): string | undefined {
  const folded = fold(typed.slice(0, 60));
  let least = (slack ?? Math.ceil(folded.length / 3)) + 1;
  let best: string | undefined;
  for (const name of names.slice(0, MOST_COMPARED)) {
    const known = fold(name);
    if (Math.abs(known.length - folded.length) >= least) continue;
    const distance = editDistance(folded, known);
    if (distance < least) [least, best] = [distance, name];
  }
  return best;
}

/** A suggestion is a courtesy, and not worth a long wait. */
const MOST_COMPARED = 500;

function editDistance(from: string, to: string): number {
  let row = Array.from(to.split(''), (_, column) => column + 1);
  let distance = to.length;
  for (let line = 0; line < from.length; line++) {
    let diagonal = line;
    distance = line + 1;
    row = row.map((above, column) => {
      const swap = diagonal + (from[line] === to[column] ? 0 : 1);
      diagonal = above;
      return (distance = Math.min(swap, above + 1, distance + 1));
    });
  }
  return distance;
}

/** Text with its full-width letters, digits and signs made plain, and nothing else changed. */
export function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (letter) => letter.normalize('NFKC'));
}
