import { relativeLinksIn, type Published } from './packages';

/** Why a package is not ready to publish, each with the command that mends it. */
export function faultsOf({ manifest: { name, version, repository }, readme }: Published): string[] {
  if (!repository?.url) return [`${name} has no repository. Run: npm run release:address -- URL`];
  if (version === '0.0.0') return [`${name} has no version yet. Run: npx changeset version`];
  return relativeLinksIn(readme).map(
    (link) => `${name} links to ${link}, which npm's page lacks. Run: npm run release:address`,
  );
}
