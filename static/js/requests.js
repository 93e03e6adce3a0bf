/** Asking the server, in JSON. */

export class Refused extends Error {
  /** @param {number} status 0 if there was no answer. @param {{error?: string, problems?: string[]}} body */
  constructor(status, { error = "The server cannot be reached.", problems = [] }) {
    super(error);
    this.status = status;
    this.problems = problems;
  }
}

const PATIENCE_MS = 150_000;

/** @param {string} address @param {string} [method] @param {unknown} [body] @returns {Promise<any>} */
export async function request(address, method = "GET", body = undefined) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(address, { method, body: JSON.stringify(body), signal }).catch(
    () => null,
  );
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Refused(response?.status ?? 0, answer ?? {});
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
