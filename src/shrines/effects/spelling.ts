import { fold } from '../../core/spelling';

/**
 * A name with the source's spellings and their everyday twins made equal. Stun is impact (S17), and
 * a regular English plural is its singular, so a barrier against "harpies" keeps out a "harpy".
 */
export function shrineWord(name: string): string {
  return fold(name)
    .replace('defence', 'defense')
    .replace('invigorating', 'envigorating')
    .replace(/^stun$/, 'impact')
    .replace(/^feared$/, 'fear')
    .replace(/^frenzied$/, 'frenzy')
    .replace(/lves$/, 'lf')
    .replace(/ies?$/, 'y')
    .replace(/(?<=ch|sh|x|ss)es$|(?<!s)s$/, '');
}

export function sameWord(a: string, b: string): boolean {
  return a === b || shrineWord(a) === shrineWord(b);
}
