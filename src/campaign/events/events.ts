import type { CurseEvent } from '../../curses/state/events';
import type { CheckOutcome } from '../../dice/check';
import type { Roll, RecordedRoll } from '../../dice/roll';
import type { MagicRegion } from '../../magic/casting/regions';
import type { MagicEvent } from '../../magic/events';
import type { ShrineEvent, ShrineSource } from '../../shrines/state/events';
import type { SeenEvent } from './seen-events';
import type { CreatureStatus } from '../state/status';
import type { ShrineWork, TaskEnding } from '../state/task';

/**
 * Something that happened between the three games. `creature`, `shrine`, `by` and `target` are ids.
 * Later releases may add kinds.
 *
 * @group Campaign
 */
export type CampaignEvent =
  | {
      /** A creature joins the ledger, is corrected, or leaves it. */
      readonly kind: 'creature-added' | 'creature-updated' | 'creature-removed';
      readonly creature: string;
    }
  | {
      /** A shrine is taken out of the campaign. */
      readonly kind: 'shrine-removed';
      readonly shrine: string;
    }
  | {
      /** A stored state joins the campaign. */
      readonly kind: 'state-imported';
      readonly type: 'shrine' | 'adventurer' | 'soul';
      readonly id: string;
    }
  | {
      /** The house rules have changed. */
      readonly kind: 'house-rules-set';
    }
  | {
      /** Someone offers to help in a ritual. */
      readonly kind: 'contribution-offered';
      /** The dead character. */
      readonly creature: string;
      readonly by: string;
      readonly description: string;
      readonly skill: string | null;
    }
  | {
      /** The GM turns an offer down. */
      readonly kind: 'contribution-declined';
      readonly creature: string;
      readonly by: string;
    }
  | {
      /** The party is in another land. */
      readonly kind: 'land-set';
      readonly name: string | null;
      readonly curseName: string | null;
      readonly region: MagicRegion | null;
      readonly ruling: 'X17';
    }
  | {
      /** The table is told of a creature or a shrine. */
      readonly kind: 'revealed';
      readonly id: string;
      readonly keep?: 'figures';
    }
  | {
      /** A creature steps into a shrine's area, or out of it. */
      readonly kind: 'area-entered' | 'area-left';
      readonly creature: string;
      readonly shrine: string;
      /** It went on into the shrine's building. */
      readonly intoBuilding?: true;
    }
  | (ShrineSource & {
      /** Something with no figures holds in the area, for the GM to play. */
      readonly kind: 'fact-noted';
      readonly subject: string;
      readonly fact: string;
      readonly ruling: 'S24';
    })
  | {
      /** An attack or an aid from the sheet, which a move chose, or which follows another attack. */
      readonly kind: 'attack-declared' | 'aid-given';
      readonly by: string;
      readonly target: string;
      /** The name of the attack or the aid. */
      readonly with: string;
    }
  | {
      /** A spent attack rolls to get its use back. */
      readonly kind: 'recharge-rolled';
      readonly creature: string;
      /** The name of the attack. */
      readonly with: string;
      /** Passed if its use is back. */
      readonly check: CheckOutcome;
    }
  | {
      /** A spell from a sheet miscasts, and has no effect. */
      readonly kind: 'spell-miscast';
      readonly by: string;
      readonly target: string;
      readonly ruling: 'X23';
    }
  | {
      /** The traits of a drawn Boon end. */
      readonly kind: 'boon-ended';
      readonly adventurer: string;
      readonly guideName: string;
    }
  | {
      /** A creature's tactics decide what it does. */
      readonly kind: 'tactic-chosen';
      readonly creature: string;
      /** Its place among the creature's own tactics, counting from 0, or `null` if it is none of them. */
      readonly tactic: number | null;
      readonly choice:
        | {
            readonly kind: 'attack';
            readonly target: string;
            /** The name of the attack. */
            readonly with: string;
            /** How the target was picked. */
            readonly aim: 'weakest' | 'strongest' | 'random' | 'shrine' | 'named';
          }
        | { readonly kind: 'aid'; readonly target: string; readonly with: string }
        | {
            /** `nothing` where no tactic applies. */
            readonly kind: 'draw' | 'flee' | 'wait' | 'nothing';
          };
      readonly ruling: 'X12';
    }
  | {
      /** A creature flees, and is away. */
      readonly kind: 'creature-fled';
      readonly creature: string;
      readonly ruling: 'X14';
    }
  | {
      /** A creature or a shrine is no longer away. */
      readonly kind: 'fight-joined';
      readonly id: string;
      /** X22 for one who fled, and comes back as the fight ends. */
      readonly ruling: 'X14' | 'X22';
    }
  | {
      /** A fight begins. */
      readonly kind: 'fight-begun';
      readonly ruling: 'X20';
    }
  | {
      /** A creature gets its place in the order. */
      readonly kind: 'initiative-rolled';
      readonly creature: string;
      readonly roll: RecordedRoll;
      readonly ruling: 'X20';
    }
  | {
      /** A fight ends. */
      readonly kind: 'fight-ended';
      readonly ruling: 'X22';
    }
  | {
      /** A creature or a shrine of a side that was cleared is now away. */
      readonly kind: 'fight-left';
      readonly id: string;
      readonly ruling: 'X22';
    }
  | {
      /** An attack hits or misses. */
      readonly kind: 'attack-made';
      readonly by: string | null;
      readonly target: string;
      /** Passed for a hit. */
      readonly check: CheckOutcome;
      /** Set if the house rule `naturals` let the d20's face decide it. */
      readonly natural?: 1 | 20;
      /** What changed its advantage, its bonus or its DC. */
      readonly modifiedBy: readonly ShrineSource[];
      readonly ruling?: 'X9';
    }
  | (ShrineSource & {
      /** An effect sends a shot astray. */
      readonly kind: 'attack-strayed';
      readonly by?: string;
      readonly target: string;
      readonly ruling: 'S22';
    })
  | {
      /** The dice for damage or healing are rolled. */
      readonly kind: 'amount-rolled';
      readonly by: string | null;
      readonly target: string;
      readonly purpose: 'damage' | 'healing';
      readonly formula: string;
      /** One roll, and one more for each advantage on damage. */
      readonly rolls: readonly Roll[];
      /** The total that counts, and never less than 0. */
      readonly amount: number;
      readonly modifiedBy: readonly ShrineSource[];
      readonly ruling?: 'X9';
    }
  | {
      /** A creature regains points. */
      readonly kind: 'creature-healed';
      readonly creature: string;
      readonly points: 'health' | 'stun';
      /** With any multiplier of a night's rest, and before the pool's maximum. */
      readonly amount: number;
      /** What was really gained, if the pool had less room. */
      readonly gained?: number;
      readonly modifiedBy: readonly ShrineSource[];
    }
  | {
      /** A creature has had a night's rest. */
      readonly kind: 'creature-rested';
      readonly creature: string;
      /** The levels that the rest took off. */
      readonly exhaustion: number;
    }
  | {
      /** A pool of the ledger changed. One that the host keeps has no such event. */
      readonly kind: 'points-changed';
      readonly creature: string;
      readonly points: 'health' | 'stun';
      /** Below 0 for a loss. */
      readonly change: number;
      readonly left: number;
      readonly ruling: 'X1' | 'X4' | 'X5' | 'X6';
    }
  | {
      /** A creature's status changes, as when it falls or dies. */
      readonly kind: 'status-changed';
      readonly creature: string;
      readonly status: CreatureStatus;
      /** X2 by its health, X3 by the GM's word, X4 when what rose is slain, and X6 by a Curse. */
      readonly ruling: 'X2' | 'X3' | 'X4' | 'X6';
    }
  | {
      /** A creature loses a condition. */
      readonly kind: 'condition-ended';
      readonly creature: string;
      readonly condition: string;
      readonly ruling: 'X8';
    }
  | {
      /** What the shrines overhead do to a casting, for the host's own roll. */
      readonly kind: 'casting-modified';
      readonly by: string;
      readonly advantage: number;
      readonly disadvantage: number;
      readonly alwaysMiscasts: boolean;
      readonly modifiedBy: readonly ShrineSource[];
      readonly ruling: 'X5';
    }
  | ({
      /** The kind of move that the task is. */
      readonly task: ShrineWork['kind'];
      readonly shrine: string;
      /** Those who work at it. */
      readonly by: readonly string[];
      readonly ruling: 'S6';
    } & (
      | {
          /** Work on a shrine begins. */
          readonly kind: 'task-begun';
          readonly seconds: number;
        }
      | {
          /** Work on a shrine is finished. */
          readonly kind: 'task-done';
          /** How many seconds into the wait it fell due. */
          readonly after: number;
        }
      | {
          /** It ended early, or was no longer possible when it fell due. */
          readonly kind: 'task-ended';
          readonly because: TaskEnding;
          /** The worker who broke it off. */
          readonly creature?: string;
        }
    ))
  | (ShrineSource & {
      /** A wait passed over what an effect does each turn. */
      readonly kind: 'effect-skipped';
      readonly skipped: 'test' | 'spawn' | 'strike';
      /** Those who would have made the tests. */
      readonly creatures: readonly string[];
      readonly ruling: 'X7';
    })
  | {
      /** The table is told which Curse it is. */
      readonly kind: 'curse-revealed';
      readonly curse: string;
      readonly curseName: string;
    }
  | {
      /** The clock moves on. */
      readonly kind: 'time-passed';
      readonly seconds: number;
      readonly ruling: 'X7';
    }
  | {
      /** Deeds leave the pool. */
      readonly kind: 'deeds-spent';
      readonly by: string | null;
      readonly deeds: number;
      readonly deedPool: number;
      readonly ruling: 'X6';
    }
  | {
      /** The GM sets the pool of Deeds. */
      readonly kind: 'deeds-reset';
      readonly deedPool: number;
      readonly ruling: 'X6';
    }
  | {
      /** A step of the journal is taken back, or put back. */
      readonly kind: 'move-undone' | 'move-redone';
    }
  | {
      /** A step that waited for a roll is dropped. */
      readonly kind: 'move-cancelled';
      /** How many rolls had been made for it. */
      readonly rolls: number;
      /** Set if an earlier release stored it, and its rolls no longer fit the rules. */
      readonly outdated?: true;
    }
  | {
      /** Only in a player's view: a Stir whose figures are secret. */
      readonly kind: 'stir-seen';
      readonly adventurer: string;
      readonly curse: string;
      readonly curseName: string;
      readonly held: boolean;
    }
  | {
      /** Only in a player's view: their own roll, against a DC that is secret. */
      readonly kind: 'roll-seen';
      readonly by: string;
      /** None if they called out a total. */
      readonly faces: readonly number[];
      readonly total: number;
    };

/**
 * Any event of the three games or of a campaign. A minor release may add kinds.
 *
 * @group Sentences
 */
export type RulesEvent = ShrineEvent | CurseEvent | MagicEvent | CampaignEvent | SeenEvent;
