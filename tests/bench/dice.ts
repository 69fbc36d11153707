/** Dice and single rules. */
import assert from 'node:assert/strict';
import * as yipe from '@yipe/dice';
import droll from 'droll';
import * as rules from 'hallowed-rules';
import rollParser from 'roll-parser';
import { bareSiege } from './bare-siege';
import { type Work } from './measure';
import { heading, versus } from './tables';

const { unwrap, roll } = rules;
const dice = rules.seededDice('bench');

heading('Dice', 'Work', 'Peer', 'Ours', 'Theirs', 'Our speed');
const parsed = rules.parseDice('4d6');
const theirParsed = rollParser.parseClassicRoll('4d6');
versus('parsed `4d6`', () => roll(parsed, dice), 'roll-parser', [
  () => rollParser.rollClassic(theirParsed),
  () => rollParser.roll(theirParsed),
]);

const texts = Array.from({ length: 1024 }, (_, k) => `4d6+${k + 1}`);
const text = (turn: number): string => texts[turn & 1023] ?? '';
const fromText: Work = (turn) => roll(text(turn), dice);
versus('parse and roll `4d6+K`', fromText, 'droll', [(turn) => droll.roll(text(turn))]);

yipe.setCachingEnabled(false);
const uncached =
  (work: Work): Work =>
  (turn) => {
    yipe.pmfCache.clear();
    return work(turn);
  };
versus('distribution of `100d6`', () => rules.rollOdds('100d6'), '@yipe/dice', [
  uncached(() => yipe.parse('100d6')),
  uncached(() => yipe.parse('d6').power(100)),
]);

const creator = { id: 'ada', training: 6 };
const built = unwrap(rules.createShrine({ id: 's', effects: ['fear', 'mental-pain'], creator }));
const { shrine } = unwrap(rules.activateShrine(built.shrine, {}, dice));
const siege = () => rules.siegeOdds(shrine, { type: 'lethal', damage: '2d6+3' }, 170);
assert.deepEqual(
  siege().map(({ fraction }) => fraction),
  bareSiege(170),
);
versus('`siegeOdds`, 170 hits', siege, 'a bare `BigInt` convolution', [() => bareSiege(170)]);
