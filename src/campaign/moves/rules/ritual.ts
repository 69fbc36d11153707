/** X18: the stages of a resurrection. Helpers offer, the GM judges, and the performer calls. */
import { optional } from '../../../core/read';
import type { Checked } from '../../../core/reader';
import type { Refusal } from '../../../core/refusal-facts';
import { joined } from '../../../core/shapes';
import { readId, readName, readProse } from '../../../core/values';
import { readCheck } from '../../../dice/read-check';
import { contribute, refuseHelpers, RITUAL_FIELDS } from '../../../magic/resurrection/ritual';
import { allCreatures, creatureIn, type Ledger } from '../../ledger/ledger';
import {
  refuseMisspelt,
  refuseMove,
  refuseParticipants,
  refuseUnknownCreature,
} from '../../ledger/refusals';
import { playResurrection, refuseResurrection, soulAway, UNFIT } from '../../engine/ritual';
import type { Contribution } from '../../state/campaign';
import { eachActor, eachCreature } from '../offers';
import { ON_CREATURE, rule, type MoveRules } from '../rule';

const HELPER_FIELDS = { creature: readId, by: readId };
const OFFER_FIELDS = joined(HELPER_FIELDS, { description: readProse, skill: optional(readName) });
const JUDGE_FIELDS = joined(HELPER_FIELDS, { check: readCheck });

type Helper = Checked<typeof HELPER_FIELDS>;

function offerOf(ledger: Ledger, { creature, by }: Helper): Contribution | undefined {
  return creatureIn(ledger, creature).contributions.find(
    (offer) => offer.by === by && offer.passed === null,
  );
}

/** Its helper's open offer, replaced or taken out. */
function replaceOffer(ledger: Ledger, helper: Helper, replacement: readonly Contribution[]): void {
  const { id, contributions } = creatureIn(ledger, helper.creature);
  const old = offerOf(ledger, helper);
  ledger.creatures.amend(id, {
    contributions: old
      ? contributions.flatMap((each) => (each === old ? replacement : each))
      : [...contributions, ...replacement],
  });
}

function refuseOffer(ledger: Ledger, helper: Helper): Refusal | null {
  const soul = soulAway(ledger, helper.creature);
  if ('kind' in soul) return soul;
  const replaced = offerOf(ledger, helper);
  const others = creatureIn(ledger, helper.creature).contributions.filter(
    (each) => each !== replaced,
  );
  const helpers = [...others.map(({ by }) => by), helper.by];
  return (
    refuseHelpers(soul, helpers) ??
    refuseMisspelt(ledger, helpers) ??
    refuseParticipants(UNFIT, ledger, [helper.by])
  );
}

function refuseUnlessOffered(ledger: Ledger, helper: Helper): Refusal | null {
  const { creature, by } = helper;
  return (
    refuseUnknownCreature(ledger, creature) ??
    (offerOf(ledger, helper)
      ? null
      : (refuseMisspelt(ledger, [by]) ?? refuseMove('no-offer', { creature, by })))
  );
}

function eachDead(ledger: Ledger): { creature: string }[] {
  return eachCreature(ledger).filter(({ creature }) => {
    const { status, soul } = creatureIn(ledger, creature);
    return status === 'dead' && soul?.status === 'dead';
  });
}

function eachChanceToHelp(ledger: Ledger, by: string | undefined): Partial<Helper>[] {
  return eachDead(ledger).flatMap(({ creature }) => {
    const helpers = by === undefined ? eachActor(ledger) : [{ by }];
    return helpers
      .map((helper) => ({ creature, ...helper }))
      .filter((helper) => !refuseOffer(ledger, helper));
  });
}

function eachOpenOffer(ledger: Ledger): Helper[] {
  return allCreatures(ledger).flatMap(({ id: creature, contributions }) =>
    contributions.flatMap(({ by, passed }) => (passed === null ? { creature, by } : [])),
  );
}

export const RITUAL_MOVES: MoveRules<
  'offer-contribution' | 'decline-contribution' | 'judge-contribution' | 'resurrect'
> = {
  'offer-contribution': rule(OFFER_FIELDS, {
    players: { actor: 'by', mayGive: ['creature', 'description', 'skill'], repeatable: true },
    offers: {
      about: eachChanceToHelp,
      needs: ['description'],
      briefly: { about: eachDead, needs: ['by', 'description'] },
    },
    awaits: ['not-dead', 'duplicate-contributor'],
    refuse: refuseOffer,
    play(ledger, { creature, by, description, skill = null }) {
      replaceOffer(ledger, { creature, by }, [{ by, description, skill, passed: null }]);
      ledger.tell([{ kind: 'contribution-offered', creature, by, description, skill }]);
    },
  }),

  'decline-contribution': rule(HELPER_FIELDS, {
    offers: { about: eachOpenOffer },
    awaits: ['no-offer'],
    refuse: refuseUnlessOffered,
    play(ledger, { creature, by }) {
      replaceOffer(ledger, { creature, by }, []);
      ledger.tell([{ kind: 'contribution-declined', creature, by }]);
    },
  }),

  'judge-contribution': rule(JUDGE_FIELDS, {
    offers: { about: eachOpenOffer, needs: ['check'], least: { check: { passed: true } } },
    awaits: ['no-offer'],
    refuse: (ledger, helper) => refuseUnlessOffered(ledger, helper) ?? refuseOffer(ledger, helper),
    play(ledger, move) {
      const offer = offerOf(ledger, move);
      if (!offer) return;
      const made = contribute(move.creature, { ...offer, check: move.check }, ledger.roller);
      replaceOffer(ledger, move, [{ ...offer, passed: made.check.passed }]);
      ledger.tell([made]);
    },
  }),

  resurrect: rule(joined(ON_CREATURE, RITUAL_FIELDS), {
    offers: { about: eachDead, needs: ['performer'] },
    awaits: ['not-dead'],
    refuse: refuseResurrection,
    play: playResurrection,
  }),
};
