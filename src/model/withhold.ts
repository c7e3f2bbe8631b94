import type { Finding } from './rule.js';

/** The help of a finding whose fix is withheld, with the reason. */
export function withheldHelp(help: string | undefined, reason: string): string {
  return `${help ?? 'change it by hand'} (no automatic fix: ${reason})`;
}

/** The finding without its fix, if there is a reason to withhold it. */
export function withhold<Found extends Finding>(finding: Found, reason: string | undefined): Found {
  if (reason === undefined) return finding;
  return { ...finding, fix: undefined, help: withheldHelp(finding.help, reason) };
}
