// The view of a fleet: a row for each cluster, a lane for each stage, and a box for each Application.
const applications = new Map(model.applications.map((app) => [app.id, app]));
const drawings = new Map(model.drawings);
const boxIds = new Map(model.applications.map((app, index) => [app.id, `app${index}`]));
const needsOf = Map.groupBy(model.dependencies, (found) => found.consumer);
const usersOf = Map.groupBy(model.dependencies, (found) => found.provider);
const findingsOf = Map.groupBy(
  model.findings.flatMap((finding) => finding.applications.map((id) => ({ ...finding, id }))),
  (finding) => finding.id,
);
const STATES = { holds: "in order", broken: "not in order", shared: "in one wave", dropped: "dropped" };
const FLEET_LEGEND = {
  error: "as written, a first sync fails or hangs",
  unseen: "not rendered, so not checked",
  moved: "cmp fleet order changes its wave or step",
};
// With more than this, arrows hide the boxes. They then appear only for the chosen Application.
const MOST_ARROWS = 30;
const BOXES_PER_COLUMN = 12;
const MOST_COLUMNS = 6;

const listed = (groups, id) => groups.get(id) ?? [];
const distinct = (values) => [...new Set(values)];

// `cmp fleet order` mends a broken dependency, and cannot mend a dropped one.
function arrowsOf(found, isOrdered) {
  const isDropped = found.state === "dropped";
  if (isDropped && !found.is_required) return [];
  const isBroken = isDropped || (found.state === "broken" && !isOrdered);
  return [[boxIds.get(found.provider), boxIds.get(found.consumer), isBroken ? "broken" : ""]];
}

function marksOf(app) {
  // Between two Applications, it is the consumer that fails.
  const severities = listed(findingsOf, app.id)
    .filter((finding) => finding.provider !== app.id)
    .map((finding) => finding.severity);
  return [
    ...["error", "warning"].filter((severity) => severities.includes(severity)).slice(0, 1),
    ...(app.sight === "seen" ? [] : [app.sight.replace("-", " ")]),
    ...(app.is_moved ? ["moved"] : []),
  ];
}

function applicationBox(app) {
  const needs = distinct(listed(needsOf, app.id).map((found) => found.provider)).length;
  const users = distinct(listed(usersOf, app.id).map((found) => found.consumer)).length;
  const facts = [needs && `needs ${needs}`, users && `needed by ${users}`].filter(Boolean);
  const names = marksOf(app);
  const box = itemButton(app.id, "box", [make("span", "", app.id), make("small", "facts", facts.map((fact) => make("i", "", fact)), marks(names))]);
  box.id = boxIds.get(app.id);
  box.classList.add(...names.map((name) => name.replace(" ", "-")));
  return box;
}

function clusterRows(stageOf) {
  const stages = distinct(model.applications.map(stageOf)).sort((a, b) => a - b);
  // Those that others need come first.
  const sorted = model.applications.toSorted(
    (a, b) => usersOf.has(b.id) - usersOf.has(a.id) || a.id.localeCompare(b.id, "en", { numeric: true }));
  const clusters = [...Map.groupBy(sorted, (app) => app.cluster)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([cluster, apps]) => [cluster, Map.groupBy(apps, stageOf)]);
  const room = Math.max(1, MOST_COLUMNS - stages.length + 1);
  const columnsOf = (stage) => {
    const most = Math.max(...clusters.map(([, staged]) => listed(staged, stage).length));
    return Math.min(room, Math.ceil(most / BOXES_PER_COLUMN));
  };
  function laneOf(stage, apps) {
    const note = make("p", "note", counted(apps.length, "Application"));
    const lane = make("section", "lane", make("h2", "", `Stage ${stage}`), note, make("div", "boxes", apps.map(applicationBox)));
    lane.style.setProperty("--columns", columnsOf(stage));
    return lane;
  }
  return clusters.map(([cluster, staged]) => {
    const row = make("div", "row", stages.map((stage) => laneOf(stage, listed(staged, stage))));
    return make("section", "cluster", make("h2", "", `Cluster ${cluster}`), row);
  });
}

function dependencyParagraph(found, other) {
  const state = [STATES[found.state], found.dropped_because].filter(Boolean).join(": ");
  const claim = make("small", "", `${found.link.consumer} needs ${found.link.prerequisite}`);
  return make("p", found.state === "broken" ? "error" : "", link(other), " ", make("b", "", state), claim, evidence(found.link));
}

function findingParagraph(finding) {
  const notes = [`${finding.file}:${finding.line}`, `remedy: ${finding.remedy}`].map((text) => make("small", "", text));
  return make("p", finding.severity, make("b", "", finding.code), ` ${finding.message}`, notes);
}

function placeOf(app) {
  if (app.parent === null) return ["a root"];
  if (applications.has(app.parent)) return [`wave ${app.wave} of `, link(app.parent)];
  const set = model.application_sets.find((found) => found.id === app.parent);
  return [`from the set ${set.name}, `, ...placeOf(set)];
}

function applicationDetails(id) {
  const app = applications.get(id);
  const open = action("control", `Open its ${counted(app.objects, "resource")}`, () => go({ app: id }));
  const unmet = model.unmet.filter((found) => found.consumer === id);
  return [
    make("h2", "", id),
    make("small", "", `${app.file}:${app.line}`),
    make("p", "", `Stage ${app.stage}, `, placeOf(app), marks(marksOf(app))),
    ...(app.stage !== app.planned_stage ? [make("p", "", `After cmp fleet order, it is in stage ${app.planned_stage}.`)] : []),
    ...(drawings.has(id) ? [make("p", "", open)] : []),
    ...section("Not seen", app.blind_spots.map((spot) => make("p", "", spot.reason, make("small", "", spot.remedy)))),
    ...section("Findings", listed(findingsOf, id).map(findingParagraph)),
    ...section("Needs", listed(needsOf, id).map((found) => dependencyParagraph(found, found.provider))),
    ...section("Needed by", listed(usersOf, id).map((found) => dependencyParagraph(found, found.consumer))),
    ...section("Provided by no Application", unmet.map((found) => make("p", "", found.what, evidence(found.link)))),
  ];
}

// A set has no box, so one that was not wholly expanded is named above the clusters.
function unseenSets() {
  const spots = model.application_sets.flatMap((set) => set.blind_spots.map((spot) => [set.id, spot]));
  const lines = spots.map(([id, spot]) => make("p", "", `${id}: ${spot.reason}`, make("small", "", spot.remedy)));
  const title = `${counted(distinct(spots.map(([id]) => id)).length, "ApplicationSet")} may give more Applications than are shown`;
  return spots.length ? [make("details", "sets", make("summary", "", title), lines)] : [];
}

function orderSwitch(isOrdered) {
  return [["As written", false], ["After cmp fleet order", true]].map(([label, value]) => {
    const button = action("control", label, () => go(value ? { ordered: "" } : {}));
    button.setAttribute("aria-pressed", value === isOrdered);
    return button;
  });
}

function fleetView(isOrdered) {
  const arrowsFor = (dependencies) => dependencies.flatMap((found) => arrowsOf(found, isOrdered));
  const arrows = arrowsFor(model.dependencies);
  return {
    title: model.name,
    hidesOthers: applications.size > BOXES_PER_COLUMN,
    totals: model.summary,
    legend: [...legendOf(FLEET_LEGEND), make("span", "", "Choose an Application to see what it needs.")],
    controls: model.applications.some((app) => app.is_moved || app.stage !== app.planned_stage) ? orderSwitch(isOrdered) : [],
    rows: [...unseenSets(), ...clusterRows((app) => (isOrdered ? app.planned_stage : app.stage))],
    arrows: distinct(arrows.map(String)).length > MOST_ARROWS ? [] : arrows,
    arrowsOf: (id) => arrowsFor([...listed(needsOf, id), ...listed(usersOf, id)]),
    words: (id) => `${id} ${marksOf(applications.get(id)).join(" ")} ${applications.get(id).destination_namespace}`,
    details: applicationDetails,
  };
}

async function unpacked(drawing) {
  const bytes = Uint8Array.from(atob(drawing), (character) => character.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

// The address says what is shown, so that Back and bookmarks work.
const go = (place) => (location.hash = new URLSearchParams(place));
let opened = null;

async function route() {
  const place = new URLSearchParams(location.hash.slice(1));
  const id = place.get("app");
  if (drawings.has(id)) {
    const back = action("control", `← ${model.name}`, () => go({}));
    show(appView(await unpacked(drawings.get(id)), `${id}, with the plugin's waves`, [back]));
    opened = id;
  } else {
    show(fleetView(place.has("ordered")));
    if (opened !== null) choose(opened);
    opened = null;
  }
}

window.addEventListener("hashchange", route);
route();
