// The data, and the small pieces that the page is built from. Strings only ever become text nodes.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const noun = data.logs ? "log" : "issue";
const numbers = new Intl.NumberFormat("en");
const count = (number) => numbers.format(number);
const plural = (number, word) => `${count(number)} ${word}${number === 1 ? "" : "s"}`;
const percent = (part, whole) => (whole ? `${Math.round((100 * part) / whole)}%` : "–");
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const muted = (...content) => html("span", { class: "muted" }, content);
const empty = (...content) => html("p", { class: "empty muted" }, content);
const replace = (node, ...children) => node.replaceChildren(...children.flat(Infinity).filter(Boolean));

function on(node, event, action) {
  node.addEventListener(event, () => action(node));
  return node;
}
const button = (text, action, attributes = {}) => on(html("button", { type: "button", ...attributes }, text), "click", action);

/** Return [value, count] pairs, commonest first. */
function tally(values) {
  const counts = new Map();
  for (const value of values) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** The first and last time among issues; Infinity and -Infinity if none has a date. */
function timeSpan(some) {
  const times = some.map((issue) => issue.time).filter(Number.isFinite);
  return [times.reduce((a, b) => Math.min(a, b), Infinity), times.reduce((a, b) => Math.max(a, b), -Infinity)];
}
const isoDay = (time) => new Date(time).toISOString().slice(0, 10);

for (const cluster of data.clusters) cluster.members = [];
// Newest first, which every list inherits.
for (const issue of data.issues) issue.time = Date.parse(issue.day);
data.issues.reverse().sort((a, b) => (b.time || 0) - (a.time || 0));
for (const issue of data.issues) {
  issue.repository = data.repositories[issue.repository ?? 0];
  issue.name = `${data.repositories.length > 1 ? issue.repository : ""}#${issue.number}`;
  issue.id = issue.name.replace(/^#/, "");
  issue.labels ??= [];
  issue.systems ??= [];
  issue.category = issue.failure?.category;
  issue.signature = issue.failure?.signature;
  issue.error = issue.failure?.lines.find(([number]) => number === (issue.failure.line ?? 0))?.[1];
  // These are places counted from 1.
  issue.fix = data.texts[issue.fix - 1];
  issue.comment = data.texts[issue.comment - 1];
  issue.cluster = data.clusters[issue.cluster - 1];
  issue.cluster?.members.push(issue);
}
// The others are closed issues that `batch` was told to leave out, which appear only in clusters.
const issues = data.issues.filter((issue) => !issue.history);
const issuesById = new Map(data.issues.map((issue) => [issue.id, issue]));

/** Its comment would hold a fix, or an issue with its failure was fixed or answered. */
const hasAnswer = (issue) => Boolean(issue.fix || issue.answeredIn);
