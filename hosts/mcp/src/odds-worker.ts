/** The thread in which one slow call of the library runs, so that the server can still answer. */
import { parentPort, workerData } from 'node:worker_threads';
import * as rules from 'hallowed-rules';

/** Each takes a campaign, a plan, and options with `onProgress`. */
const CALLS = {
  forecast: rules.forecast,
  fightOdds: rules.fightOdds,
  advise: rules.advise,
  balanceFight: rules.balanceFight,
  designShrine: rules.designShrine,
};

export type Calls = typeof CALLS;

export interface Job<Name extends keyof Calls> {
  readonly name: Name;
  readonly campaign: rules.Campaign;
  /** Still to be checked, which the library does. */
  readonly plan: object;
  /** The time at which sampling stops, and the samples so far give the answer. */
  readonly deadline: number;
}

/** The share that is done, and at last the result. */
export type Report<Name extends keyof Calls> = number | ReturnType<Calls[Name]>;

const { name, campaign, plan, deadline }: Job<keyof Calls> = workerData;

function onProgress({ done }: rules.ForecastProgress): boolean {
  parentPort?.postMessage(done);
  return Date.now() < deadline;
}

parentPort?.postMessage(
  Reflect.apply(CALLS[name], undefined, [campaign, plan, { onProgress }]),
);
