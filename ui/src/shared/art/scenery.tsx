import { fleece } from "./fleece.ts";

// Each piece stands on its origin and is drawn for a box of 50 units to either side and 100 up.

const TREETOP = fleece(0, -58, 30, 30, 8);
const TREETOP_LIGHT = fleece(-6, -65, 18, 17, 6);
const SUN_RAYS = fleece(0, 0, 26, 26, 12);
const BUSH = fleece(0, 0, 44, 32, 13);
const BUSH_LIGHT = fleece(-5, -9, 27, 17, 9);
const BLOSSOM = fleece(0, -58, 17, 17, 5);
const LAMB_WOOL = fleece(-6, -38, 30, 20, 9);

export function Sun() {
  return (
    <>
      <g fill="var(--pasture-sunlight)">
        <circle cy="-50" r="48" opacity=".14" />
        <circle cy="-50" r="35" opacity=".22" />
      </g>
      <g class="pasture-day" transform="translate(0 -50)">
        <path d={SUN_RAYS} fill="#ffeb99" />
        <circle r="22" fill="#ffd54d" />
        <path
          d="M-11-2q3.5-5 7 0M4-2q3.5-5 7 0M-4 5q4 5 8 0"
          fill="none"
          stroke="#c9821a"
          stroke-width="1.8"
        />
        <path d="M-15 4h3M12 4h3" stroke="#ffae57" stroke-width="4.5" />
      </g>
      <g class="pasture-night">
        <circle cy="-50" r="23" fill="#fdf3cb" />
        <g fill="#eadca8">
          <circle cx="-8" cy="-57" r="5" />
          <circle cx="9" cy="-45" r="3.6" />
          <circle cx="-4" cy="-38" r="2.4" />
        </g>
      </g>
    </>
  );
}

export function Cloud() {
  return (
    <>
      <path
        d="M-38 0a11 11 0 0 1 0-22a17 17 0 0 1 29-10a19 19 0 0 1 35 8a12.5 12.5 0 1 1 8 24z"
        fill="var(--pasture-cloud)"
      />
      <path
        d="M-47-5q14 3 24-3q12 6 26 0q20 7 40 0a12.5 12.5 0 0 1-9 8h-72a11 11 0 0 1-9-5z"
        fill="var(--pasture-cloud-shade)"
      />
    </>
  );
}

export function Tree() {
  return (
    <>
      <ellipse rx="26" ry="4" fill="var(--pasture-shadow)" />
      <path d="M-5 0l1.5-34h7L5 0z" fill="var(--pasture-bark)" />
      <path d={TREETOP} fill="var(--pasture-leaves)" />
      <path d={TREETOP_LIGHT} fill="var(--pasture-leaves-light)" />
    </>
  );
}

export function Barn() {
  return (
    <>
      <ellipse rx="52" ry="5" fill="var(--pasture-shadow)" />
      <path d="M24 0v-56h22V0z" fill="var(--pasture-paint)" />
      <path d="M24-42h22M24-28h22M24-14h22" stroke="var(--pasture-shadow)" stroke-width="1.5" />
      <path d="M23-56a12 12 0 0 1 24 0z" fill="var(--pasture-roof)" />
      <path d="M-42 0v-38l10-20l23-13l23 13l10 20V0z" fill="var(--pasture-barn)" />
      <path d="M-45-35l12-24l24-13l24 13l12 24" fill="none" stroke="var(--pasture-roof)" stroke-width="6" />
      <g stroke="var(--pasture-paint)" stroke-width="2.6">
        <path d="M-24-1v-28H6v28zm0-28L6-1m0-28l-30 28" fill="var(--pasture-barn-door)" />
        <circle cx="-9" cy="-47" r="7" fill="var(--pasture-window)" />
      </g>
    </>
  );
}

export function Lamb({ grazing = false }: { grazing?: boolean }) {
  return (
    <>
      <ellipse cx="-4" rx="36" ry="5" fill="var(--pasture-shadow)" />
      <path d="M-22-18v16M-11-18v17M3-18v17M13-18v16" stroke="var(--pasture-lamb-face)" stroke-width="6" />
      <path d={LAMB_WOOL} fill="var(--pasture-wool)" />
      <g transform={grazing ? "translate(33 -19) rotate(55)" : "translate(30 -48) rotate(15)"}>
        <g fill="var(--pasture-lamb-face)">
          <ellipse rx="15" ry="11.5" />
          <ellipse cx="-13" cy="3" rx="9" ry="4.5" transform="rotate(-20)" />
        </g>
        <circle cx="-7" cy="-9" r="7.5" fill="var(--pasture-wool)" />
        <circle cx="4" cy="-2" r="2" fill="var(--pasture-wool)" />
      </g>
    </>
  );
}

/** It runs far to the left, so that it leaves the window at any width. */
export function Fence() {
  const posts = [42, 18, -6, -30, -54, -78, -102].map((x) => `M${x}-2v-19`).join("");
  return (
    <g fill="none">
      <path d="M-120 0H45" stroke="var(--pasture-shadow)" stroke-width="3.5" />
      <path d="M-120-16H48M-120-8H48" stroke="var(--pasture-rail)" stroke-width="3.2" />
      <path d={posts} stroke="var(--pasture-post)" stroke-width="5" />
    </g>
  );
}

export function Windmill() {
  return (
    <>
      <path d="M-16 0l6-56h20l6 56z" fill="var(--pasture-paint)" />
      <path d="M7 0L5-56h5l6 56z" fill="var(--pasture-shadow)" />
      <path d="M-13-55q2-14 13-18q11 4 13 18z" fill="var(--pasture-barn)" />
      <path d="M-5 0v-9a4.5 4.5 0 0 1 9 0v9z" fill="var(--pasture-window)" />
      <g transform="translate(0 -58) rotate(28)">
        <path
          d="M-3.5-11L-7-39H7L3.5-11zM11-3.5L39-7V7L11 3.5zM3.5 11L7 39H-7l3.5-28zM-11 3.5L-39 7V-7l28 3.5z"
          fill="var(--pasture-post)"
        />
        <path d="M0-38v76M-38 0h76" stroke="var(--pasture-bark)" stroke-width="2" />
        <circle r="3.5" fill="var(--pasture-roof)" />
      </g>
    </>
  );
}

/** Centred on its origin, to be half hidden by the bottom of the window. */
export function Bush() {
  return (
    <>
      <path d={BUSH} fill="var(--pasture-leaves)" />
      <path d={BUSH_LIGHT} fill="var(--pasture-leaves-light)" />
      <path d="M-22-14h0M-4-22h0M10-10h0M27-17h0M-8-6h0" stroke="var(--pasture-pink)" stroke-width="4" />
    </>
  );
}

export function Tuft() {
  return (
    <path
      d="M-14 0Q-17-22-34-38Q-12-32-5-14Q-7-42 2-62Q11-40 7-14Q16-30 34-34Q19-20 15 0z"
      fill="var(--pasture-tuft)"
    />
  );
}

export function Flower({ colour }: { colour: "daisy" | "pink" | "gold" }) {
  return (
    <>
      <path d="M0 0q3-22 0-46" fill="none" stroke="var(--pasture-tuft)" stroke-width="6" />
      <path d="M2-6q2-20 24-20q-2 20-24 20z" fill="var(--pasture-tuft)" />
      <path d={BLOSSOM} fill={`var(--pasture-${colour})`} />
      <circle cy="-58" r="8" fill="var(--pasture-pollen)" />
    </>
  );
}

export function Firefly() {
  return (
    <g class="pasture-night" fill="#f4ff9a">
      <circle r="44" opacity=".07" />
      <circle r="24" opacity=".16" />
      <circle r="8" />
    </g>
  );
}

export function Star() {
  return <path class="pasture-night" d="M0-40Q6-6 40 0Q6 6 0 40Q-6 6-40 0Q-6-6 0-40z" fill="#fff6d6" />;
}
