// The clipboard, which a browser shows to a page only as the player pastes.

/** Godot handles a key within this time of getting it. */
const FRESH_MILLISECONDS = 2000;
/** Reload, full screen and the developer's tools. */
const BROWSERS_KEYS = ["F5", "F11", "F12"];
/** Zoom, and the address bar. */
const BROWSERS_CONTROL_KEYS = ["+", "=", "-", "0", "l"];

/** @param {KeyboardEvent} event */
function isBrowsersKey({ key, altKey, ctrlKey, metaKey }) {
  // With Alt these are Back, Forward and the tabs. Ctrl and Alt together type a character.
  const isMoving = altKey && !ctrlKey && /^(ArrowLeft|ArrowRight|\d)$/.test(key);
  const isControl = (ctrlKey || metaKey) && !altKey && BROWSERS_CONTROL_KEYS.includes(key);
  return isMoving || isControl || BROWSERS_KEYS.includes(key);
}

/**
 * Makes the paste keys work as they do elsewhere, and gives the way to read the clipboard.
 * @returns {() => Promise<string>}
 */
export function followPastes() {
  /** @type {KeyboardEvent | undefined} */
  let heldKey;
  let pasted = { text: "", time: -Infinity };

  // Godot cancels every key, and then no paste follows. So it gets this key after the paste.
  const holdBack = (/** @type {KeyboardEvent} */ event) => {
    const isPaste = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "v";
    const isGodots = !(event.target instanceof Element && event.target.matches("input, textarea"));
    if (event.isTrusted && isGodots && (isPaste || isBrowsersKey(event))) {
      event.stopPropagation();
      heldKey = isPaste ? event : undefined;
    }
  };
  addEventListener("keydown", holdBack, true);
  addEventListener("paste", (event) => {
    const key = heldKey;
    heldKey = undefined;
    if (key) {
      event.preventDefault();
      pasted = { text: event.clipboardData?.getData("text") ?? "", time: performance.now() };
      setTimeout(() => key.target?.dispatchEvent(new KeyboardEvent("keydown", key)));
    }
  });

  // Godot's text fields ask for the clipboard too, and the browser would ask the player again.
  const askBrowser = navigator.clipboard.readText?.bind(navigator.clipboard);
  navigator.clipboard.readText = async () => {
    return performance.now() - pasted.time < FRESH_MILLISECONDS ? pasted.text : askBrowser();
  };
  return () => navigator.clipboard.readText();
}
