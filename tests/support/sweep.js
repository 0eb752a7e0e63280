/** The page's half of the sweep of double taps. It shares no code with the guard that it tests. */

/** Runs in the page, and adds `window.sweep`. */
export function provideSweep() {
  const CONTROLS = 'button, input, textarea, select, a, summary, [role="grid"], .tile-area, .editor-board';
  const scope = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const view = () =>
    `${document.querySelector("[data-screen]")?.dataset.screen}/${scope().dataset.dialog ?? ""}`;

  /** Controls that differ only in their level, day, tile or option have one name. */
  const nameOf = (control) => {
    const { action, tool, switch: setting } = control.dataset;
    const choice = control.closest("[data-choice]")?.dataset.choice;
    const kind = `${control.localName}.${control.classList[0] ?? control.role ?? control.type}`;
    return `${view()} ${action ?? tool ?? setting ?? choice ?? kind}${control.closest(".held") ? " held" : ""}`;
  };
  const controls = () =>
    [...scope().querySelectorAll(CONTROLS)].filter(
      (control) =>
        control.checkVisibility({ visibilityProperty: true }) &&
        !control.matches(':disabled, [aria-disabled="true"], :checked, .tile-area'),
    );
  const controlOf = (element) => element?.closest("label")?.control ?? element?.closest(CONTROLS);
  const controlAt = ({ x, y }) => controlOf(document.elementFromPoint(x, y));

  let tapped = {};
  const SAME = "the control that was aimed at";
  const reached = new Set();
  const isOther = (control) => control !== tapped.control || nameOf(control) !== tapped.name;
  const note = ({ target }) => {
    const control = controlOf(target);
    if (control) reached.add(isOther(control) ? nameOf(control) : SAME);
  };
  // Nothing can act on a press that does not get this far.
  for (const type of ["pointerdown", "pointerup", "mousedown", "click"]) {
    document.addEventListener(type, note, true);
  }

  window.sweep = {
    names: () => [...new Set(controls().map(nameOf))],
    /** Brings a control of this name into view, and gives its middle if a finger can reach it. */
    aim(name) {
      for (const control of controls().filter((control) => nameOf(control) === name)) {
        control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const point = { x: x + width / 2, y: y + height / 2 };
        tapped = { control, name };
        reached.clear();
        // Replacing the progress loads the page again.
        const reloads = control.matches('dialog:has(.comparison) [data-action="yes"]');
        if (controlAt(point) === control) return { point, reloads };
      }
      return null;
    },
    afterFirstTap() {
      const hit = reached.has(SAME);
      reached.clear();
      return hit;
    },
    othersReached: () => [...reached].filter((name) => name !== SAME),
  };
}
