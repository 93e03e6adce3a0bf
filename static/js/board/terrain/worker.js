/** Paints tiles off the page's thread. It is sent the map first, then one order for each tile. */

import { paintTile, survey } from "./tile.js";

self.addEventListener(
  "message",
  ({ data: map }) => {
    const landscape = survey(map);
    self.addEventListener("message", ({ data: order }) => {
      const bitmap = paintTile(landscape, order);
      self.postMessage({ key: order.key, bitmap }, { transfer: [bitmap] });
    });
  },
  { once: true },
);
