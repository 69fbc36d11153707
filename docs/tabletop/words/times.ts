import { spanOf, type JournalView } from 'hallowed-rules';
import { wordsOf } from './screen-words';

export type Calendar = JournalView['calendar'];

const DAY = 86_400;

export function sayClock(seconds: number, calendar: Calendar, words = wordsOf('en')): string {
  return seconds === 0 ? words.begins : words.elapsed(words.span(spanOf(seconds, calendar)));
}

/** The odd seconds that a fight takes off a day are not worth reading on a card. */
export function sayTimeLeft(seconds: number, calendar: Calendar, words = wordsOf('en')): string {
  const step = seconds >= DAY ? 3600 : seconds >= 3600 ? 60 : 1;
  const rough = Math.round(seconds / step) * step;
  return words.left(words.span(spanOf(rough, calendar)), rough !== seconds);
}
