// The peer: boardgame.io with 300 units of 15 fields, one move, and no rules or durable store.

const { Server } = require("boardgame.io/server");

const UNITS = 300;

function unit(id) {
  return {
    id,
    side: String(id % 2),
    hex: 1000 + id,
    name: `Bn ${id}`,
    kind: "infantry",
    steps: 4,
    attack: 5,
    defence: 6,
    armour: 1,
    rating: 6,
    allowance: 8,
    spent: 0,
    mode: "tactical",
    fatigue: 0,
    supplied: true,
  };
}

const game = {
  name: "bench",
  // Whole states are its faster setting. In production it also keeps no undo stack here.
  deltaState: false,
  disableUndo: process.env.NODE_ENV === "production",
  setup: () => ({ units: Array.from({ length: UNITS }, (_, id) => unit(id)) }),
  moves: {
    move({ G }, id, hex) {
      G.units[id].hex = hex;
    },
  },
  playerView: ({ G, playerID }) => ({
    units: G.units.map((u) => (u.side === playerID ? u : { id: u.id, side: u.side, hex: u.hex })),
  }),
};

Server({ games: [game], origins: [] }).run({
  port: { host: "127.0.0.1", port: Number(process.env.PORT) },
});
