// Keep this file outside docs/: TypeDoc reports missing exports only in the package of its entry.

/**
 * Shrines, curses and low magic as pure functions. Everything here is exported from
 * `hallowed-rules`, but for `de`, from `hallowed-rules/de`, and the JSON Schemas, from
 * `hallowed-rules/schemas`.
 *
 * ## Start here
 *
 * | To | Use |
 * | --- | --- |
 * | Start a game, and play it | {@link createCampaign}, {@link playMove} and {@link playMoves}, with any of the [moves](/reference/moves/) |
 * | Roll | {@link seededDice}, or {@link scriptedDice} in a test |
 * | Get at a result | {@link unwrap}, which throws on a {@link Refusal} |
 * | Tell what happened | {@link describeEvent}, for each of the [events](/reference/events/) |
 * | Read a creature | {@link sheetOf} |
 * | Know who will win | {@link fightOdds}, {@link forecast} and {@link advise} |
 * | Prepare a fight | {@link balanceFight} and {@link designShrine} |
 * | Serve several players | {@link openJournal}, {@link sendCommand} and {@link viewFor} |
 * | Open a saved game | {@link loadCampaign} and {@link loadJournal} |
 *
 * @packageDocumentation
 */
export * from '../../src/index';
export * from '../../src/de';
export * from '../../src/schemas';
