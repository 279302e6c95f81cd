// The issues that the reader has ticked, with any edits, and the file that `apply` takes.

// Ticks belong to this very data: after another batch run, the comments may be others than those that were read.
const STORE = `buildmedic ${byId("data").dataset.hash}`;
// How many issues `apply` takes in one run unless it is told otherwise.
const APPLY_LIMIT = 50;
const COLUMNS = ["repository", "number", "title", "state", "labels", "comment", "signature", "confidence", "fingerprint"];

/** By an issue's id: whether it is `ticked`, and the `labels` and `comment` that replace the proposed ones. */
let marks = new Map();

function loadMarks() {
  try {
    marks = new Map(JSON.parse(localStorage.getItem(STORE)));
  } catch {
    // A browser may deny storage to a file. Ticks then last until the page is closed.
  }
}

const labelsFor = (issue) => marks.get(issue.id)?.labels ?? issue.labels;
// `apply` would leave out a comment that it may not post, so none is offered.
const commentFor = (issue) => (issue.silence ? "" : (marks.get(issue.id)?.comment ?? issue.comment?.markdown ?? ""));
const hasWrites = (issue) => Boolean(issue.fingerprint && (labelsFor(issue).length || commentFor(issue).trim()));
const isTicked = (issue) => Boolean(marks.get(issue.id)?.ticked);
const tickedIssues = () => issues.filter(isTicked);
const splitLabels = (text) => [...new Set(text.split(";").map((name) => name.trim()).filter(Boolean))];

function mark(some, changesFor) {
  for (const issue of some) marks.set(issue.id, { ...marks.get(issue.id), ...changesFor(issue) });
  try {
    localStorage.setItem(STORE, JSON.stringify([...marks]));
  } catch {
    // As in loadMarks.
  }
  showMarks();
}

/** Bring the rows and the tray up to date in place, which keeps the focus where it is. */
function showMarks() {
  if (data.logs) return;
  for (const node of document.querySelectorAll("[data-follows-marks]")) node.refresh();
  const ticked = tickedIssues();
  const writing = ticked.filter(hasWrites);
  const labels = writing.reduce((sum, issue) => sum + labelsFor(issue).length, 0);
  const comments = writing.filter((issue) => commentFor(issue).trim()).length;
  const idle = ticked.length - writing.length;
  replace(
    byId("ticked"),
    html("b", {}, `${plural(ticked.length, "issue")} ticked`),
    muted(` ${plural(labels, "label")}, ${plural(comments, "comment")}`, idle > 0 && ` · ${count(idle)} with nothing to write`),
  );
  byId("tray").hidden = !ticked.length;
  byId("save").disabled = !writing.length;
  replace(byId("saved"));
}

function followingMarks(node, refresh) {
  Object.assign(node, { refresh: () => refresh(node) }).refresh();
  return fill(node, { "data-follows-marks": "" }, []);
}

function tickBox(issue) {
  const box = html("input", { type: "checkbox", "aria-label": `Tick ${issue.name}` });
  on(box, "change", () => mark([issue], () => ({ ticked: box.checked })));
  return html("label", { class: "tick" }, followingMarks(box, () => (box.checked = isTicked(issue))));
}

/** One box for a whole list, shown or not yet shown. */
function tickAll(some) {
  const open = some.filter((issue) => issue.fingerprint);
  if (!open.length) return null;
  const box = html("input", { type: "checkbox" });
  on(box, "change", () => mark(open, () => ({ ticked: box.checked })));
  followingMarks(box, () => {
    box.checked = open.every(isTicked);
    box.indeterminate = !box.checked && open.some(isTicked);
  });
  return html("label", { class: "option" }, box, open.length > 1 ? `Tick all ${count(open.length)} open issues` : "Tick the open issue");
}

function labelAll(some) {
  const name = html("input", { list: "labels", "aria-label": "Label to add to all", placeholder: "A label" });
  const form = html("form", { class: "option" }, name, html("button", {}, "Add to all"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    mark(some.filter(isTicked), (issue) => ({ labels: splitLabels([...labelsFor(issue), name.value].join(";")) }));
    name.value = "";
  });
  return form;
}

/** What `apply` would write to an issue, to read and to change. A change ticks the issue. */
function editor(issue) {
  const labels = html("input", { list: "labels" });
  const text = html("textarea", { rows: 14, maxlength: 60000, "aria-label": `Comment on ${issue.name}, in Markdown` });
  const preview = html("div", { class: "markdown comment" });
  // Rendered from Markdown with raw HTML turned off. What the reader types is never rendered.
  preview.innerHTML = issue.comment?.html ?? "";
  const setComment = (comment) => mark([issue], () => ({ comment, ticked: true }));
  on(labels, "input", () => mark([issue], () => ({ labels: splitLabels(labels.value), ticked: true })));
  on(text, "input", () => setComment(text.value));
  const edit = button(issue.comment ? "Edit" : "Write one", () => {
    mark([issue], () => ({ comment: commentFor(issue) }));
    text.setSelectionRange(0, 0);
    text.focus();
  });
  const drop = button("Leave it out", () => {
    mark([issue], () => ({ comment: "" }));
    restore.focus();
  });
  const restore = button("Undo changes", () => {
    mark([issue], () => ({ comment: undefined }));
    edit.focus();
  });
  const comment = issue.silence
    ? html("p", { class: "muted" }, `No comment can be posted, because ${issue.silence}.`)
    : [html("div", { class: "option" }, html("b", {}, "Comment"), edit, drop, restore), preview, text];
  const form = html("div", { class: "editor" }, comment, html("label", {}, html("span", {}, html("b", {}, "Labels"), muted(", separated by semicolons")), labels));
  return followingMarks(form, () => {
    const isEdited = marks.get(issue.id)?.comment !== undefined;
    if (labels !== document.activeElement) labels.value = labelsFor(issue).join(data.file.separator);
    if (text.value !== commentFor(issue)) text.value = commentFor(issue);
    [text.hidden, restore.hidden, edit.hidden] = [!isEdited, !isEdited, isEdited];
    [preview.hidden, drop.hidden] = [isEdited || !issue.comment, !commentFor(issue)];
  });
}

function decisionsFile(chosen) {
  const formula = new RegExp(data.file.formula, "g");
  const cell = (value) => `"${String(value ?? "").replace(formula, "'").replaceAll('"', '""')}"`;
  const rows = chosen.map((issue) => {
    const writes = { labels: labelsFor(issue).join(data.file.separator), comment: commentFor(issue).trim() };
    const row = { ...issue, ...writes, state: "open", confidence: issue.failure?.confidence };
    return COLUMNS.map((name) => cell(row[name]));
  });
  // Without the byte order mark, Excel misreads UTF-8.
  return new Blob(["\ufeff", ...[COLUMNS, ...rows].map((cells) => `${cells.join(",")}\r\n`)], { type: "text/csv" });
}

function save() {
  const chosen = tickedIssues().filter(hasWrites);
  const href = URL.createObjectURL(decisionsFile(chosen));
  html("a", { href, download: data.file.name }).click();
  const repositories = new Set(chosen.map((issue) => issue.repository));
  const command = [
    `buildmedic apply ${data.file.name}`,
    chosen.some((issue) => commentFor(issue).trim()) && "--comments",
    chosen.length > APPLY_LIMIT && `--limit ${chosen.length}`,
    (repositories.size > 1 || repositories.has("")) && "--repository OWNER/REPO",
  ];
  replace(
    byId("saved"),
    html("p", {}, `Move the downloaded ${data.file.name} into this report's folder, and run this there. It asks before it writes.`),
    html("pre", {}, command.filter(Boolean).join(" ")),
  );
}
