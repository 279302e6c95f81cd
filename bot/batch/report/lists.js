// Rows for issues and clusters. Whatever a row says of a fix comes from that issue alone.

function issueLink(issue) {
  const name = !data.logs && [html("span", { class: "name" }, issue.name ?? `#${issue.number}`), " "];
  return webLink(issue.url, name, html("bdi", {}, issue.title ?? "(no title)"));
}

function twinNote(lead, twin, kind) {
  return html(
    "p",
    { class: `remark ${kind}` },
    html("b", {}, `${lead} `),
    issueLink(twin),
    `, which ${twin.ending}${twin.before ? ", before this was opened" : ""}. `,
    twin.before && twin.isFixed && html("b", { class: "hot" }, "If this build has that fix, the failure is back. "),
    twin.answerUrl && [webLink(twin.answerUrl, "Read the answer"), ". "],
    muted(`It has ${twin.why}.`),
  );
}

function waitNote({ question, label, since, url }) {
  let words = [html("b", {}, "Details are missing"), ", and the proposed comment asks for them."];
  if (label) words = [html("b", {}, "Labelled "), chip(label), since ? ` with no reply since ${since}.` : " with no reply."];
  if (question) words = [html("b", {}, webLink(url, "Asked"), since && ` on ${since}`, ", with no reply: "), html("q", {}, html("bdi", {}, question))];
  return html("p", { class: "remark waits" }, words);
}

const isSolved = (issue) => ["fixed", "answered"].includes(issue.endingKind);

function notes(issue) {
  const isNamed = [issue.fixedIn, issue.repeats].some((twin) => twin?.number === issue.answeredIn?.number);
  return [
    issue.fixedIn && twinNote("Same failure as", issue.fixedIn, "settled"),
    issue.release && html("p", { class: "remark settled" }, html("b", {}, "A release fixes this bug"), ", and the fix names it."),
    issue.repeats && twinNote("Repeats", issue.repeats, "repeats"),
    issue.answeredIn && !isNamed && twinNote("Same failure as", issue.answeredIn, "settled"),
    issue.ending && issue.ending !== "was closed" && html("p", { class: `remark ${isSolved(issue) ? "settled" : ""}` }, `It ${issue.ending}. `, issue.answerUrl && webLink(issue.answerUrl, "Read the answer")),
    issue.waits && waitNote(issue.waits),
  ];
}

/** The labels and the comment that ticking would write. */
function proposal(issue) {
  const node = html("span", { class: "chips proposal" });
  if (issue.skipped) return fill(node, {}, [html("small", { class: "muted" }, `Left alone, because ${issue.skipped}`)]);
  if (!issue.fingerprint) return fill(node, {}, issue.labels.map((name) => chip(name)));
  return followingMarks(node, () => {
    const writes = [commentFor(issue).trim() && chip("comment", "note"), labelsFor(issue).map((name) => chip(name))];
    replace(node, hasWrites(issue) ? [html("small", { class: "muted" }, "Adds"), writes] : html("small", { class: "muted" }, "Nothing to add"));
  });
}

function issueBody(issue) {
  // Where the comment is shown, it holds the fix.
  const fix = (!issue.comment || issue.silence) && issue.fix?.html;
  return [
    html(
      "div",
      { class: "evidence" },
      issue.failure ? failureCard(issue.failure, fix) : html("p", { class: "muted" }, "No failure was found in its text."),
      issue.reason && !issue.comment && html("p", { class: "muted" }, `Nothing is worth posting, because ${issue.reason}.`),
    ),
    issue.fingerprint && editor(issue),
  ];
}

function siblingsLink({ cluster, id }) {
  const others = cluster.members.filter((each) => each.id !== id);
  const closed = others.filter((each) => !each.open).length;
  const solved = others.filter(isSolved).length;
  const parts = [`${count(others.length)} more with this error`, closed && `${count(closed)} closed`, solved && `${count(solved)} fixed or answered`];
  const text = parts.filter(Boolean).join(", ");
  return others.length > 0 && html("a", { href: addressOf({ view: "cluster", of: id }) }, text);
}

function issueRow(issue, inCluster = false) {
  const body = html("div", { class: "issue-body" });
  function unfold(isOpen) {
    if (isOpen && !body.firstChild) replace(body, issueBody(issue));
    body.hidden = !isOpen;
    toggle.setAttribute("aria-expanded", isOpen);
  }
  const what = issue.fix ? "Show the fix" : issue.comment && !issue.silence ? "Show the comment" : "Show details";
  const toggle = button(what, () => {
    unfold(body.hidden);
    noteUnfolded(issue.id, !body.hidden);
  }, { class: "link", "aria-label": `${what} of ${data.logs ? issue.title : issue.name}` });
  unfold(unfolded().has(issue.id));
  const facts = [issue.day, issue.systems[0], issue.gpu].filter(Boolean).join(" · ");
  return html(
    "article",
    { class: "issue" },
    issue.fingerprint ? tickBox(issue) : html("span", { class: "tick" }),
    html(
      "div",
      { class: "what" },
      html("p", { class: "title" }, issueLink(issue), !issue.open && [" ", chip("closed")], hasAnswer(issue) && [" ", chip("has an answer", "good")]),
      issue.error && html("code", { class: "error" }, issue.error),
      notes(issue),
      html("p", { class: "actions" }, (issue.failure || issue.fingerprint) && toggle, !inCluster && issue.cluster && siblingsLink(issue), muted(facts)),
    ),
    proposal(issue),
    body,
  );
}

const issueList = (some) => paged(some, 50, (issue) => issueRow(issue));

function platformChips(members, limit) {
  const counts = tally(members.flatMap((issue) => [issue.systems[0], issue.gpu]));
  const chips = counts.slice(0, limit).map(([name, number]) => chip(number > 1 ? `${name} ×${number}` : name));
  return counts.length > limit ? [...chips, html("small", { class: "muted" }, `+${counts.length - limit}`)] : chips;
}

/** The value that all of them have, if there is one. */
const shared = (members, valueOf) => (members.every((each) => valueOf(each) === valueOf(members[0])) ? valueOf(members[0]) : null);

function clusterSubtitle(members) {
  const title = shared(members, (issue) => issue.failure.title);
  const signatures = tally(members.map((issue) => issue.signature ?? "no signature"));
  const mix = signatures.map(([name, number]) => (signatures.length > 1 ? `${name} ×${number}` : name)).join(", ");
  return [tally(members.map((issue) => issue.category)).map(([name]) => name).join(", "), " · ", title ? titled(title) : mix];
}

function answerChip(cluster, members) {
  const answered = members.filter(hasAnswer).length;
  if (cluster.solvedIn) return chip(`draft with fix from #${cluster.solvedIn[0]}`, "note");
  if (answered === members.length) return chip(answered > 1 ? "answer for all" : "has an answer", "good");
  if (answered) return chip(`answer for ${count(answered)} of ${count(members.length)}`, "good");
  if (cluster.draft) return chip("draft signature", "note");
  return chip(cluster.generic ? "generic error" : "no answer");
}

function draftBlock({ draft, solvedIn }) {
  const text = html("pre", { class: "draft" }, draft);
  const copy = button("Copy", async (node) => {
    getSelection().selectAllChildren(text);
    const copied = navigator.clipboard?.writeText(draft).then(() => true, () => false);
    node.textContent = (await copied) ? "Copied" : "Selected";
  });
  const source = solvedIn && html("p", {}, "Its fix is ", webLink(solvedIn[1], `the answer in #${solvedIn[0]}`), ". Read it before you save it.");
  return html("div", { class: "part" }, html("div", { class: "option" }, html("h3", {}, "Drafted signature"), copy), source, text);
}

function clusterBody({ cluster, members }, id) {
  const inside = new Set(members);
  const groups = {
    open: [data.logs ? "Logs" : "Open", members.filter((issue) => issue.open)],
    closed: ["Closed", members.filter((issue) => !issue.open)],
    outside: ["Outside the filters", cluster.members.filter((issue) => !inside.has(issue))],
  };
  const lists = Object.entries(groups).map(([name, [heading, some]]) => some.length > 0 && [
    html("div", { class: "part option" }, html("h3", {}, `${heading} (${count(some.length)})`), name === "open" && some.length > 1 && tickAll(some)),
    paged(some, 5, (issue) => issueRow(issue, true), `${name}-${id}`),
  ]);
  return html("div", { class: "members" }, cluster.draft && draftBlock(cluster), lists);
}

/** `members` are those of the cluster that the filters let through. */
function clusterRow(entry, place, isUnfolded) {
  const { cluster, members, open } = entry;
  const id = `c${cluster.members.at(-1).id}`;
  const number = (value, unit) => html("span", { class: `number ${unit} ${value ? "" : "muted"}` }, count(value), html("small", {}, ` ${unit}`));
  const summary = html(
    "summary",
    { class: "columns" },
    html("span", { class: "rank muted" }, String(place + 1)),
    html("span", { class: "what" }, html("code", { class: "error" }, cluster.error), html("small", { class: "muted" }, clusterSubtitle(members.length ? members : cluster.members))),
    html("span", { class: "counts" }, number(open, data.logs ? "logs" : "open"), !data.logs && number(members.length - open, "closed")),
    trend(members),
    html("span", { class: "chips" }, platformChips(members, 3)),
    html("span", { class: "answer" }, members.length > 0 && answerChip(cluster, members)),
  );
  const row = html("details", { class: "cluster" }, summary);
  const fillIn = () => row.open && row.childElementCount === 1 && row.append(clusterBody(entry, id));
  row.open = isUnfolded || unfolded().has(id);
  fillIn();
  // The toggle event comes later, and also when the row is drawn unfolded.
  on(summary, "click", () => noteUnfolded(id, !row.open));
  return on(row, "toggle", fillIn);
}

const clusterList = (entries, unfoldFirst) =>
  paged(entries, 25, (entry, place) => clusterRow(entry, place, unfoldFirst && place === 0));
