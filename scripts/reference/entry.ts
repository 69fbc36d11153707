// Keep this file outside docs/: TypeDoc reports missing exports only in the package of its entry.

/**
 * Shrines, curses and low magic as pure functions. Everything here is exported from
 * `hallowed-rules`, but for `de`, from `hallowed-rules/de`, and `moveSchemas` and its type, from
 * `hallowed-rules/schemas`.
 *
 * @packageDocumentation
 */
export * from '../../src/index';
export * from '../../src/de';
export * from '../../src/schemas';
