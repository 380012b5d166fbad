"use strict";
// Names are other people's text. They enter the page as text nodes only, never as markup.
const byId = (id) => document.getElementById(id);
const model = JSON.parse(byId("model").textContent);
const objects = new Map(model.objects.map((object) => [object.id, object]));
const buttons = [];
const homes = new Map();
let chosen = null;

function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const marks = (names) => names.map((name) => make("b", `mark ${name}`, name));
const stepOf = ({ phase, wave }) => `${phase} wave ${wave}`;

function link(id, classes = "", label = [id]) {
  const button = make("button", classes, ...label);
  button.addEventListener("click", () => choose(id === chosen && classes ? null : id));
  if (classes) buttons.push([id, button]);
  return button;
}

function foldOf(box) {
  const kinds = new Map();
  for (const id of box.objects) {
    const { kind } = objects.get(id);
    kinds.set(kind, kinds.get(kind) ?? []).get(kind).push(id);
  }
  const lists = [...kinds].map(([kind, ids]) => {
    const entries = ids.map((id) => link(id, "object", [id.slice(id.indexOf("/") + 1)]));
    return make("details", "", make("summary", "", `${ids.length} ${kind}`), ...entries);
  });
  const title = kinds.size > 1 ? box.lines[0] : counted(box.objects.length, "object");
  return make("div", "box fold", make("small", "", ...marks(box.marks), title), ...lists);
}

function boxOf(box) {
  const label = [make("small", "", ...marks(box.marks), box.lines[0]), make("span", "", box.lines[1])];
  const element = box.objects.length > 1 ? foldOf(box) : link(box.objects[0], "box object", label);
  element.id = box.id;
  element.classList.toggle("gate", box.marks.includes("gate"));
  for (const id of box.objects) if (!homes.has(id)) homes.set(id, box.id);
  return element;
}

// Arrows cross other lanes between the boxes, since one that ran behind a box would seem to start there.
function crossing(lane, wanted) {
  const boxes = [...lane.querySelectorAll(".box")];
  const floor = boxes.at(-1).offsetTop + boxes.at(-1).offsetHeight + 10;
  const gaps = [...boxes.slice(1).map((box) => box.offsetTop - 5), Math.max(floor, wanted)];
  const y = gaps.reduce((best, gap) => (Math.abs(gap - wanted) < Math.abs(best - wanted) ? gap : best));
  return { left: boxes[0].offsetLeft, right: boxes[0].offsetLeft + boxes[0].offsetWidth, y };
}

function curve(from, to) {
  const [start, end] = [from, to].map((box) => ({
    left: box.offsetLeft,
    right: box.offsetLeft + box.offsetWidth,
    y: box.offsetTop + 22,
    lane: lanes.indexOf(box.parentElement),
  }));
  if (start.lane === end.lane) {
    const bulge = start.right + Math.min(38, 20 + Math.abs(end.y - start.y) / 16);
    return `M${start.right} ${start.y + 9}C${bulge} ${start.y + 9} ${bulge} ${end.y - 9} ${end.right + 2} ${end.y - 9}`;
  }
  const [near, far] = start.lane < end.lane ? ["left", "right"] : ["right", "left"];
  const between = lanes.slice(Math.min(start.lane, end.lane) + 1, Math.max(start.lane, end.lane));
  if (start.lane > end.lane) between.reverse();
  let [x, y] = [start[far], start.y];
  let path = `M${x} ${y}`;
  for (const stop of [...between.map((lane) => crossing(lane, end.y)), end]) {
    const middle = (x + stop[near]) / 2;
    path += `C${middle} ${y} ${middle} ${stop.y} ${stop[near]} ${stop.y}${stop === end ? "" : `H${stop[far]}`}`;
    [x, y] = [stop[far], stop.y];
  }
  return path;
}

const edgesOf = (id) => model.edges.filter((edge) => edge.consumer === id || edge.prerequisite === id);

// A chosen object shows all of its own edges, also those that others imply.
function redraw() {
  const query = byId("search").value.trim().toLowerCase();
  const own = edgesOf(chosen).map((edge) => [homes.get(edge.prerequisite), homes.get(edge.consumer)]);
  const lit = new Set([homes.get(chosen), ...own.flat()]);
  const matches = new Set();
  for (const [id, button] of buttons) {
    const isMatch = Boolean(query) && `${id} ${objects.get(id).namespace}`.toLowerCase().includes(query);
    button.classList.toggle("match", isMatch);
    button.classList.toggle("chosen", id === chosen);
    button.hidden = Boolean(query) && !isMatch && id !== chosen && !button.matches(".box");
    if (isMatch) matches.add(id) && lit.add(button.closest(".box").id);
  }
  byId("matches").value = query ? `${matches.size} found` : "";
  for (const box of document.querySelectorAll(".box")) {
    box.classList.toggle("faded", Boolean(query || chosen) && !lit.has(box.id));
  }
  const paths = (chosen ? own : model.arrows).filter(([from, to]) => from !== to).map((ends) => {
    const path = document.createElementNS(byId("arrows").namespaceURI, "path");
    path.setAttribute("d", curve(...ends.map(byId)));
    path.classList.toggle("chosen", Boolean(chosen));
    return path;
  });
  byId("arrows").querySelector("g").replaceChildren(...paths);
}

function evidence(edge) {
  if (!edge) return [];
  const place = `${edge.field || "the top"} of ${edge.holder} (${edge.file}:${edge.line})`;
  return [make("small", "", `${edge.rule}: ${edge.why}`), make("small", "", `at ${place}`)];
}

function reasonsOf(object) {
  const section = (title, rows) => (rows.length ? [make("h3", "", title), ...rows] : []);
  const chain = new Set();
  for (let at = object; at && !chain.has(at); at = objects.get(at.reason.object)) chain.add(at);
  const neighbours = (near, far) =>
    edgesOf(object.id).filter((edge) => edge[near] === object.id)
      .map((edge) => make("p", "", link(edge[far]), ...evidence(edge)));
  const close = make("button", "close", "Close");
  close.addEventListener("click", () => choose(null));
  const moved = object.moved_from ? `, moved from ${stepOf(object.moved_from)}` : "";
  return [
    close,
    make("h2", "", object.id),
    make("small", "", `${object.file}:${object.line}`),
    make("p", "", stepOf(object) + moved, ...marks(object.marks)),
    ...section("Why", [...chain].map((at) => make("p", "", link(at.id), ` ${at.reason.text}`, ...evidence(at.reason.edge)))),
    ...section("Gave way", object.gave_way.map((want) => make("p", "", want.text, ...evidence(want.edge)))),
    ...section("Prerequisites", neighbours("consumer", "prerequisite")),
    ...section("Consumers", neighbours("prerequisite", "consumer")),
  ];
}

function reveal(selector) {
  for (const list of document.querySelectorAll("details")) list.open = Boolean(list.querySelector(selector));
  document.querySelector(`button:is(${selector})`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function choose(id) {
  chosen = id;
  byId("reasons").hidden = !id;
  byId("reasons").replaceChildren(...(id ? reasonsOf(objects.get(id)) : []));
  redraw();
  if (id) reveal(".chosen, .match");
}

const lanes = model.lanes.map((lane, index) => {
  const gates = model.waves[index].gates.length;
  const note = make("p", "note", gates ? `waits for ${counted(gates, "gate")}` : "no wait");
  return make("section", "lane", make("h2", "", lane.title), note, ...lane.boxes.map(boxOf));
});
byId("lanes").append(...lanes);
byId("totals").append(`${counted(objects.size, "object")} in ${counted(model.lanes.length, "wave")}`);
byId("search").addEventListener("input", () => {
  choose(null);
  reveal(".match");
});
document.addEventListener("keydown", (event) => event.key === "Escape" && choose(null));
document.addEventListener("toggle", redraw, true);
window.addEventListener("resize", redraw);
redraw();
