import assert from "node:assert/strict";
import { test } from "node:test";

import { distance } from "../../static/js/board/hexes.js";
import { Draft } from "../../static/js/pages/editor/document/draft.js";
import * as forces from "../../static/js/pages/editor/document/forces.js";
import * as edits from "../../static/js/pages/editor/document/map-edits.js";
import { merged } from "../../static/js/pages/editor/document/merge.js";
import { withValue } from "../../static/js/pages/editor/document/values.js";

function join(base, mine, theirs) {
  const clashes = [];
  return [merged(base, mine, theirs, clashes), clashes];
}

test("units are merged by their ids, wherever they stand", () => {
  const [a, b, c] = [{ id: "a" }, { id: "b" }, { id: "c" }];
  const stronger = { id: "b", attack: 9 };
  assert.deepEqual(join([a, b], [a, stronger], [b, c]), [[stronger, c], []]);
});

test("a unit that one tab deleted and the other changed is a clash", () => {
  assert.deepEqual(join([{ id: "a" }], [{ id: "a", lost: 1 }], []), [
    [{ id: "a", lost: 1 }],
    [["a"]],
  ]);
  assert.deepEqual(join([{ id: "a" }], [], [{ id: "a", lost: 1 }]), [[], [["a"]]]);
});

test("two new units of one id are both kept", () => {
  const [mine, theirs] = ["0101", "0202"].map((hex) => ({ id: "new", hex }));
  assert.deepEqual(join([], [mine], [theirs]), [[theirs, mine], []]);
});

test("marked hexes, cells of a table and hexes of a row of terrain all merge", () => {
  assert.deepEqual(join(["0101"], ["0101", "0202"], ["0101", "0303"])[0].sort(), [
    "0101",
    "0202",
    "0303",
  ]);
  assert.deepEqual(join([[1, 2]], [[5, 2]], [[1, 6]]), [[[5, 6]], []]);
  const map = (row) => ({ map: { terrain: [row] } });
  assert.deepEqual(join(map("..."), map("f.."), map("..t")), [map("f.t"), []]);
});

test("undo takes back this tab's change and keeps the other's", () => {
  const draft = new Draft({ title: "Old", summary: "" });
  draft.change({ title: "New", summary: "" });
  draft.adopt({ title: "New", summary: "Theirs" });
  draft.undo();
  assert.deepEqual(draft.doc, { title: "Old", summary: "Theirs" });
  draft.redo();
  assert.deepEqual(draft.doc, { title: "New", summary: "Theirs" });
});

test("a formation that is moved keeps its shape, from odd columns and even", () => {
  const units = ["1010", "1110", "1212", "0909"].map((hex) => ({ hex }));
  const gaps = (group) => group.flatMap((a) => group.map((b) => distance(a.hex, b.hex)));
  for (const to of ["2020", "2120"]) {
    const after = forces.moved(units, "1010", to);
    assert.equal(after[0].hex, to);
    assert.deepEqual(gaps(after), gaps(units));
  }
});

test("units, subordinates and orders follow a renamed formation, and the enemy's do not", () => {
  const formations = [
    { name: "V", side: "us" },
    { name: "2", side: "us", parent: "V" },
    { name: "V", side: "german" },
  ];
  const units = ["us", "german"].map((side) => ({ side, formation: "V" }));
  const before = { scenario: { formations, units, later_orders: units } };
  const renamed = withValue(before, [...forces.FORMATIONS, 0, "name"], "VII");
  const { scenario } = forces.followingRename(before, renamed, 0);
  assert.deepEqual(
    scenario.units.map((unit) => unit.formation),
    ["VII", "V"],
  );
  assert.deepEqual(scenario.later_orders, scenario.units);
  assert.equal(scenario.formations[1].parent, "VII");
});

test("taking up the middle of a road leaves its ends", () => {
  const map = { roads: [{ kind: "trail", hexes: ["0101", "0102", "0103", "0104"] }] };
  const { roads } = edits.withRoad(map, ["0103", "0102"], null);
  assert.deepEqual(
    roads.map((road) => road.hexes.join()),
    ["0101,0102", "0103,0104"],
  );
});

test("a river grows from its mouth, and takes its bridge with it as it dries", () => {
  let map = { rivers: [], bridges: ["0202-0303"] };
  for (const side of ["0202-0302", "0202-0303"]) map = edits.withWater(map, side, "river", "Our");
  assert.deepEqual(map.rivers, [
    { name: "Our", kind: "river", hexsides: ["0202-0302", "0202-0303"] },
  ]);
  assert.deepEqual(edits.withWater(map, "0202-0303", null, "").bridges, []);
});
