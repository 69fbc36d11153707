/** Runs before `npm publish`, and stops it unless every package is ready. */
import { publishedPackages, relativeLinksIn, type Published } from './packages';

function faultOf({ manifest: { name, version, repository }, readme }: Published): string[] {
  if (!repository?.url) return [`${name} has no repository. Run: npm run release:address -- URL`];
  if (version === '0.0.0') return [`${name} has no version yet. Run: npx changeset version`];
  return relativeLinksIn(readme).map(
    (link) => `${name} links to ${link}, which npm's page lacks. Run: npm run release:address`,
  );
}

const faults = publishedPackages().flatMap(faultOf);
if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exitCode = 1;
}
