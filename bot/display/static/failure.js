// Drawing a failure from the JSON of failure.py. Strings only ever become text nodes.

/** Set attributes and append children. Lists are flattened, and false, null and empty children are skipped. */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const chip = (text, kind = "") => html("span", { class: `chip ${kind}` }, text);

/** A signature's title marks code with backticks. */
const titled = (title) => title.split("`").map((part, place) => (place % 2 ? html("code", {}, part) : part));

/** A link to a web address. Any other address gives the bare content. */
const webLink = (url, ...content) =>
  /^https?:\/\//.test(url ?? "") ? html("a", { href: url, rel: "noreferrer" }, content) : html("span", {}, content);

function failureLines({ lines, line = 0 }) {
  const draw = ([number, text]) =>
    html(number === line ? "mark" : "span", { "data-line": number || "" }, html("span", {}, text || " "));
  return html("pre", { class: "log" }, lines.map(draw));
}

function failureFacts(failure) {
  const { tests, more_tests: more, environment, whose, why, signature, confidence = 0 } = failure;
  const owner = { project: "The project's", reporter: "The reporter's setup" }[whose];
  const facts = {
    Whose: owner && [html("b", {}, owner), why && `: ${why.join("; ")}`],
    "Failing tests": tests && [tests.map((name) => html("div", {}, html("code", {}, name))), more && `and ${more} more`],
    Environment: environment && html("span", { class: "chips" }, environment.map((fact) => chip(fact))),
    Signature: [
      signature ? html("code", {}, signature) : "None matches",
      html("span", { class: "muted" }, ` · confidence ${confidence.toFixed(2)}`),
    ],
  };
  const rows = Object.entries(facts).filter(([, value]) => value);
  return html("dl", { class: "facts" }, rows.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]));
}

/** `fixHtml` must come from markdown.py, which lets no raw HTML through. */
function failureCard(failure, fixHtml) {
  const place = failure.line ? `Line ${failure.line.toLocaleString("en")}` : "In the title";
  const fix = fixHtml && Object.assign(html("div", { class: "markdown fix" }), { innerHTML: fixHtml });
  return html(
    "div",
    { class: "failure" },
    html(
      "p",
      { class: "failure-title" },
      failure.title && html("b", {}, titled(failure.title)),
      chip(failure.category),
      html("small", { class: "muted" }, place, failure.source && [" of ", webLink(failure.url, failure.source)]),
    ),
    failureLines(failure),
    failureFacts(failure),
    fix,
  );
}

/** A page that a server wrote holds the JSON in an attribute, around what to show without scripts. */
function drawFailures(root) {
  for (const node of root.querySelectorAll("[data-failure]")) {
    node.replaceChildren(failureCard(JSON.parse(node.dataset.failure)));
  }
}
drawFailures(document);
