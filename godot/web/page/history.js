// The browser's Back, which leads back through the app before it leaves the page.
//
// The app adds one entry to the history. Back steps out of it, and the page steps in again if the
// app had somewhere to go back to. A browser skips entries that were added without a touch.

const [OUTSIDE, INSIDE] = ["outside", "inside"];

/**
 * @param {() => boolean} goBack Has the app go back, and says whether it did.
 * @param {(link: string) => void} openLink
 */
export function followHistory(goBack, openLink) {
  for (const touch of ["pointerup", "keydown"]) {
    addEventListener(touch, stepInside, true);
  }
  addEventListener("popstate", ({ state }) => {
    if (state === OUTSIDE) {
      history.go(goBack() ? 1 : -1);
    }
  });
  addEventListener("hashchange", () => openLink(takeLink()));
}

/** The fragment of the page's address, if it has one. It is removed, so that a reload goes on. */
export function takeLink() {
  const link = location.hash;
  history.replaceState(history.state, "", addressWithoutLink());
  return link;
}

function stepInside() {
  if (history.state !== INSIDE) {
    history.replaceState(OUTSIDE, "");
    history.pushState(INSIDE, "", addressWithoutLink());
  }
}

function addressWithoutLink() {
  return location.href.split("#")[0];
}
