// The pages work without this. It keeps them current, sends entries as they are made, and adds the keys that a
// phone's number pad lacks. Plain http is no secure context, so it uses nothing that needs one.
"use strict";

const POLL = 1500;
const PATIENCE = 6000;
const DOUBLE_TAP = 500;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const isChoice = (input) => input.type === "radio" || input.type === "checkbox";
const isEdited = (input) => (isChoice(input) ? input.checked !== input.defaultChecked : input.value !== input.defaultValue);
const valuesOf = (part) => JSON.stringify(all("input", part).map((input) => (isChoice(input) ? input.checked : input.value)));
const hasEdits = (part) => all("input", part).some(isEdited);

// Bringing the page up to date

function isInUse(node) {
  if (!node.matches?.(".field")) return false;
  const isTypedIn = node.contains(document.activeElement) && !isChoice(document.activeElement);
  return isTypedIn || hasEdits(node) || node.matches(".bad");
}

// Makes `old` like `fresh`, but for the fields that someone is using. `isSettled` names those that were just sent.
function merge(old, fresh, isSettled) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (isInUse(old) && !isSettled(old)) return;
  const names = new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()]);
  if (!fresh.hasAttribute("open")) names.delete("open");
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  if (old.matches("input") && isEdited(old)) {
    if (isChoice(old)) old.checked = old.defaultChecked;
    else old.value = old.defaultValue;
  }
  mergeChildren(old, fresh, isSettled);
}

// No node that stays is moved, because that would take the focus and the keyboard away.
function mergeChildren(old, fresh, isSettled) {
  const keyOf = (node) => node.nodeName + (node.getAttribute?.("id") ?? "");
  const isHeld = (node) => node.querySelectorAll && [node, ...all(".field", node)].some((each) => isInUse(each) && !isSettled(each));
  const drop = (nodes) => nodes.filter((node) => !isHeld(node)).forEach((node) => node.remove());
  const left = [...old.childNodes];
  for (const node of [...fresh.childNodes]) {
    // Only a node with an id is looked for further on.
    const place = left.findIndex((each, at) => keyOf(each) === keyOf(node) && (at === 0 || node.id));
    if (place < 0) {
      old.insertBefore(node, left[0] ?? null);
    } else {
      drop(left.splice(0, place));
      merge(left.shift(), node, isSettled);
    }
  }
  drop(left);
}

function show(text, isSettled = () => false) {
  const fresh = new DOMParser().parseFromString(text, "text/html");
  addKeys(fresh);
  for (const part of all("body > [id]", fresh)) merge(document.getElementById(part.id), part, isSettled);
  if (fresh.title) document.title = fresh.title;
  remember();
}

// Talking to the server

function report(trouble) {
  for (const id of ["lost", "ended"]) document.getElementById(id).hidden = id !== trouble;
}

async function request(url, options) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    const response = await fetch(url, { ...options, signal: stop.signal });
    const text = await response.text();
    const trouble = response.status === 403 ? "ended" : response.status >= 500 && !text.includes("<main") ? "lost" : null;
    report(trouble);
    return trouble ? null : { response, text };
  } catch {
    report("lost");
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// One at a time, so that an older page never replaces a newer one.
let queue = Promise.resolve();
let waiting = 0;
function inTurn(job) {
  waiting += 1;
  queue = queue.then(job).catch(console.error).finally(() => (waiting -= 1));
}

async function poll() {
  const top = document.getElementById("top").dataset;
  const { refresh } = document.getElementById("main").dataset;
  const reply = await request("/revision");
  if (!reply) return;
  for (const field of all(".field[data-unsent]")) await send(filled(field.closest("form"), null, field));
  const [revision, game] = reply.text.split(" ");
  if (revision === top.revision) return;
  const hasMovedOn = game !== top.game;
  const page = await request(refresh || (hasMovedOn ? "/" : "/top"));
  if (!page) return;
  // Of another game or scoring no field stays, but a question that is being typed does.
  show(page.text, (field) => hasMovedOn && !field.matches(".question"));
  if (hasMovedOn) history.replaceState(null, "", page.response.url);
}

// The whole form as it is now, or only one of its fields.
function filled(form, button, field) {
  const fields = field ? [field] : all(".field", form);
  const sent = new Map(fields.map((each) => [each, valuesOf(each)]));
  const inputs = all("input", form).filter((input) => !field || (input.closest(".field") ?? field) === field);
  const body = new URLSearchParams(inputs.filter((input) => !isChoice(input) || input.checked).map((input) => [input.name, input.value]));
  if (button?.name) body.append(button.name, button.value);
  return { form, field, fields, sent, body, action: form.getAttribute("action") };
}

async function send({ form, field, fields, sent, body, action }) {
  const reply = await request(action, { method: "POST", body });
  if (form.matches("[data-eager]")) fields.forEach((each) => each.toggleAttribute("data-unsent", !reply && hasEdits(each)));
  if (!reply) return;
  const { response, text } = reply;
  const isElsewhere = response.redirected && new URL(response.url).pathname !== location.pathname;
  show(text, (each) => isElsewhere || sent.get(each) === valuesOf(each));
  if (field) return;
  if (response.redirected) history.replaceState(null, "", response.url);
  const bad = document.querySelector(".field.bad input:not([type=hidden])");
  if (bad) return bad.focus();
  document.activeElement.blur();
  scrollTo(0, 0);
}

// By the time of a second tap, the same button may stand for the next phase, round or player. So that tap is dropped,
// and a form is read when it is tapped, not when its turn comes.
let lastTap = null;
document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.method !== "post") return form.classList.add("busy");
  event.preventDefault();
  if (lastTap?.submitter === submitter && event.timeStamp - lastTap.time < DOUBLE_TAP) return;
  lastTap = { submitter, time: event.timeStamp };
  const sending = filled(form, submitter);
  inTurn(() => send(sending));
});

function sendField(target) {
  const field = target.closest?.("[data-eager] .field");
  if (field) inTurn(() => field.isConnected && hasEdits(field) && send(filled(field.closest("form"), null, field)));
}
document.addEventListener("focusout", (event) => document.hidden || sendField(event.target));
document.addEventListener("change", (event) => isChoice(event.target) && sendField(event.target));

// What is typed and not yet sent outlives a reload. It is not sent, because it may be half a number.

function remember() {
  const typed = all("[data-eager] input[type=text]").filter(isEdited).map((input) => [input.id, input.defaultValue, input.value]);
  try {
    sessionStorage.typed = JSON.stringify(typed);
  } catch {} // Some private modes keep nothing.
}

function recall() {
  try {
    for (const [id, before, value] of JSON.parse(sessionStorage.typed ?? "[]")) {
      const input = document.getElementById(id);
      if (input?.defaultValue === before) type(input, value);
    }
  } catch {}
}

function type(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", (event) => {
  event.target.closest(".field")?.classList.remove("kept");
  lastTap = null;
  remember();
});

// An iPhone's number pad has no minus, plus or space. Without this script, a field gets the whole keyboard.

function addKeys(root) {
  for (const keys of all(".keys", root)) {
    keys.hidden = false;
    keys.parentElement.querySelector("input").setAttribute("inputmode", "numeric");
  }
}

document.addEventListener("mousedown", (event) => event.target.closest(".keys") && event.preventDefault());
document.addEventListener("click", (event) => {
  const key = event.target.closest(".keys button");
  if (!key) return;
  const input = key.closest(".entry").querySelector("input");
  input.focus();
  input.setRangeText(key.dataset.key, input.selectionStart, input.selectionEnd, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

// Enter goes on to the next empty field, as it goes on to the next prompt in the terminal.
document.addEventListener("keydown", (event) => {
  const inputs = all("[data-eager] input[type=text]");
  const next = inputs.includes(event.target) && inputs.slice(inputs.indexOf(event.target) + 1).find((input) => !input.value);
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.focus();
});

const look = () => document.hidden || waiting || inTurn(poll);
addKeys(document);
recall();
setInterval(look, POLL);
document.addEventListener("visibilitychange", look);
addEventListener("pageshow", () => {
  all("form.busy").forEach((form) => form.classList.remove("busy"));
  look();
});
