/** A search of the shrine effects, the moves and the rulings. */
import { SHRINE_EFFECTS } from 'hallowed-rules';
import { moveSchemas } from 'hallowed-rules/schemas';
import { lean } from './lean';

declare const BUILT_RULINGS: { tag: string; title: string; text: string }[];

const ARTICLES = [
  ...SHRINE_EFFECTS.map(({ id, name, description, ...figures }) => ({
    tag: id,
    title: `${name}, a shrine effect`,
    text: `${description} ${lean(figures)}`,
  })),
  ...Object.entries(moveSchemas).map(([tag, { description }]) => ({
    tag,
    title: 'A move',
    text: description,
  })),
  ...BUILT_RULINGS,
].map(({ tag, title, text }) => ({ tag, head: `${tag}: ${title}`, text }));

const MOST_ARTICLES = 5;

/** Words that a GM may search for, with those that the articles use in their place. */
const SYNONYMS = new Map([
  ['undead', ['zombie']],
  ['revive', ['resurrect']],
]);

const wordsIn = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** "break" finds "breaks" too, but a short word would begin too many others. */
const holds = (text: string, word: string) =>
  wordsIn(text).some((other) =>
    word.length > 3 ? other.startsWith(word) : other === word,
  );

/** What one word adds to each article's score: more if it is rare, and more in a heading. */
function scoresOf(word: string): number[] {
  const forms = [word, ...(SYNONYMS.get(word) ?? [])];
  const isIn = (text: string) => forms.some((form) => holds(text, form));
  const hits = ARTICLES.map(({ head, text }) =>
    isIn(head) ? 1.5 : Number(isIn(text)),
  );
  const rarity = Math.log(hits.length / (hits.filter(Boolean).length || 1));
  return hits.map((hit) => hit * rarity);
}

export function lookUp(query: string): string[] {
  if (query.trim() === '') return ARTICLES.map(({ head }) => head);
  const words = wordsIn(query);
  const tagged = ARTICLES.filter(
    ({ tag }) => tag.toLowerCase() === words.join('-'),
  );
  const scores = [...new Set(words)].map(scoresOf);
  const found = ARTICLES.map((article, index) => ({
    ...article,
    score: scores.reduce((sum, each) => sum + (each[index] ?? 0), 0),
  }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score);
  const best = [...tagged, ...found].slice(0, tagged.length || MOST_ARTICLES);
  if (best.length === 0)
    return ['Nothing matches. Try other words, or "" for a list of all.'];
  return best.flatMap(({ head, text }) => [head, text.trim()]);
}
