/** A message for every code of an error type: a missing code fails the type check. */
export type ErrorMessages<Coded extends { code: string }> = {
  [Code in Coded["code"]]: string | ((error: Extract<Coded, { code: Code }>) => string);
};

export function messageFor<Coded extends { code: string }>(
  wording: ErrorMessages<Coded>,
  error: Coded,
): string {
  // TypeScript cannot see that the entry for a code takes the error with that code.
  const entry = wording[error.code as Coded["code"]] as string | ((error: Coded) => string) | undefined;
  return typeof entry === "function" ? entry(error) : (entry ?? error.code);
}
