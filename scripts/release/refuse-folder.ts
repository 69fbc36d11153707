/** npm runs this before it publishes a folder, as `changeset publish` does, but not a tarball. */
console.error('Only a tarball that has been tried is published. Run: npm run release');
process.exitCode = 1;
