/**
 * A secret shrine may add dice, a bonus or a ward to a roll that is made by hand. The roller is asked for the
 * roll that they expect, and the rest is rolled as the shrine's, which only the GM sees.
 */
import { timesRolled, counting, type Roller } from '../../dice/roller';
import { dieOf } from '../../dice/formula';

export function withHiddenDice(
  roller: Roller,
  isByHand: (who: string | undefined) => boolean,
): Roller {
  return (formula, advantage, prompt, passes) => {
    const { hidden, who, purpose, facts, dc = 0, step } = prompt;
    if (!hidden || formula.terms.length === 0 || !isByHand(who))
      return roller(formula, advantage, prompt, passes);

    // In a roll under, advantage keeps the lowest, and a bonus is in the target.
    const expected = step ? advantage + hidden.advantage : advantage - hidden.advantage;
    const bonus = step ? 0 : hidden.bonus;
    const { ward = 0 } = hidden;
    const shift = step ? (ward - hidden.bonus) * step : -ward;
    const asked = shift ? { ...prompt, dc: dc + shift } : prompt;
    const own = roller({ ...formula, modifier: formula.modifier - bonus }, expected, asked);
    let rolls = own.rolls.map((roll) => ({ ...roll, total: roll.total + bonus }));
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
