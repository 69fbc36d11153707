/** Anything but a whole number becomes NaN, which the library reports with the field's path. */
export function wholeIn(text: string): number {
  const clean = text
    .normalize('NFKC')
    .trim()
    .replace(/^[\p{Pd}−]/u, '-')
    .replace(/^([+-])\s+/, '$1');
  return /^[+-]?\d+$/.test(clean) ? Number(clean) || 0 : NaN;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function grouped(amount: number): string {
  return amount.toLocaleString('en');
}

export function counted(amount: number, noun: string): string {
  return `${grouped(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** A chance that is exact, or else sampled and so without a fraction. */
export interface Likelihood {
  readonly probability: number;
  readonly fraction: string | null;
  readonly margin?: number;
}

/** Rounding never makes a thing look certain or impossible, and nor does a sample. */
export function percent({ fraction, probability }: Likelihood): string {
  const [least, digits] = fraction === null ? [1, 0] : [0.1, 1];
  const hundredths = probability * 100;
  if (hundredths < least && fraction !== '0/1') return `<${least}%`;
  if (hundredths > 100 - least && fraction !== '1/1') return `>${100 - least}%`;
  return `${Number(hundredths.toFixed(digits))}%`;
}

/** A margin is rounded up, so that it never claims more than is known. */
export function points(margin: number): string {
  return `${(Math.ceil(margin * 1000) / 10).toFixed(1)} points`;
}
