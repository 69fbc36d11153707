import * as rules from 'hallowed-rules';
import { HITS } from '../../../tabletop/moves/fights';
import { BOOSTS } from '../../../tabletop/moves/building';
import { activated } from '../../../tabletop/workshop/siege';

const time = rules.formatShrineTime;

const LEVELS = [1, 2, 3, 4, 5, 6];
const nameOf = (level: number): string => (level === LEVELS.length ? `${level}+` : `${level}`);

export const forms = {
  head: ['Level', 'Typical forms'],
  rows: LEVELS.map((level) => [nameOf(level), rules.typicalShrineForms(level).join(', ')]),
};

export const levels = {
  head: ['Level', 'Building', 'Cost', 'Activation', 'Damage to deactivate', 'Destruction'],
  rows: LEVELS.map((level) => [
    nameOf(level),
    time(rules.buildTime(level)),
    rules.formatShrineCost(rules.buildCost(level)),
    time(rules.activationTime(level)),
    rules.deactivationThreshold(level),
    time(rules.destructionTime(level)),
  ]),
};

export const durations = {
  head: ['Levels spent on duration', 'An activation lasts'],
  rows: BOOSTS.map((boost) => [boost, time(rules.shrineDuration(boost))]),
};

const creator = { id: 'maker', training: 1 };
const sample = activated(
  rules.unwrap(rules.createShrine({ id: 'sample', effects: ['blight'], creator })).shrine,
);

export const damage = {
  head: ['Damage to a shrine', 'A hit of 10 counts as'],
  rows: HITS.map(([, name, hit]) => [
    name,
    rules.unwrap(rules.applyDamage(sample, { ...hit, amount: 10 })).dealt,
  ]),
};
