let header: Record<string, string> = {};

/** From now on the API takes this page's changes only in that person's name. */
export function actOnlyAs(accountId: string): void {
  header = { 'X-Account': accountId };
}

export function accountHeader(): Record<string, string> {
  return header;
}
