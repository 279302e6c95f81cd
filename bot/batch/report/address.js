// The view lives in the address after "#", so that reload, Back and a shared link all show the same thing.

const FILTERS = ["q", "state", "category", "platform", "diagnosis"];
// Which rows are unfolded, and how many of each list are shown. They belong to one view, and make no history.
const UNFOLDED = "open";
const LENGTH = "rows";

const address = () => new URLSearchParams(location.hash.slice(1));

function withChanges(parameters, changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value) parameters.set(name, value);
    else parameters.delete(name);
  }
  return `#${parameters}`;
}

/** The address of another view of the same filters, or of other filters on the same view. */
function addressOf(changes) {
  const kept = [...FILTERS, ...("view" in changes ? [] : ["view", "of", "singles"])];
  return withChanges(new URLSearchParams([...address()].filter(([name]) => kept.includes(name))), changes);
}

const amendAddress = (changes) => history.replaceState(null, "", withChanges(address(), changes));
const unfolded = () => new Set(address().get(UNFOLDED)?.split(" "));

function noteUnfolded(key, isOpen) {
  const keys = unfolded();
  if (keys.has(key) === isOpen) return;
  keys[isOpen ? "add" : "delete"](key);
  amendAddress({ [UNFOLDED]: [...keys].join(" ") });
}

/** Draw `size` items, and more on request, so that the page's size does not follow the backlog's. */
function paged(items, size, draw, key = LENGTH) {
  const rows = html("div", {});
  function extend(length) {
    const drawn = rows.childElementCount;
    const added = items.slice(drawn, length).map((item, place) => draw(item, drawn + place));
    rows.append(...added);
    more.textContent = `Show more (${count(items.length - rows.childElementCount)} left)`;
    more.hidden = rows.childElementCount === items.length;
    return added;
  }
  const more = button("", () => {
    const [first] = extend(rows.childElementCount + size);
    amendAddress({ [key]: rows.childElementCount });
    first.querySelector("summary, input, a, button")?.focus();
  }, { class: "more" });
  extend(Math.max(size, Number(address().get(key)) || 0));
  return html("div", {}, rows, more);
}
