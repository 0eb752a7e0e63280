import type { ComponentChildren } from "preact";
import { fleece } from "./fleece.ts";
import { Expression, type Mood, MoodSigns } from "./SheepMoods.tsx";
import { BLUSH, GOLD, HOOF, LINE, RED, SKIN, SKIN_SHADE, WOOL, WOOL_SHADE } from "./sheepColours.ts";
import "./sheep.css";

export type { Mood };

const BODY = fleece(60, 73, 38, 27, 13);
const BODY_LIGHT = fleece(60, 71, 34.5, 23, 13);
const TOPKNOT = fleece(60, 30, 24, 14, 9);
const FRINGE = "M35 35a9.5 9.5 0 0 0 17 2a9.5 9.5 0 0 0 16 0a9.5 9.5 0 0 0 17-2";
const FACE = "M60 29c18 0 26 10 28.5 27c2 14-11 20-28.5 20s-30.5-6-28.5-20C34 39 42 29 60 29z";

function Leg({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 96)`}>
      <path d="M-5.5 0v12q0 4 4 4h3q4 0 4-4V0z" fill={HOOF} />
      <path d="M0 16v-3.5" stroke-width="1.6" />
    </g>
  );
}

function Ear() {
  return (
    <Layer name="sheep-ear">
      <path d="M37 44c-10-5-23-2-28 8c-1 6 20 11 29 1z" fill={SKIN} />
      <path d="M36 48c-7-3-16-1.5-20.5 3.5c5 3 14 2.5 20.5-2z" fill={BLUSH} stroke="none" />
    </Layer>
  );
}

function Horn() {
  return (
    <>
      <path d="M42 24c-4-8-19-7-19.5 4.5c-.3 7.5 7 11 12 8.5c5-2.5 9.5-8 7.5-13z" fill={GOLD} />
      <path d="M36 30c0-6-8-6.5-8-1.5c0 2 2 3 3.4 2" stroke-width="1.8" />
    </>
  );
}

/** One part of the sheep. A part that moved inside a shared picture would repaint it at every frame. */
function Layer({ name, children }: { name?: string; children: ComponentChildren }) {
  return (
    <svg class={name} viewBox="0 0 120 120" stroke={LINE} aria-hidden="true">
      {children}
    </svg>
  );
}

// These are made once, so that a change of mood does not render them again.
const SHADOW = (
  <Layer>
    <ellipse cx="60" cy="112" rx="33" ry="5" fill="#1d3312" opacity=".2" stroke="none" />
  </Layer>
);

const TRUNK = (
  <Layer>
    <Leg x={47} />
    <Leg x={73} />
    <path d={BODY} fill={WOOL_SHADE} />
    <path d={BODY_LIGHT} fill={WOOL} stroke="none" />
    <path d="M31 79a4.5 4.5 0 0 0 7 5M89 79a4.5 4.5 0 0 1-7 5" stroke="#dcc7a8" stroke-width="1.8" />
  </Layer>
);

const EARS = (
  <>
    <Ear />
    <span class="sheep-mirrored">
      <Ear />
    </span>
  </>
);

const HEAD = (
  <>
    <path d={TOPKNOT} fill={WOOL} />
    <path d="M40 70h40q3 4-1 7q-19 10-38 0q-4-3-1-7z" fill={RED} />
    <path d={FACE} fill={SKIN} stroke="none" />
    <path d={FRINGE} transform="translate(0 3)" fill={SKIN_SHADE} stroke="none" />
    <path d={FACE} />
    <path d={`${FRINGE}L76 24H44z`} fill={WOOL} stroke="none" />
    <path d={FRINGE} />
    <Horn />
    <g transform="matrix(-1 0 0 1 120 0)">
      <Horn />
    </g>
    <path d="M55.5 28a5 5 0 1 1 6 4" stroke="#dcc7a8" stroke-width="1.8" />
    <g fill={BLUSH} stroke="none">
      <ellipse cx="40.5" cy="63.5" rx="5" ry="3.4" />
      <ellipse cx="79.5" cy="63.5" rx="5" ry="3.4" />
    </g>
    <path d="M57.6 59.6h4.8L60 62z" fill={LINE} stroke-width="2" />
    <g class="sheep-bell">
      <circle cx="60" cy="86" r="5.6" fill={GOLD} />
      <path d="M60 87.5V91" stroke-width="1.8" />
      <circle cx="58" cy="84" r="1.3" fill={WOOL} stroke="none" />
    </g>
  </>
);

/** The mascot. It fills its box, which must be square, and moves for a moment when its mood changes. */
export function Sheep({ mood, class: extraClass = "" }: { mood: Mood; class?: string }) {
  return (
    <span class={`sheep ${extraClass}`} data-mood={mood}>
      {SHADOW}
      <span class="sheep-whole">
        {TRUNK}
        <span class="sheep-head">
          {EARS}
          <Layer>
            {HEAD}
            <Expression mood={mood} />
          </Layer>
        </span>
      </span>
      {mood !== "calm" && (
        <Layer name="sheep-signs" key={mood}>
          <MoodSigns mood={mood} />
        </Layer>
      )}
    </span>
  );
}
