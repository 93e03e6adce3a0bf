/** What the map says about a hex, in words. */

import { columnOf, distance, rowOf } from "../board/hexes.js";
import { isolated, ROAD_NAMES } from "../widgets/words.js";

/** @import { Hex, MapData } from "../board/scene.js" */

/** @type {Record<string, string>} */
const TERRAIN = { ".": "Clear", r: "Rough", w: "Woods", f: "Forest", t: "Town", c: "City" };

export class Geography {
  /** @type {Map<Hex, string>} */
  #roads = new Map();
  #places;

  /** @param {MapData} map */
  constructor(map) {
    this.map = map;
    this.#places = new Map(map.places.map((place) => [place.hex, place]));
    for (const [kind, name] of Object.entries(ROAD_NAMES).reverse()) {
      for (const road of map.roads.filter((road) => road.kind === kind)) {
        for (const hex of road.hexes) this.#roads.set(hex, name);
      }
    }
  }

  /** "Foy", or "4546 near Foy". @param {Hex} hex */
  name(hex) {
    const place = this.#places.get(hex);
    if (place) return isolated(place.name);
    const near = [1, 2].flatMap((far) =>
      this.map.places.filter((p) => distance(p.hex, hex) === far),
    );
    return near.length > 0 ? `${hex} near ${isolated(near[0].name)}` : hex;
  }

  /** @param {Hex} hex @returns {number | undefined} In metres. */
  height(hex) {
    return this.map.elevation[rowOf(hex) - 1]?.[columnOf(hex) - 1];
  }

  /** @param {Hex} hex */
  features(hex) {
    const letter = this.map.terrain[rowOf(hex) - 1][columnOf(hex) - 1];
    const found = [
      TERRAIN[letter],
      this.#places.get(hex)?.kind === "village" && "Village",
      this.map.soft.includes(hex) && "Soft ground",
      this.map.vantage.includes(hex) && "Vantage point",
      this.#roads.get(hex),
    ];
    return /** @type {string[]} */ (found.filter(Boolean));
  }
}
