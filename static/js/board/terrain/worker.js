/** Paints tiles off the page's thread. It is sent the map first, then one order for each tile. */

import { prepareScratch } from "./scratch.js";
import { paintTile, survey } from "./tile.js";

prepareScratch();
self.addEventListener(
  "message",
  ({ data: map }) => {
    const landscape = survey(map);
    self.addEventListener("message", async ({ data: order }) => {
      const { pixels } = order;
      const bitmap = await createImageBitmap(paintTile(landscape, order), 0, 0, pixels, pixels);
      self.postMessage({ key: order.key, bitmap }, { transfer: [bitmap] });
    });
  },
  { once: true },
);
