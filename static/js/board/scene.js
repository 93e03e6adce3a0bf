/** The board's whole input: the map, which never changes, and the scene on top of it. */

/** @typedef {string} Hex "CCRR": column and row, from 01. */
/** @typedef {string} Hexside "AAAA-BBBB", lower id first. */
/** @typedef {"us" | "german"} Side */
/** @typedef {"normal" | "thaw" | "snow" | "frozen"} Ground */
/** @typedef {"ip" | "et"} Work An Improved Position or an Entrenchment. */
/** @typedef {"village" | "town" | "city"} PlaceKind */
/** @typedef {"stream" | "river" | "major"} RiverKind */
/** @typedef {"primary" | "secondary" | "trail"} RoadKind */

/**
 * @typedef {object} MapData
 * @property {number} [format]
 * @property {string} title
 * @property {string} credit
 * @property {number} columns
 * @property {number} rows
 * @property {string[]} terrain One string a row, one letter of ".rwftc" a column.
 * @property {number[][]} elevation Metres, one list a row; empty on a flat map.
 * @property {Hex[]} soft
 * @property {Hex[]} vantage
 * @property {Hex[]} west_wall
 * @property {Hexside[]} bridges
 * @property {Hexside[]} borders
 * @property {{name: string, hex: Hex, kind: PlaceKind}[]} places
 * @property {{name: string, kind: RiverKind, hexsides: Hexside[]}[]} rivers
 * @property {{kind: RoadKind, hexes: Hex[]}[]} roads
 * @property {{name: string, hex: Hex}[]} regions
 */

/**
 * @typedef {"infantry" | "engineer" | "armour" | "armoured infantry" | "tank destroyer"
 *   | "reconnaissance" | "artillery"} PieceKind
 */

/** @typedef {"paratroops" | "anti-tank" | "flak" | "heavy"} Trait */

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {Side} side
 * @property {string} label At most eight characters.
 * @property {string} colour The formation's stripe, as "#rrggbb".
 * @property {PieceKind} kind
 * @property {"battalion" | "company"} size
 * @property {number} steps
 * @property {number} fullSteps
 * @property {string} figures Such as "6-6-6".
 * @property {"tactical" | "prepared" | "strat" | "exploit"} mode
 * @property {boolean} [selected]
 * @property {boolean} [spent] It has acted.
 * @property {boolean} [urgent] It must attack.
 * @property {boolean} [disrupted]
 * @property {boolean} [unsupplied]
 * @property {boolean} [fatigued]
 * @property {boolean} [empty] It is out of ammunition.
 * @property {Trait | null} [trait]
 * @property {string} [host] The colour of the division that it is attached to.
 * @property {"full" | "low" | "dry"} [fuel]
 * @property {boolean} [uncommanded]
 * @property {boolean} [isolated]
 * @property {boolean} [riding] Trucks carry it.
 * @property {boolean} [reserve]
 * @property {boolean} [marching] It keeps up a march from turn to turn.
 * @property {boolean} [handed] The computer commands it for the player.
 * @property {number} [seat] That of the team-mate who commands it.
 * @property {boolean} [short] One of its companies is out.
 * @property {boolean} [leaving] It is soon to be withdrawn.
 */

/** @typedef {{hex: Hex, piece: Piece, caption: string}} Contact */
/** @typedef {{finished: Work | null, building: Work | null}} Works */
/** @typedef {{hex: Hex, colour: string, echelon: "army" | "corps" | "division" | "regiment"}} Headquarters */
/** @typedef {{from: Hex, steps: {hex: Hex, cost: string}[], caption: string}} Path */
/** @typedef {{from: Hex[], target: Hex, caption: string}} Attack */
/** @typedef {{moves: Hex[][], attacks: Attack[], tags: {hex: Hex, text: string}[]}} Plan */

/**
 * @typedef {object} Objective
 * @property {Hex} hex
 * @property {number} points
 * @property {Side | null} holder
 * @property {"due" | "past"} [date] For one that is scored on a date.
 * @property {boolean} [uncounted] It scores nothing for its holder just now.
 */

/**
 * The ground outside `area` is shaded, and `core` is a tinted part of it.
 *
 * @typedef {object} Overlay
 * @property {string} colour As "#rrggbb".
 * @property {Set<Hex>} area
 * @property {Set<Hex>} core
 * @property {Hexside[]} roads Each joins the centres of its two hexes.
 * @property {{hex: Hex, text: string, alarm?: boolean}[]} labels
 */

/**
 * The outlines of `sight` and `reach` are cached by identity: replace those Sets, never edit them.
 *
 * @typedef {object} Scene
 * @property {Ground} ground
 * @property {boolean} night
 * @property {Set<Hex> | null} sight Everything else is fogged; null means no fog.
 * @property {Map<Hex, Piece[]>} stacks The last piece is on top.
 * @property {Contact[]} contacts Enemies where they were last seen.
 * @property {Map<Hex, Works>} works
 * @property {Hex[]} mines
 * @property {Set<Hex>} destroyedWall
 * @property {Map<Hexside, boolean>} bridges Overrides the map: false is blown, true is built.
 * @property {Hexside[]} charges Prepared demolitions.
 * @property {Hex[]} interdicted Each covers its hex and the six around it.
 * @property {Objective[]} objectives
 * @property {Hex[]} depots
 * @property {Hex[]} sources
 * @property {Hex[]} exits
 * @property {Hex[]} shutExits Those that score nothing just now.
 * @property {Headquarters[]} headquarters The first in a hex is the one that is shown.
 * @property {{hex: Hex, points: number}[]} dumps
 * @property {Hex[]} junctions
 * @property {Hex[]} checkpoints
 * @property {{hex: Hex, left: number}[]} bottlenecks
 * @property {Hexside[]} weakBridges
 * @property {Hex[][]} marches Each is a unit's hex, and then its waypoints.
 * @property {{hex: Hex, caption: string} | null} decision
 * @property {Plan} plan What the computer suggests.
 * @property {{aim: "hold" | "take", hexes: Hex[]}[]} aims What it was told to do.
 * @property {{hexes: Hex[], text: string, seat: number}[]} marks A team's arrows and marks.
 * @property {Overlay | null} overlay
 * @property {Hex | null} hover Under the pointer, or the keyboard's cursor.
 * @property {Hex | null} selected
 * @property {Set<Hex>} reach
 * @property {Set<Hex>} targets
 * @property {Path | null} path
 * @property {Attack | null} attack
 * @property {Hexside | null} hexside
 */

/** @returns {Scene} The bare map, by day. */
export function emptyScene() {
  return {
    ground: "normal",
    night: false,
    sight: null,
    stacks: new Map(),
    contacts: [],
    works: new Map(),
    mines: [],
    destroyedWall: new Set(),
    bridges: new Map(),
    charges: [],
    interdicted: [],
    objectives: [],
    depots: [],
    sources: [],
    exits: [],
    shutExits: [],
    headquarters: [],
    dumps: [],
    junctions: [],
    checkpoints: [],
    bottlenecks: [],
    weakBridges: [],
    marches: [],
    decision: null,
    plan: { moves: [], attacks: [], tags: [] },
    aims: [],
    marks: [],
    overlay: null,
    hover: null,
    selected: null,
    reach: new Set(),
    targets: new Set(),
    path: null,
    attack: null,
    hexside: null,
  };
}
