import { SHRINE_EFFECTS } from 'hallowed-rules';
import { readRulings, rulingsOn } from './rulings';

interface RulingsData {
  /** By tag. */
  readonly titles: Readonly<Record<string, string>>;
  /** The tags that bear on each effect, by its id. */
  readonly byEffect: Readonly<Record<string, readonly string[]>>;
}

/** VitePress fills this in at build time, with what `load` gives. */
export declare const data: RulingsData;

export default {
  watch: ['../../rules/rulings.md'],
  load(): RulingsData {
    const rulings = readRulings();
    return {
      titles: Object.fromEntries(rulings.map(({ tag, title }) => [tag, title])),
      byEffect: Object.fromEntries(
        SHRINE_EFFECTS.map((effect) => [effect.id, rulingsOn(effect, rulings)]),
      ),
    };
  },
};
