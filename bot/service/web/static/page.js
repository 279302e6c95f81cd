// Keys and conveniences. Every page also works without them.

const find = (selector) => document.querySelector(selector);
const KEYS_OFF = "buildmedic keys off";

/** Move the focus along the rows of the page's lists. */
function stepThroughRows(step) {
  const rows = [...document.querySelectorAll(".row .name a, summary.row")];
  rows[Math.max(rows.indexOf(document.activeElement) + step, 0)]?.focus();
}

addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("textarea, input:not([type=checkbox])");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || localStorage.getItem(KEYS_OFF)) return;
  const control = find(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  // A key that is held down must not decide on the next draft too.
  if (control) event.repeat || control.click();
  else if (event.key === "j" || event.key === "k") stepThroughRows(event.key === "j" ? 1 : -1);
  else if (event.key === "/") find("[type=search]")?.focus();
  else return;
  event.preventDefault();
});

function setUpEditor(form) {
  const [editor, opener, text] = [find("#editor"), find("#edit"), form.elements.text];
  const fields = [...editor.querySelectorAll("input, textarea")];
  const isTyped = () => "open" in editor.dataset || fields.some((field) => field.value !== field.defaultValue);
  const show = (open) => {
    editor.hidden = !open;
    opener.setAttribute("aria-expanded", open);
  };
  opener.hidden = false;
  show(isTyped());
  opener.addEventListener("click", () => {
    show(true);
    text.focus();
  });
  editor.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) editor.querySelector("[value=save]").click();
    if (event.key === "Escape") {
      // Approving sends what was typed, so that must stay in sight.
      show(isTyped());
      opener.focus();
    }
  });

  let isSent = false;
  form.addEventListener("submit", (event) => (isSent ? event.preventDefault() : (isSent = true)));
  addEventListener("beforeunload", (event) => isTyped() && !isSent && event.preventDefault());
}

function setUpKeySwitch(label) {
  const apply = () => document.body.classList.toggle("no-keys", !label.control.checked);
  label.hidden = false;
  label.control.checked = !localStorage.getItem(KEYS_OFF);
  apply();
  label.control.addEventListener("change", () => {
    localStorage.setItem(KEYS_OFF, label.control.checked ? "" : "yes");
    apply();
  });
}

/** Fetch the result alone, so that the paste stays where it is and a reload sends nothing again. */
function setUpPaste(form) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [button, result] = [form.querySelector("button"), find("#result")];
    Object.assign(button, { disabled: true, textContent: "Diagnosing…" });
    const answer = await fetch(form.action, { method: "POST", body: new FormData(form) }).then(
      async (response) => new DOMParser().parseFromString(await response.text(), "text/html"),
      () => null,
    );
    const problem = answer
      ? (answer.querySelector("#problem")?.textContent ?? "Your session has ended. Log in from another tab, and try again.")
      : "The service did not answer. Try again.";
    const parts = answer?.querySelector("#result")?.children ?? [html("p", { class: "notice bad", role: "alert" }, problem)];
    result.replaceChildren(...parts);
    drawFailures(result);
    Object.assign(button, { disabled: false, textContent: "Diagnose" });
    result.focus({ preventScroll: true });
    if (result.getBoundingClientRect().top > innerHeight / 2) result.scrollIntoView();
  });
}

/** Without HTTPS there is no clipboard, so the text is also selected. */
function setUpCopy(button) {
  const source = document.getElementById(button.dataset.copy);
  button.hidden = false;
  button.addEventListener("click", async () => {
    getSelection().selectAllChildren(source);
    const written = await Promise.allSettled([navigator.clipboard?.writeText(source.textContent) ?? Promise.reject()]);
    button.textContent = written[0].status === "fulfilled" ? "Copied" : "Selected";
  });
}

const setUps = { "#decision": setUpEditor, "#keys": setUpKeySwitch, "#paste": setUpPaste, "[data-copy]": setUpCopy };
for (const [selector, setUp] of Object.entries(setUps)) document.querySelectorAll(selector).forEach(setUp);

// A page that Back brings out of the browser's memory may show a draft that has since been decided.
addEventListener("pageshow", (event) => event.persisted && !find("#paste") && location.reload());
