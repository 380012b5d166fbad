// The view of one app: a lane for each wave, and a box for each resource or group of like resources.
const APP_LEGEND = { gate: "the sync waits for it", pinned: "its wave was given", moved: "autowave changes its wave" };
const stepOf = ({ phase, wave }) => `${phase} wave ${wave}`;

function appView(app, title, controls = []) {
  const resources = new Map(app.objects.map((resource) => [resource.id, resource]));
  const boxIds = new Map();
  const edgesOf = (id) => app.edges.filter((edge) => edge.consumer === id || edge.prerequisite === id);

  function foldOf(box, boxMarks) {
    const kinds = new Map();
    for (const id of box.members) {
      const { kind } = resources.get(id);
      if (!kinds.has(kind)) kinds.set(kind, []);
      kinds.get(kind).push(itemButton(id, "", id.slice(id.indexOf("/") + 1)));
    }
    const lists = [...kinds].map(([kind, buttons]) =>
      make("details", "", make("summary", "", `${buttons.length} ${kind}`), buttons));
    const heading = kinds.size > 1 ? box.lines[0] : counted(box.members.length, "resource");
    return make("div", "box fold", make("small", "", heading, boxMarks), lists);
  }

  function boxOf(box) {
    const hasMoved = box.members.some((id) => resources.get(id).moved_from);
    const boxMarks = marks(hasMoved ? [...box.marks, "moved"] : box.marks);
    const label = [make("small", "", box.lines[0], boxMarks), make("span", "", box.lines[1])];
    const element = box.members.length > 1 ? foldOf(box, boxMarks) : itemButton(box.members[0], "box", label);
    element.id = box.id;
    element.classList.toggle("gate", box.marks.includes("gate"));
    for (const id of box.members) if (!boxIds.has(id)) boxIds.set(id, box.id);
    return element;
  }

  function laneOf(lane, index) {
    const gates = app.waves[index].gates.length;
    const note = make("p", "note", gates ? `waits for ${counted(gates, "gate")}` : "no wait");
    return make("section", "lane", make("h2", "", lane.title), note, make("div", "boxes", lane.boxes.map(boxOf)));
  }

  function details(id) {
    const resource = resources.get(id);
    const chain = new Set();
    for (let at = resource; at && !chain.has(at); at = resources.get(at.reason.object)) chain.add(at);
    const neighbours = (near, far) =>
      edgesOf(id).filter((edge) => edge[near] === id).map((edge) => make("p", "", link(edge[far]), evidence(edge)));
    const moved = resource.moved_from ? `, moved from ${stepOf(resource.moved_from)}` : "";
    return [
      make("h2", "", id),
      make("small", "", `${resource.file}:${resource.line}`),
      make("p", "", stepOf(resource) + moved, marks(resource.marks)),
      ...section("Why", [...chain].map((at) => make("p", "", link(at.id), ` ${at.reason.text}`, evidence(at.reason.edge)))),
      ...section("Dropped", resource.gave_way.map((dropped) => make("p", "", dropped.text, evidence(dropped.edge)))),
      ...section("Prerequisites", neighbours("consumer", "prerequisite")),
      ...section("Consumers", neighbours("prerequisite", "consumer")),
    ];
  }

  return {
    title,
    controls,
    details,
    totals: `${counted(resources.size, "resource")} in ${counted(app.lanes.length, "wave")}`,
    legend: legendOf(APP_LEGEND),
    rows: [make("div", "row", app.lanes.map(laneOf))],
    arrows: app.arrows,
    arrowsOf: (id) => edgesOf(id).map((edge) => [boxIds.get(edge.prerequisite), boxIds.get(edge.consumer)]),
    words: (id) => `${id} ${resources.get(id).namespace}`,
  };
}
