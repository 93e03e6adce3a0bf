/** The worker that paints the terrain. It can survey the map while the page is still loading. */

/** @import { MapData } from "./scene.js" */

/** @type {WeakMap<MapData, Worker>} */
const waiting = new WeakMap();

/** Has a painter ready for the first board made of this map. @param {Promise<MapData>} coming */
export async function preparePainter(coming) {
  const worker = hire();
  const map = await coming;
  worker.postMessage(map);
  waiting.set(map, worker);
}

/** A painter that has been given the map, and is the caller's to terminate. @param {MapData} map */
export function painterFor(map) {
  const ready = waiting.get(map);
  waiting.delete(map);
  if (ready) return ready;
  const worker = hire();
  worker.postMessage(map);
  return worker;
}

function hire() {
  const worker = new Worker(new URL("./terrain/worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("error", ({ message }) => {
    // A worker that fails to load would otherwise leave a blank map and say nothing.
    if (!message) reportError(new Error("The terrain painter could not be loaded."));
  });
  return worker;
}
