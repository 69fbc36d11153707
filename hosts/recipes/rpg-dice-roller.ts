import { Dice as Rpg } from '@dice-roller/rpg-dice-roller';
import type { Dice } from 'hallowed-rules';

export const rpgDice: Dice = ({ count, sides }) =>
  new Rpg.StandardDice(sides, count).roll().rolls.map(({ value }) => value);
