/** The questions about a scene, each against one sampled forecast of it. */
import * as rules from 'hallowed-rules';
import { campaignOf } from '../support/fights';
import { formatTime, race } from './measure';
import { SCENES, withInitiative } from './scenes';
import { heading, row } from './tables';

const side = 'party';
const shrine = { id: 'cairn', creator: { id: 'ada', training: 5 }, dc: 12 };
const questions = [{ all: [{ side: 'foes', fightingAtMost: 0 }] }];
const forecast = (campaign: rules.Campaign, method?: 'sampled') => () =>
  rules.unwrap(rules.forecast(campaign, { rounds: 30, questions }, { method }));

const COLUMNS = [
  'No `method`',
  'Initiative',
  '`fightOdds`',
  '`advise`',
  '`balanceFight`',
  '`designShrine`',
];
heading('Questions', 'Scene', 'Sampled `forecast`', ...COLUMNS);
for (const [name, moves] of Object.entries(SCENES)) {
  const campaign = campaignOf(rules, moves);
  const [sampled = NaN, ...others] = race(
    [
      forecast(campaign, 'sampled'),
      forecast(campaign),
      forecast(campaignOf(rules, withInitiative(moves)), 'sampled'),
      () => rules.unwrap(rules.fightOdds(campaign, { side })),
      () => rules.unwrap(rules.advise(campaign, { side })),
      () => rules.unwrap(rules.balanceFight(campaign, { side, win: 0.7 })),
      () => rules.unwrap(rules.designShrine(campaign, { side, shrine })),
    ],
    3,
  );
  row(name, formatTime(sampled), ...others.map((time) => `${(time / sampled).toFixed(1)}×`));
}
