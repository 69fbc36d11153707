/** Odds as lines of text. Each chance is labelled by its question, and followed by what it assumed. */
import * as rules from 'hallowed-rules';

type Answered<Result> = Exclude<Result, rules.Refusal>;
type Naming = rules.DescribeOptions;

/** Rounding never makes a certainty of a chance. */
function figureOf({ probability }: rules.ForecastAnswer): string {
  const rounded = Number(probability.toPrecision(3));
  return rounded === 1 && probability < 1 ? '>0.999' : String(rounded);
}

function precisionOf(chances: readonly rules.ForecastAnswer[]): string {
  const widest = chances.reduce(
    (most, { margin }) => Math.max(most, margin),
    0,
  );
  return widest > 0 ? `Sampled, within ${widest.toPrecision(1)}.` : 'Exact.';
}

export function labelOf(
  question: rules.ForecastQuestion,
  naming: Naming,
): string {
  const [word, facts] =
    'all' in question ? ['and', question.all] : ['or', question.any];
  return facts
    .map((fact) => rules.describeFact(fact, naming))
    .join(` ${word} `);
}

const assumedLines = (assumed: readonly rules.Assumption[], naming: Naming) =>
  assumed.map((each) => `Assumed: ${rules.describeAssumption(each, naming)}`);

export function forecastLines(
  { answers, health, assumed }: Answered<rules.ForecastResult>,
  {
    questions = [],
    healthOf = [],
  }: Pick<rules.ForecastPlan, 'questions' | 'healthOf'>,
  naming: Naming,
): string[] {
  return [
    `${precisionOf(answers.flat())} One figure for each round.`,
    ...questions.map(
      (question, index) =>
        `Chance that ${labelOf(question, naming)}: ${answers[index]?.map(figureOf).join(' ')}`,
    ),
    ...health.map(
      (means, index) =>
        `Health of ${healthOf[index]}: ${means.map(({ mean }) => mean.toFixed(1)).join(' ')}`,
    ),
    ...assumedLines(assumed, naming),
  ];
}

export function fightLines(
  { win, loss, death, falls, assumed }: Answered<rules.FightOddsResult>,
  side: string,
  naming: Naming,
): string[] {
  return [
    precisionOf([win, loss, death, ...falls]),
    `Chance that ${side} wins: ${figureOf(win)}`,
    `Chance that ${side} loses: ${figureOf(loss)}`,
    `Chance that one of ${side} dies: ${figureOf(death)}`,
    ...falls.map(
      (fall) => `Chance that ${fall.creature} falls: ${figureOf(fall)}`,
    ),
    ...assumedLines(assumed, naming),
  ];
}

/** `verdict` says how far the first option can be relied on. */
export function adviceLines(
  {
    options,
    untried,
    assumed,
  }: rules.Advice<rules.AdvisedOption & Partial<rules.BalancedOption>>,
  label: string,
  verdict: string[],
  naming: Naming,
): string[] {
  return [
    `${precisionOf(options)} Chance that ${label}:`,
    ...options.map(
      (option) =>
        `${figureOf(option)} ${rules.describeOption(option, naming)}` +
        (option.death ? ` (chance of a death: ${figureOf(option.death)})` : ''),
    ),
    ...verdict,
    ...untried.map(
      ({ name, refusal }) => `Not tried: ${name}. ${refusal.message}`,
    ),
    ...assumedLines(assumed, naming),
    `The moves of the first: ${JSON.stringify(options[0]?.moves ?? [])}`,
  ];
}

export const clearLine = ({ clear }: rules.Advice): string =>
  clear ? 'The first is clearly best.' : 'None is clearly best.';

export const withoutLine = ({
  without,
}: Answered<rules.DesignResult>): string =>
  `With no such shrine: ${figureOf(without)}`;
