/**
 * A secret shrine may add dice or a bonus to a roll that is made by hand. The roller is asked for the
 * roll that they expect, and the rest is rolled as the shrine's, which only the GM sees.
 */
import { timesRolled, counting, type Roller } from '../../dice/roller';
import { dieOf } from '../../dice/formula';

export function withHiddenDice(
  roller: Roller,
  isByHand: (who: string | undefined) => boolean,
): Roller {
  return (formula, advantage, prompt, passes) => {
    const { hidden, who, purpose, facts } = prompt;
    if (!hidden || formula.terms.length === 0 || !isByHand(who))
      return roller(formula, advantage, prompt, passes);

    const expected = advantage - hidden.advantage;
    const own = roller({ ...formula, modifier: formula.modifier - hidden.bonus }, expected, prompt);
    let rolls = own.rolls.map((roll) => ({ ...roll, total: roll.total + hidden.bonus }));
    const inSecret = { purpose, facts, who: hidden.shrine };
    let missing = Math.abs(advantage) - Math.abs(expected);
    // Where advantage is cancelled, a die picks the rolls that count, since they come in order of size.
    if (missing < 0 || advantage * expected < 0) {
      if (rolls.length < timesRolled(expected)) rolls = [];
      while (rolls.length > timesRolled(advantage)) {
        const dropped =
          roller(dieOf(rolls.length), 0, { ...inSecret, purpose: 'target' }).total - 1;
        rolls = rolls.filter((_, place) => place !== dropped);
      }
      missing = timesRolled(advantage) - rolls.length;
    }
    for (; missing > 0; missing--) rolls.push(...roller(formula, 0, inSecret).rolls);
    return counting(rolls, advantage);
  };
}
