import { formatTime, race, retainedBytes, type Work } from './measure';

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function heading(title: string, ...columns: string[]): void {
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
}

const times = (ratio: number) =>
  `${ratio < 100 ? Number(ratio.toPrecision(2)) : Math.round(ratio)}×`;

/** How many times faster we are than the fastest of the peer's ways. */
export function versus(job: string, ours: Work, peer: string, ways: Work[]): void {
  const [mine = NaN, ...theirs] = race([ours, ...ways]);
  const best = Math.min(...theirs);
  row(job, peer, formatTime(mine), formatTime(best), times(best / mine));
}

/** How many times longer the work takes than another. */
export function cost(job: string, ours: Work, other: string, theirs: Work): void {
  const [mine = NaN, bare = NaN] = race([ours, theirs]);
  row(job, other, formatTime(mine), formatTime(bare), times(mine / bare));
}

export function growth(job: string, usual: Work, large: Work, copies = 20): void {
  const [small = NaN, big = NaN] = race([usual, large]);
  const [light, heavy] = [usual, large].map((work) =>
    (retainedBytes(work, copies) / 1000).toFixed(0),
  );
  row(
    job,
    `${formatTime(small)} → ${formatTime(big)}`,
    times(big / small),
    `${light} → ${heavy} kB`,
  );
}
