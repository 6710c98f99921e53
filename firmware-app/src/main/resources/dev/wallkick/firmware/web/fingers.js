// Turns the touches on a pad into presses and releases of its [data-button] elements.

/** Calls onEdges with a list of [button, isDown] whenever any changes. Returns a function that lifts every finger. */
export function followFingers(pad, onEdges) {
  const fingers = new Map();
  let held = new Set();

  function settle() {
    const now = new Set([...fingers.values()].filter(Boolean));
    const edges = [...held].filter((key) => !now.has(key)).map((key) => [key, false])
      .concat([...now].filter((key) => !held.has(key)).map((key) => [key, true]));
    held = now;
    edges.forEach(([key, down]) => key.classList.toggle("down", down));
    if (edges.length) onEdges(edges.map(([key, down]) => [key.dataset.button, down]));
  }

  // A thumb may slide onto any button but those that cannot be taken back.
  function place(id, { clientX, clientY }, landing) {
    if (!landing && !fingers.has(id)) return;
    const key = document.elementFromPoint(clientX, clientY)?.closest("[data-button]");
    const allowed = key && (landing || key === fingers.get(id) || !("noSlide" in key.dataset));
    fingers.set(id, allowed ? key : null);
  }

  // Only a cancelled touch event keeps Safari from zooming on a double tap and from showing its magnifier.
  function touch(event) {
    const own = [...event.changedTouches].filter((each) => !each.target.closest("button"));
    if (own.length && event.cancelable) event.preventDefault();
    own.forEach((each) => place(each.identifier, each, event.type === "touchstart"));
    // Each event lists all the fingers that are left, which also mends an end that never came.
    const left = [...event.touches].map((each) => each.identifier);
    [...fingers.keys()].filter((id) => !left.includes(id)).forEach((id) => fingers.delete(id));
    settle();
  }

  function mouse(event) {
    if (event.pointerType !== "mouse") return;
    if (event.buttons === 1) place("mouse", event, event.type === "pointerdown");
    else fingers.delete("mouse");
    settle();
  }

  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) pad.addEventListener(type, touch, { passive: false });
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) addEventListener(type, mouse);
  for (const type of ["contextmenu", "selectstart", "dragstart"]) pad.addEventListener(type, (event) => event.preventDefault());
  addEventListener("gesturestart", (event) => event.preventDefault());

  return () => {
    fingers.clear();
    settle();
  };
}
