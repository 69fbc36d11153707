/** A slow law takes a few seeds in `npm test`, and more in `npm run test:fuzz`. */
export const seeds = (quick: number, long: number) =>
  Array.from({ length: process.env['LONG_RUN'] ? long : quick }, (_, at) => at + 1);
