"use strict";
// The board: lanes of boxes, a search, and a panel about the chosen item. A view says what is on it:
//   title, totals, legend, controls   the header
//   rows                              the elements of the board; a button with `data-item` chooses that item
//   arrows, arrowsOf(item)            [from box id, to box id, class], at rest and for a chosen item
//   words(item), details(item)        what the search matches, and the content of the panel
//   hidesOthers                       whether a choice or a search hides the other boxes, or only fades them
// Names are other people's text. They enter the page as text nodes only, never as markup.
const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const model = JSON.parse(byId("model").textContent);
let view = null;
let chosen = null;

function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  for (const child of children.flat()) element.append(child);
  return element;
}

function action(classes, label, act) {
  const button = make("button", classes, label);
  button.addEventListener("click", act);
  return button;
}

function itemButton(item, classes, label) {
  const button = action(`item ${classes}`, label, () => choose(item === chosen ? null : item));
  button.dataset.item = item;
  return button;
}

const link = (item) => action("", item, () => choose(item));
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const marks = (names) => names.map((name) => make("b", `mark ${name.replaceAll(" ", "-")}`, name));
const legendOf = (meanings) => Object.entries(meanings).map(([name, text]) => make("span", "", marks([name]), ` ${text}`));
const section = (title, rows) => (rows.length ? [make("h3", "", title), ...rows] : []);

function evidence(edge) {
  if (!edge) return [];
  const place = `${edge.field || "the top"} of ${edge.holder} (${edge.file}:${edge.line})`;
  return [make("small", "", `${edge.rule}: ${edge.why}`), make("small", "", `at ${place}`)];
}

function show(next) {
  view = next;
  byId("name").replaceChildren(view.title);
  byId("totals").replaceChildren(view.totals);
  byId("legend").replaceChildren(...view.legend);
  byId("controls").replaceChildren(...view.controls);
  byId("rows").replaceChildren(...view.rows);
  byId("search").value = "";
  byId("board").scrollTo(0, 0);
  choose(null);
}

function choose(item) {
  chosen = item;
  const close = action("close", "Close", () => choose(null));
  byId("reasons").hidden = item === null;
  byId("reasons").replaceChildren(item === null ? "" : make("div", "", close, view.details(item)));
  byId("reasons").scrollTo(0, 0);
  redraw();
  if (item !== null) reveal(".chosen");
}

function reveal(selector) {
  for (const list of all("#rows details")) list.open = Boolean(list.querySelector(".chosen, .match"));
  document.querySelector(`button${selector}`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// A chosen item shows all of its own arrows, also those that others imply.
function redraw() {
  const query = byId("search").value.trim().toLowerCase();
  const arrows = chosen === null ? view.arrows : view.arrowsOf(chosen);
  const lit = new Set(chosen === null ? [] : arrows.flatMap(([from, to]) => [from, to]));
  const matches = new Set();
  for (const button of all(".item")) {
    const { item } = button.dataset;
    const isMatch = Boolean(query) && view.words(item).toLowerCase().includes(query);
    button.classList.toggle("match", isMatch);
    button.classList.toggle("chosen", item === chosen);
    button.hidden = Boolean(query) && !isMatch && item !== chosen && !button.matches(".box");
    if (isMatch) matches.add(item);
    if (isMatch || item === chosen) lit.add(button.closest(".box").id);
  }
  byId("matches").value = query ? `${matches.size} found` : "";
  const isNarrowed = Boolean(query) || chosen !== null;
  for (const box of all(".box")) box.classList.toggle("faded", isNarrowed && !lit.has(box.id));
  for (const part of all(".cluster, .lane")) part.classList.toggle("empty", !part.querySelector(".box:not(.faded)"));
  byId("rows").classList.toggle("narrowed", isNarrowed && Boolean(view.hidesOthers));
  drawArrows(arrows, chosen !== null);
  offerHiddenLanes();
}

// Lanes shrink to fit. Where even that is not enough, say so: many systems show no scroll bar.
function offerHiddenLanes() {
  const board = byId("board").getBoundingClientRect();
  const lanes = [...(all(".row").find((row) => row.offsetParent)?.children ?? [])]
    .filter((lane) => lane.offsetParent)
    .map((lane) => lane.getBoundingClientRect());
  const earlier = lanes.filter((lane) => lane.left < board.left - 1).length;
  const later = lanes.filter((lane) => lane.right > board.right + 1).length;
  Object.assign(byId("earlier"), { hidden: !earlier, textContent: `← ${earlier} more` });
  Object.assign(byId("more"), { hidden: !later, textContent: `${later} more →` });
}

const turn = (direction) => () => byId("board").scrollBy(byId("board").clientWidth * 0.8 * direction, 0);
byId("earlier").addEventListener("click", turn(-1));
byId("more").addEventListener("click", turn(1));
byId("board").addEventListener("scroll", offerHiddenLanes);
byId("search").addEventListener("input", () => {
  choose(null);
  reveal(".match");
});
document.addEventListener("keydown", (event) => event.key === "Escape" && choose(null));
document.addEventListener("toggle", redraw, true);
window.addEventListener("resize", redraw);
