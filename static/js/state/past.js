/** Asking the server for a part of the game's history. */

import { request } from "../requests.js";

/**
 * @param {{game: string, chair: string}} seat
 * @param {string} part
 * @param {string} [viewpoint] By default, the chair's own.
 */
export function fetchHistoryPart({ game, chair }, part, viewpoint) {
  const query = viewpoint ? `?as=${viewpoint}` : "";
  return request(`/api/games/${game}/${chair}/history/${part}${query}`);
}
