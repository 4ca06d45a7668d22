// What a click or a tap must not bring about later: a key that presses the control again, or a second tap that lands
// on something else.

const CONTROLS = "button, input, select, summary, label, [tabindex]";
const GAME_KEYS = [" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End"];
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 30;

let isByPointer = false;
document.addEventListener("pointerdown", () => (isByPointer = true), true);
document.addEventListener("keydown", ({ key }) => key === "Tab" && (isByPointer = false), true);

/** Whether the focus is where a click left it, and not where the user took it with Tab. */
export function isFocusByPointer() {
  return isByPointer;
}

/**
 * Returns whether a key is left to the control that has the focus. One that was only clicked gives the focus up.
 * @param {KeyboardEvent} event
 */
export function leaveToControl(event) {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || !target.matches(`${CONTROLS}, textarea`)) return false;
  if (target.matches("textarea, [type=text]")) return true;
  if (isByPointer) {
    if (!GAME_KEYS.includes(key)) return false;
    event.preventDefault();
    target.blur();
    return false;
  }
  if (target.matches("select")) return true;
  if (target.matches(".chains")) return key === "ArrowUp" || key === "ArrowDown";
  if (target.matches("[type=range]")) return key !== " " && GAME_KEYS.includes(key);
  return key === " " && !target.matches("[role=tab]");
}

/** If the first tap of a double tap takes its control away, the second must not press what has moved into its place. */
export function ignoreSlippedTaps() {
  /** @type {{ control: Element, time: number, x: number, y: number, others: Set<Element> } | undefined} */
  let first;
  const onClick = (/** @type {MouseEvent} */ event) => {
    const { target, detail, timeStamp: time, clientX: x, clientY: y } = event;
    const control = target instanceof Element && target.closest(CONTROLS);
    if (!control || !detail) return;
    const hasSlipped =
      first?.others.has(control) &&
      time - first.time < DOUBLE_TAP_MS &&
      Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PIXELS &&
      control !== first.control &&
      !first.control.contains(document.elementFromPoint(first.x, first.y));
    if (hasSlipped) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { control, time, x, y, others: new Set(document.querySelectorAll(CONTROLS)) };
    }
  };
  document.addEventListener("click", onClick, true);
}
