/**
 * The statuses of a {@link Creature}. One that is `down` has no health but is not yet dead (X2), and
 * one that is `lost` has been taken by a Curse (X6).
 *
 * @group Word lists
 */
export const CREATURE_STATUSES = ['alive', 'down', 'dead', 'lost'] as const;

/**
 * One of {@link CREATURE_STATUSES}.
 *
 * @group Campaign
 */
export type CreatureStatus = (typeof CREATURE_STATUSES)[number];
