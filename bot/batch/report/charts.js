// The two charts, and each cluster's trend.

const DAY = 86400000;
// Colours follow the whole backlog, so that a category keeps its own while filters change.
const categories = tally(data.issues.map((issue) => issue.category)).map(([name]) => name);
const colourOf = (category) => `s${categories.indexOf(category)}`;

/** Calendar periods that cover the span in at most 48 bars: how many, which one a time is in, and their names. */
function periods(first, last) {
  const month = (time) => new Date(time).getUTCFullYear() * 12 + new Date(time).getUTCMonth();
  const units = [
    ["day", (time) => Math.floor(time / DAY), (index) => isoDay(index * DAY)],
    ["week", (time) => Math.floor((time / DAY + 3) / 7), (index) => isoDay((index * 7 - 3) * DAY)],
    ["month", month, (index) => `${Math.floor(index / 12)}-${String((index % 12) + 1).padStart(2, "0")}`],
    ["quarter", (time) => Math.floor(month(time) / 3), (index) => `${Math.floor(index / 4)} Q${(index % 4) + 1}`],
    ["year", (time) => Math.floor(month(time) / 12), String],
  ];
  const [unit, index, name] = units.find(([, each]) => each(last) - each(first) < 48) ?? units.at(-1);
  const start = index(first);
  return { unit, length: index(last) - start + 1, of: (time) => index(time) - start, name: (at) => name(start + at) };
}

const total = (counts) => counts.reduce((sum, [, value]) => sum + value, 0);
const key = (kind, ...content) => html("span", {}, html("i", { class: kind }), content);

/** Stacked bars. Pointing at one, or moving to it with the arrow keys, puts its values in the legend. */
function timelineChart(failures, width) {
  const dated = failures.filter((issue) => issue.day);
  if (!dated.length) return empty(failures.length ? "The source gives no dates." : "No failures to chart.");
  const scale = periods(...timeSpan(issues));
  const grouped = Array.from({ length: scale.length }, () => []);
  for (const issue of dated) grouped[scale.of(issue.time)].push(issue.category);
  const inOrder = (names) => tally(names).sort(([a], [b]) => categories.indexOf(a) - categories.indexOf(b));
  const [bars, overall] = [grouped.map(inOrder), inOrder(grouped.flat())];
  const highest = Math.max(...bars.map(total));
  const power = 10 ** Math.max(0, Math.floor(Math.log10(highest / 4)));
  const step = [1, 2, 5, 10].map((each) => each * power).find((each) => each * 4 >= highest);
  const [left, top, bottom] = [40, 8, 168];
  const unitHeight = (bottom - top) / (Math.ceil(highest / step) * step);
  const slot = (width - left) / bars.length;
  const barWidth = Math.min(48, slot * 0.8);
  const cursor = svg("rect", { y: 0, width: slot, height: bottom, class: "cursor" });
  const chart = svg("svg", { width, height: 190, "aria-hidden": true }, cursor);
  for (let value = 0; value < highest + step; value += step) {
    const y = bottom - value * unitHeight;
    chart.append(svg("line", { x1: left, x2: width, y1: y, y2: y, class: "rule" }));
    chart.append(svg("text", { x: left - 6, y: y + 4, "text-anchor": "end" }, count(value)));
  }
  bars.forEach((bar, at) => {
    const middle = left + (at + 0.5) * slot;
    let y = bottom;
    for (const [category, value] of bar) {
      y -= value * unitHeight;
      chart.append(svg("rect", { x: middle - barWidth / 2, y, width: barWidth, height: value * unitHeight, class: colourOf(category) }));
    }
    if (at % Math.ceil(85 / slot) === 0 && middle < width - 30) {
      chart.append(svg("text", { x: middle, y: bottom + 16, "text-anchor": "middle" }, scale.name(at)));
    }
  });

  const range = { role: "slider", tabindex: 0, "aria-valuemin": 0, "aria-valuemax": bars.length - 1 };
  const slider = html("div", { ...range, "aria-label": `Failures in each ${scale.unit}` }, chart);
  const [readout, legend] = [html("p", { class: "readout" }), html("p", { class: "legend" })];
  let chosen = bars.length - 1;
  function show(at) {
    const isAll = at === null;
    chosen = Math.min(Math.max(at ?? chosen, 0), bars.length - 1);
    const values = new Map(isAll ? overall : bars[chosen]);
    const spoken = bars[chosen].map(([category, value]) => `${value} ${category}`).join(", ") || "none";
    fill(slider, { "aria-valuenow": chosen, "aria-valuetext": `${scale.name(chosen)}: ${spoken}` }, []);
    fill(cursor, { x: left + chosen * slot, visibility: isAll ? "hidden" : "visible" }, []);
    replace(
      readout,
      html("b", {}, `${isAll ? "In all" : scale.name(chosen)}: ${plural(total([...values]), "failure")}`),
      isAll && muted(` · tap a ${scale.unit}, or use the arrow keys`),
    );
    replace(legend, overall.map(([name]) => key(colourOf(name), `${name} `, html("b", {}, count(values.get(name) ?? 0)))));
  }
  const point = (event) => show(Math.floor((event.clientX - chart.getBoundingClientRect().left - left) / slot));
  slider.addEventListener("pointermove", point);
  slider.addEventListener("pointerdown", point);
  slider.addEventListener("keydown", (event) => {
    const next = { ArrowLeft: chosen - 1, ArrowDown: chosen - 1, ArrowRight: chosen + 1, ArrowUp: chosen + 1, Home: 0, End: Infinity };
    if (!(event.key in next) || event.altKey) return;
    event.preventDefault();
    show(next[event.key]);
  });
  on(slider, "focus", () => show(chosen));
  on(slider, "blur", () => show(null));
  on(slider, "mouseleave", () => slider === document.activeElement || show(null));
  show(null);
  return [slider, readout, legend];
}

function coverageChart(failures) {
  if (!failures.length) return empty("No failures to chart.");
  const totals = tally(failures.map((issue) => issue.category));
  const matched = new Map(tally(failures.map((issue) => issue.signature && issue.category)));
  const share = (value) => `${(100 * value) / totals[0][1]}%`;
  const cells = totals.map(([name, all]) => [
    html("span", {}, name),
    svg(
      "svg",
      { width: "100%", height: 12, "aria-hidden": true },
      svg("rect", { width: share(all), height: 12, class: "unmatched" }),
      svg("rect", { width: share(matched.get(name) ?? 0), height: 12, class: "matched" }),
    ),
    html("span", { class: "number muted" }, `${count(matched.get(name) ?? 0)} of ${count(all)}`),
  ]);
  const legend = html("p", { class: "legend" }, key("matched", "a signature matches"), key("unmatched", "no signature"));
  return [html("div", { class: "coverage" }, cells), legend];
}

const [historyStart, historyEnd] = timeSpan(data.issues);

/** A sparkline over the whole history, and a word that compares its last eighth with the eighth before. */
function trend(members) {
  const dated = members.filter((issue) => issue.day);
  if (!dated.length) return html("span", { class: "trend muted" }, "no dates");
  const bins = Array(24).fill(0);
  for (const { time } of dated) bins[23 - Math.floor((24 * (historyEnd - time)) / (historyEnd - historyStart + 1))]++;
  const [before, recent] = [18, 21].map((start) => bins[start] + bins[start + 1] + bins[start + 2]);
  let word = recent > before ? "rising" : recent < before ? "falling" : "steady";
  if (recent === dated.length) word = "new";
  else if (!recent) word = `last ${isoDay(timeSpan(dated)[1]).slice(0, 7)}`;
  else if (recent === 1 && !before) word = "back again";
  const tallest = Math.max(3, ...bins);
  const bars = bins.map((value, at) => {
    const height = value ? Math.max(4, (20 * value) / tallest) : 1;
    return svg("rect", { x: at * 4, y: 20 - height, width: 3, height, class: value ? "spark" : "unmatched" });
  });
  return html(
    "span",
    { class: "trend" },
    svg("svg", { width: 96, height: 20, "aria-hidden": true }, bars),
    html("small", { class: word === "rising" || word === "new" ? "hot" : "muted" }, word),
  );
}
