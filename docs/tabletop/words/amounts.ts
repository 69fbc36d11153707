/** The clock and the time that things have left, in the library's words. */
import { formatTimeSpan, spanOf } from 'hallowed-rules';
import type { Campaign } from 'hallowed-rules';

const DAY = 86_400;

function sayTime(seconds: number, { houseRules }: Campaign): string {
  return formatTimeSpan(spanOf(seconds, houseRules.shrines));
}

export function sayClock(seconds: number, campaign: Campaign): string {
  return seconds === 0 ? 'The game begins' : `${sayTime(seconds, campaign)} into the game`;
}

/** The odd seconds that a fight takes off a day are not worth reading on a card. */
export function sayTimeLeft(seconds: number, campaign: Campaign): string {
  const step = seconds >= DAY ? 3600 : seconds >= 3600 ? 60 : 1;
  const rough = Math.round(seconds / step) * step;
  return `${rough === seconds ? '' : 'about '}${sayTime(rough, campaign)} left`;
}
