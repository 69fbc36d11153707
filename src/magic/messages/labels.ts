const DC_NOUNS = {
  successfulContributions: 'successful contribution',
  failedContributions: 'failed contribution',
  failedAttempts: 'failed attempt',
  previousResurrections: 'earlier resurrection',
};

export function dcLabel(reason: 'base' | keyof typeof DC_NOUNS, count: number): string {
  return reason === 'base' ? reason : `${count} ${DC_NOUNS[reason]}${count > 1 ? 's' : ''}`;
}
