/**
 * A double click, a double tap, and a key that is held or pressed twice each count as one press.
 * The second would repeat a move, or land on whatever the first brought up (docs/page.md).
 */

/** Android allows 300 ms between the taps of a double tap. */
const GAP_MS = 350;
/** How far a finger strays between them. */
const NEAR_PX = 40;

const CONTROL = "button, a, summary, label, input, select, textarea, [role=application]";
/** These take every press. */
const REPEATABLE = "[data-repeat], [role=slider], label:not(.button), input, select, textarea";
/** Several of these may be pressed in a quick row, as dice are picked. */
const SELECTABLE = `${REPEATABLE}, [aria-pressed]`;
const TEXT_BOX = "textarea, input:not([type=checkbox], [type=radio], [type=file], [type=submit])";

/**
 * @typedef {object} Tap what a pointer went down on, as the page was then
 * @property {Element | null} control
 * @property {Element | null} repeatable
 * @property {Set<Element>} neighbours what may be selected next, if the control is selectable
 */

/** The latest tap that counted. @type {Tap | null} */
let counted = null;
/** The one before it. @type {Tap | null} */
let earlier = null;
/** @type {PointerEvent | null} */
let released = null;
let ignoringTap = false;

/** @type {{ key: string, at: number, repeatable: Element | null } | null} */
let lastKey = null;
let ignoringKey = false;

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event @param {string} selector */
function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {Event} event */
function controlOf(event) {
  const path = /** @type {HTMLElement[]} */ (event.composedPath());
  return path.find((each) => each.matches?.(CONTROL) || each.onclick) ?? null;
}

/** Whether a quick second tap is meant as a tap of its own. @param {Event} event @param {Tap} first */
function isDeliberate(event, first) {
  if (!first.control && !controlOf(event)) return true; // such as selecting a word
  if (first.repeatable && first.repeatable === closest(event, REPEATABLE)) return true;
  const selectable = closest(event, SELECTABLE);
  return selectable !== null && first.neighbours.has(selectable);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  if (!event.isPrimary || event.button !== 0) return;
  const quick =
    released &&
    event.timeStamp - released.timeStamp < GAP_MS &&
    Math.hypot(event.clientX - released.clientX, event.clientY - released.clientY) < NEAR_PX;
  lastKey = null;
  ignoringTap = Boolean(quick && counted && !isDeliberate(event, counted));
  if (ignoringTap) return ignore(event);
  const own = closest(event, SELECTABLE);
  const others = own ? [...document.querySelectorAll(SELECTABLE)].filter((x) => x !== own) : [];
  earlier = counted;
  counted = {
    control: controlOf(event),
    repeatable: closest(event, REPEATABLE),
    neighbours: new Set(others),
  };
}

/** The system's own double click may be set slower than `GAP_MS`. @param {MouseEvent} event */
function onMouseDown(event) {
  if (!ignoringTap && event.detail > 1 && earlier && !isDeliberate(event, earlier)) {
    [ignoringTap, counted] = [true, earlier];
  }
  if (ignoringTap) ignore(event);
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  if (event.isPrimary && event.button === 0) released = event;
}

/** The finger went on to scroll, so it was no tap. */
function onPointerCancel() {
  [released, ignoringTap] = [null, false];
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!ignoringTap || !event.isTrusted) return;
  ignoringTap = false;
  ignore(event);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, timeStamp: at, repeat } = event;
  const repeatable = closest(
    event,
    key === " " ? `[data-repeat], ${TEXT_BOX}` : "[data-repeat], textarea",
  );
  const first = lastKey?.key === key && (repeat || at - lastKey.at < GAP_MS) ? lastKey : null;
  const presses = (key === "Enter" || key === " ") && controlOf(event);
  const again = presses && (first || repeat) && !(repeatable && repeatable === first?.repeatable);
  lastKey = { key, at, repeatable: first ? first.repeatable : repeatable };
  ignoringTap = false;
  if (!repeat) ignoringKey = Boolean(again);
  if (again) ignore(event);
}

/** The space bar presses a button as it comes up. @param {KeyboardEvent} event */
function onKeyUp(event) {
  if (event.key !== lastKey?.key) return;
  lastKey.at = event.timeStamp;
  if (ignoringKey) ignore(event);
}

/** For the whole page. A second call changes nothing. */
export function ignoreDoublePresses() {
  const first = { capture: true };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("mousedown", onMouseDown, first);
  addEventListener("pointerup", onPointerUp, first);
  addEventListener("pointercancel", onPointerCancel, first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKeyDown, first);
  addEventListener("keyup", onKeyUp, first);
}
