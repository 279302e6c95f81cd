// The views, and drawing the one that the address names.

const reportName = document.title;
const clusterExplanation = `Failures that share an error, ranked by ${data.logs ? "logs" : "open issues"}. Paths are shortened, and N stands for a number, version or address.`;
const longestFirst = (a, b) => (a.waits.since ?? a.day ?? "").localeCompare(b.waits.since ?? b.day ?? "");
const settledFirst = (a, b) => Boolean(a.fixedIn?.before) - Boolean(b.fixedIn?.before);
const readyFirst = (a, b) => Boolean(b.cluster.solvedIn) - Boolean(a.cluster.solvedIn) || b.members.length - a.members.length;
// `rows` picks a view's rows from what the filters let through. A view with a `card` is a list of decisions.
const VIEWS = new Map(Object.entries({
  "": { name: "Overview", heading: "Recurring failures", explanation: clusterExplanation, rows: (found) => found.ranked, ofClusters: true },
  repeats: {
    name: "Repeats",
    card: "Open, with the failure of an earlier issue",
    explanation: "Open issues with the same failure as an earlier one. They may be duplicates.",
    rows: (found) => found.shown.filter((issue) => issue.repeats),
  },
  fixed: {
    name: "Fixed elsewhere",
    card: "Open, and perhaps ready to close",
    explanation: "Open issues whose failure a release or another issue has fixed, or which share it with an issue that has since been closed.",
    needsComments: true,
    rows: (found) => found.shown.filter((issue) => issue.fixedIn || issue.release).sort(settledFirst),
  },
  waiting: {
    name: "Waiting for information",
    card: "Open, and lacking details from the reporter",
    explanation: "Open issues whose reporter has not answered a request, or has yet to be asked. The longest wait comes first.",
    needsComments: true,
    rows: (found) => found.shown.filter((issue) => issue.waits).sort(longestFirst),
  },
  answered: {
    name: "Has an answer",
    card: data.logs ? "With a fix that fits" : "Open, with something worth posting",
    forLogs: true,
    explanation: data.logs
      ? "Logs with a fix that fits them."
      : "Open issues with a fix that is worth posting, or whose failure was fixed or answered in another issue.",
    rows: (found) => found.shown.filter((issue) => issue.open && hasAnswer(issue)),
  },
  clusters: { name: "Recurring failures", explanation: clusterExplanation, rows: (found) => found.ranked, ofClusters: true },
  drafts: {
    name: "Signatures to write",
    explanation: "The commonest failures that no signature matches, those with an answer first. Save a draft in .github/buildmedic/, write or check its fix, and run “buildmedic signatures check”.",
    rows: (found) => found.clusters.filter(({ cluster }) => cluster.draft).sort(readyFirst),
    ofClusters: true,
    unfoldsFirst: true,
  },
  issues: { name: `All ${noun}s`, explanation: "Newest first, each with what buildmedic would add to it.", rows: (found) => found.shown },
  ticked: {
    name: "Ticked",
    explanation: "Everything that the saved file will hold, whatever the filters. Unfold an issue to change its comment or labels.",
    rows: tickedIssues,
  },
  cluster: {
    heading: `${data.logs ? "Logs" : "Issues"} with one error`,
    explanation: "They share an error, but may differ in its cause. Each has its own fix.",
    rows(found) {
      const cluster = issuesById.get(address().get("of"))?.cluster;
      return cluster ? [found.clusters.find((each) => each.cluster === cluster) ?? { cluster, members: [], open: 0 }] : [];
    },
    ofClusters: true,
    unfoldsFirst: true,
  },
}).filter(([id, view]) => !data.logs || view.forLogs || !(view.card || id === "ticked")));

/** Everything that the page counts comes from here, so that all of it follows the filters. */
function find(filters) {
  const { passing, isLoose } = matching(filters);
  const grouped = new Map();
  for (const issue of passing.filter((each) => each.cluster)) {
    if (!grouped.has(issue.cluster)) grouped.set(issue.cluster, { cluster: issue.cluster, members: [], open: 0 });
    grouped.get(issue.cluster).members.push(issue);
    if (issue.open) grouped.get(issue.cluster).open++;
  }
  const clusters = [...grouped.values()]
    .filter(({ members }) => members.some((issue) => !issue.history))
    .sort((a, b) => b.open - a.open || b.members.length - a.members.length);
  const recurring = clusters.filter(({ cluster }) => cluster.members.length > 1);
  const shown = passing.filter((issue) => !issue.history);
  const ranked = address().has("singles") || !recurring.length ? clusters : recurring;
  return { shown, failures: shown.filter((issue) => issue.failure), clusters, recurring, ranked, isLoose };
}

function figures({ shown, failures, recurring }) {
  const openNote = (some) => (data.logs ? `of ${count(issues.length)}` : `${count(some.filter((issue) => issue.open).length)} open`);
  const repeats = failures.filter((issue) => issue.cluster?.members.length > 1).length;
  const matched = failures.filter((issue) => issue.signature).length;
  return [
    [data.logs ? "Logs" : "Issues", count(shown.length), openNote(shown)],
    ["Hold a failure", count(failures.length), openNote(failures)],
    ["Recurring errors", count(recurring.length), `in ${plural(repeats, noun)}`],
    ["Signature coverage", percent(matched, failures.length), `${count(matched)} of ${plural(failures.length, "failure")}`],
  ].map(([name, value, note]) =>
    html("div", {}, html("dt", { class: "muted" }, name), html("dd", {}, html("b", {}, value), " ", html("small", { class: "muted" }, note))),
  );
}

const drawTimeline = () => replace(byId("timeline"), timelineChart(found.failures, byId("timeline").clientWidth));

function drawOverview() {
  const cards = [...VIEWS].filter(([, view]) => view.card).map(([id, view]) =>
    html("a", { class: `card decision ${id}`, href: addressOf({ view: id }) }, html("b", {}, count(view.rows(found).length)), " ", html("span", {}, view.name), " ", html("small", { class: "muted" }, view.card)),
  );
  replace(byId("decisions"), cards);
  replace(byId("figures"), figures(found));
  replace(byId("covered"), coverageChart(found.failures));
  drawTimeline();
}

function drawLinks(current) {
  for (const link of byId("views").children) {
    const { view: id } = link.dataset;
    fill(link, { href: addressOf({ view: id }), "aria-current": id === current && "page" }, []);
    if (id) link.lastChild.textContent = count(VIEWS.get(id).rows(found).length);
  }
  byId("review")?.setAttribute("href", addressOf({ view: "ticked" }));
}

function singlesOption() {
  const box = Object.assign(html("input", { type: "checkbox", id: "singles" }), { checked: address().has("singles") });
  on(box, "change", () => {
    go(addressOf({ singles: box.checked && "1" }));
    byId("singles").focus();
  });
  return html("label", { class: "option" }, box, "Include errors seen once");
}

function emptyList(id, isFiltered) {
  if (id === "ticked") return empty("Nothing is ticked yet. Tick open issues in any list, and they gather here.");
  if (!isFiltered) return empty("There are none.");
  const elsewhere = found.shown.length > 0 && html("a", { href: addressOf({ view: "issues" }) }, `See the ${plural(found.shown.length, noun)} that match`);
  return empty("Nothing in this list matches the filters. ", elsewhere);
}

let found, drawnView;

function draw() {
  const parameters = address();
  const id = VIEWS.has(parameters.get("view")) ? parameters.get("view") : "";
  const view = VIEWS.get(id);
  for (const name of FILTERS) {
    const [control, value] = [byId(name), parameters.get(name) ?? ""];
    if (control.value !== value) control.value = value;
    // The address may come from another report, with a choice that this one lacks.
    if (control.selectedIndex < 0) control.value = "";
    control.classList.toggle("set", Boolean(control.value));
  }
  const filters = Object.fromEntries(FILTERS.map((name) => [name, byId(name).value]));
  const isFiltered = Object.values(filters).some(Boolean);
  const chosen = FILTERS.filter((name) => name !== "q" && filters[name]).length;
  found = find(filters);
  const rows = view.rows(found);
  const isRanking = rows === found.ranked;

  document.title = `${view.name ?? view.heading} · ${reportName}`;
  byId("toggle-filters").textContent = chosen ? `Filters (${chosen})` : "Filters";
  byId("clear").hidden = !isFiltered;
  replace(byId("found"), isFiltered && [
    found.isLoose && "Nothing holds exactly that, so these are the closest errors. ",
    html("a", { href: addressOf({ view: "issues" }) }, `${count(found.shown.length)} of ${plural(issues.length, noun)}`),
    found.shown.length === 1 ? " matches." : " match.",
  ]);
  drawLinks(id);
  byId("overview").hidden = Boolean(id);
  if (!id) drawOverview();
  byId("heading").textContent = view.heading ?? view.name;
  byId("explanation").textContent =
    isRanking && rows.length && !found.recurring.length ? "No error recurs here. Each of these was seen once." : view.explanation;
  if (view.needsComments && !data.hasComments) byId("explanation").append(" The source holds no comments, so this list may miss many.");
  replace(
    byId("tools"),
    isRanking && found.recurring.length > 0 && singlesOption(),
    !view.ofClusters && tickAll(rows),
    id === "ticked" && rows.length > 0 && labelAll(rows),
  );
  const list = () => (view.ofClusters ? clusterList(rows, view.unfoldsFirst) : issueList(rows));
  replace(byId("list"), rows.length ? list() : emptyList(id, isFiltered));
  drawnView = id;
}

function go(target, replacing = false) {
  history[replacing ? "replaceState" : "pushState"](null, "", target);
  draw();
}

/** Open another view at its top, with the focus at its list unless that is in the menu. Other links get a new tab. */
function follow(event) {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!link.getAttribute("href").startsWith("#")) {
    link.target = "_blank";
    return;
  }
  event.preventDefault();
  go(link.getAttribute("href"));
  scrollTo(0, 0);
  if (!byId("views").contains(link)) byId("heading").focus();
}

function offer(parent, values) {
  fill(parent, {}, tally(values).map(([name, number]) => html("option", { value: name }, `${name} (${count(number)})`)));
  return parent.childElementCount > 0 && parent;
}

function listenToFilters() {
  // One search is one step of history, however many keys it took.
  let isTyping = false;
  on(byId("q"), "input", ({ value }) => {
    // Someone who searches from the overview wants the issues, which it does not list.
    const view = !drawnView && value.trim() ? { view: "issues" } : {};
    go(addressOf({ q: value, ...view }), isTyping);
    isTyping = true;
  });
  on(byId("q"), "blur", () => (isTyping = false));
  addEventListener("popstate", () => {
    isTyping = false;
    draw();
  });
  for (const name of FILTERS.slice(1)) on(byId(name), "change", ({ value }) => go(addressOf({ [name]: value })));
  on(byId("clear"), "click", () => {
    go(addressOf(Object.fromEntries(FILTERS.map((name) => [name, ""]))));
    byId("q").focus();
  });
  on(byId("toggle-filters"), "click", (node) => node.setAttribute("aria-expanded", node.getAttribute("aria-expanded") === "false"));
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("textarea, select, input:not([type=checkbox])")) return;
    event.preventDefault();
    byId("q").select();
  });
}

/** Tell the browser how much the sticky bars cover, so that it scrolls the focus clear of them. */
function keepFocusInSight() {
  const bars = { scrollPaddingTop: byId("filters"), scrollPaddingBottom: byId("tray") };
  for (const [property, bar] of Object.entries(bars).filter(([, each]) => each)) {
    const measure = () => (document.documentElement.style[property] = `${bar.offsetHeight + 24}px`);
    new ResizeObserver(measure).observe(bar);
  }
}

function start() {
  const [first, last] = timeSpan(issues);
  byId("span").textContent = plural(issues.length, noun) + (first <= last ? `, from ${isoDay(first)} to ${isoDay(last)}` : "");
  offer(byId("category"), issues.map((issue) => issue.category));
  fill(byId("platform"), {}, [
    offer(html("optgroup", { label: "System" }), issues.flatMap((issue) => issue.systems)),
    offer(html("optgroup", { label: "GPU" }), issues.map((issue) => issue.gpu)),
  ]);
  for (const [id, { name }] of [...VIEWS].filter(([, view]) => view.name)) {
    const size = html("span", { class: "count" });
    if (id === "ticked") followingMarks(size, () => (size.textContent = count(tickedIssues().length)));
    byId("views").append(html("a", { "data-view": id }, html("span", {}, name), " ", size));
  }
  if (!data.logs) {
    fill(byId("labels"), {}, data.labels.map((value) => html("option", { value })));
    on(byId("save"), "click", save);
    // Another tab of this report may tick too.
    addEventListener("storage", () => {
      loadMarks();
      showMarks();
    });
    loadMarks();
  }
  listenToFilters();
  keepFocusInSight();
  document.addEventListener("click", follow);
  addEventListener("resize", () => drawnView || byId("timeline").querySelector("svg")?.width.baseVal.value === byId("timeline").clientWidth || drawTimeline());
  draw();
  showMarks();
}

start();
