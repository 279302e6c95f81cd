// Which issues the search and the filters let through.

const DIAGNOSES = {
  "": () => true,
  failed: (issue) => issue.failure,
  answered: hasAnswer,
  matched: (issue) => issue.signature,
  unmatched: (issue) => issue.failure && !issue.signature,
  project: (issue) => issue.failure?.whose === "project",
  reporter: (issue) => issue.failure?.whose === "reporter",
  none: (issue) => !issue.failure,
};
// A shorter error could be found inside any pasted line.
const MIN_ERROR_CHARS = 16;
const MIN_PASTED_WORDS = 3;
const CLOSE_SHARE = 0.7;

/** Case, spacing and the style of quotation marks change as text is copied. */
const plain = (text) => text.toLowerCase().replace(/[“”„]/g, '"').replace(/[‘’`]/g, "'").replace(/\s+/g, " ").trim();
const wordsOf = (text) => new Set(text.match(/[\p{L}_][\p{L}\d_]+/gu));

function searchable(issue) {
  if (!issue.text) {
    const { title, tests, environment } = issue.failure ?? {};
    const parts = [issue.name, issue.title, issue.error, issue.cluster?.error, issue.signature, issue.category, title];
    issue.text = [parts, tests, environment, issue.systems, issue.gpu, issue.labels].flat().filter(Boolean).map(plain).join("\n");
    issue.plainError = plain(issue.error ?? "");
    // What stands between the parts that we shortened or masked.
    const pieces = issue.plainError.split(/…|\[redacted\]\S*|~(?=[/\\])/).map((piece) => piece.trim());
    issue.errorPieces = pieces.join("").length >= MIN_ERROR_CHARS ? pieces : null;
  }
  return issue;
}

/** Every word and quoted phrase must be there. A pasted line also finds the error that it holds. */
function exactSearch(query) {
  if (/^#\d+$/.test(query)) return (issue) => `#${issue.number}` === query;
  const terms = [...query.matchAll(/(?<!\S)"([^"]+)(?:"(?!\S)|$)|\S+/g)].map(([word, phrase]) => phrase?.trim() ?? word);
  return (issue) => {
    const { text, errorPieces } = searchable(issue);
    return terms.every((term) => text.includes(term)) || errorPieces?.every((piece) => query.includes(piece));
  };
}

/** A line as it was posted may differ from ours, which is redacted and shortened, in a few of its words. */
function closeSearch(query) {
  const wanted = wordsOf(query);
  return (issue) => {
    const own = (issue.errorWords ??= [...wordsOf(searchable(issue).plainError)]);
    const shared = own.filter((word) => wanted.has(word)).length;
    return shared >= MIN_PASTED_WORDS && shared >= CLOSE_SHARE * own.length;
  };
}

/** Return the issues that pass, and whether the search had to settle for close errors. */
function matching({ q, state, category, platform, diagnosis }) {
  const filtered = data.issues.filter(
    (issue) =>
      (!state || Boolean(issue.open) === (state === "open")) &&
      (!category || issue.category === category) &&
      (!platform || issue.gpu === platform || issue.systems.includes(platform)) &&
      DIAGNOSES[diagnosis](issue),
  );
  const query = plain(q);
  if (!query) return { passing: filtered };
  const passing = filtered.filter(exactSearch(query));
  // Quotation marks around the whole search ask for exactly that.
  if (passing.length || /^".*"$/.test(query)) return { passing };
  const close = filtered.filter(closeSearch(query));
  return { passing: close, isLoose: close.length > 0 };
}
