import * as rules from 'hallowed-rules';
import { signed } from '../../../tabletop/words/figures';

const PURPOSES = ['healing', 'divination', 'other'] as const;

const FATES: Record<rules.MagicReaction, string> = {
  rejected: 'rejected as evil',
  prosecuted: 'prosecuted',
  hunted: 'hunted and executed',
  secret: 'kept secret',
  revered: 'revered',
};

export const reactions = {
  head: ['Region', 'Healing', 'Divination', 'Other magic'],
  rows: rules.MAGIC_REGIONS.map((region) => [
    region,
    ...PURPOSES.map((purpose) => FATES[rules.reactionToMagic({ region, purpose })]),
  ]),
};

const { soul } = rules.createSoul({ id: 'sample', failedAttempts: 1, previousResurrections: 1 });
const { items } = rules.explainResurrectionDC(soul, {
  successfulContributions: 1,
  failedContributions: 1,
});

export const resurrection = {
  head: ['The resurrection check', 'DC'],
  rows: items.map(({ reason, label, each }) =>
    reason === 'base' ? ['Starts at', each] : [label.replace('1', 'Each'), signed(each)],
  ),
};
