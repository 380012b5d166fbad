// Draws arrows between boxes. All positions are measured from the corner of #lanes.
const sidesOf = (box) => ({ left: box.offsetLeft, right: box.offsetLeft + box.offsetWidth, y: box.offsetTop + 22 });
const boxesIn = (lane) => [...lane.querySelectorAll(".box")].filter((box) => box.offsetParent);

// Arrows cross other lanes between the boxes, since one that ran behind a box would seem to start there.
function crossing(lane, wanted) {
  const boxes = boxesIn(lane);
  const bottom = Math.max(...boxes.map((box) => box.offsetTop + box.offsetHeight)) + 10;
  const gaps = [...boxes.slice(1).map((box) => box.offsetTop - 5), Math.max(bottom, wanted)];
  const y = gaps.reduce((best, gap) => (Math.abs(gap - wanted) < Math.abs(best - wanted) ? gap : best));
  return { left: boxes[0].offsetLeft, right: Math.max(...boxes.map((box) => sidesOf(box).right)), y };
}

// From left to right.
function lanesBetween(from, to) {
  const lanes = [...from.closest(".row").querySelectorAll(".lane")];
  const ends = [from, to].map((box) => lanes.indexOf(box.closest(".lane")));
  return lanes.slice(Math.min(...ends) + 1, Math.max(...ends)).filter((lane) => boxesIn(lane).length);
}

function curve(from, to) {
  const [start, end] = [from, to].map(sidesOf);
  if (start.left === end.left) {
    const bulge = start.right + Math.min(30, 18 + Math.abs(end.y - start.y) / 16);
    return `M${start.right} ${start.y + 9}C${bulge} ${start.y + 9} ${bulge} ${end.y - 9} ${end.right + 2} ${end.y - 9}`;
  }
  const [near, far] = start.left < end.left ? ["left", "right"] : ["right", "left"];
  const stops = lanesBetween(from, to).map((lane) => crossing(lane, end.y));
  if (start.left > end.left) stops.reverse();
  let [x, y] = [start[far], start.y];
  let path = `M${x} ${y}`;
  for (const stop of [...stops, end]) {
    const middle = (x + stop[near]) / 2;
    path += `C${middle} ${y} ${middle} ${stop.y} ${stop[near]} ${stop.y}${stop === end ? "" : `H${stop[far]}`}`;
    [x, y] = [stop[far], stop.y];
  }
  return path;
}

function drawArrows(arrows, areChosen) {
  const group = document.createElementNS(byId("arrows").namespaceURI, "g");
  const distinct = new Map(arrows.filter(([from, to]) => from !== to).map((arrow) => [String(arrow), arrow]));
  for (const [from, to, classes = ""] of distinct.values()) {
    const path = document.createElementNS(group.namespaceURI, "path");
    path.setAttribute("d", curve(byId(from), byId(to)));
    path.setAttribute("class", areChosen ? `chosen ${classes}` : classes);
    group.append(path);
  }
  byId("arrows").querySelector("g").replaceWith(group);
}
