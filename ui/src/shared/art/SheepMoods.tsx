import { BLUSH, GOLD, LINE, RED, WATER, WOOL } from "./sheepColours.ts";

export type Mood = "calm" | "worried" | "delighted" | "sad" | "thinking" | "asleep";

const EYES_X = [47.5, 72.5];

function OpenEyes() {
  return (
    <g class="sheep-eyes" stroke="none">
      {EYES_X.map((x) => (
        <g key={x} transform={`translate(${x} 56)`}>
          <ellipse rx="4.1" ry="4.9" fill={LINE} />
          <circle cx="1.1" cy="-1.7" r="1.7" fill={WOOL} />
          <circle cx="-1.2" cy="1.8" r=".7" fill={WOOL} />
        </g>
      ))}
    </g>
  );
}

function WideEyes({ lookX, lookY, pupil }: { lookX: number; lookY: number; pupil: number }) {
  return (
    <g>
      {EYES_X.map((x) => (
        <g key={x} transform={`translate(${x} 56)`}>
          <circle r="5.2" fill={WOOL} stroke-width="1.6" />
          <circle cx={lookX} cy={lookY} r={pupil} fill={LINE} stroke="none" />
          <circle cx={lookX + 1} cy={lookY - 1.1} r="1.1" fill={WOOL} stroke="none" />
        </g>
      ))}
    </g>
  );
}

function Drop({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <path
      d="M0-7c2 3.5 4.5 6 4.5 8.5a4.5 4.3 0 0 1-9 0C-4.5-1-2-3.5 0-7z"
      transform={`translate(${x} ${y}) scale(${size})`}
      fill={WATER}
      stroke-width="1.6"
    />
  );
}

function Sparkle({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <path
      d="M0-7Q1.4-1.4 7 0Q1.4 1.4 0 7Q-1.4 1.4-7 0Q-1.4-1.4 0-7z"
      transform={`translate(${x} ${y}) scale(${size})`}
      fill={GOLD}
      stroke-width="1.4"
    />
  );
}

/** A coloured line with a dark rim, which reads by day and by night. */
function RimmedLine({ d, colour }: { d: string; colour: string }) {
  return (
    <>
      <path d={d} stroke-width="5.6" />
      <path d={d} stroke={colour} stroke-width="2.6" />
    </>
  );
}

/** The eyes and the mouth. */
export function Expression({ mood }: { mood: Mood }) {
  switch (mood) {
    case "calm":
      return (
        <>
          <OpenEyes />
          <path d="M53.5 65q3.5 4.5 6.5-1q3 5.5 6.5 1M60 62v2" stroke-width="1.9" />
        </>
      );
    case "worried":
      return (
        <>
          <WideEyes lookX={0} lookY={0.6} pupil={3} />
          <path d="M41.5 48.5q5 0 9-3M78.5 48.5q-5 0-9-3" stroke-width="1.9" />
          <path d="M52 69q2-3 4-.5t4 0t4 0t4 .5" stroke-width="1.9" />
        </>
      );
    case "delighted":
      return (
        <>
          <path d="M43 57.5q4.5-8 9 0M68 57.5q4.5-8 9 0" stroke-width="2.8" />
          <path d="M53.5 64.5q6.5 1.5 13 0c0 11-13 11-13 0z" fill="#a5342f" stroke-width="1.9" />
          <ellipse cx="60" cy="70" rx="3.2" ry="1.9" fill={BLUSH} stroke="none" />
        </>
      );
    case "sad":
      return (
        <>
          <g transform="translate(0 1.5)">
            <OpenEyes />
          </g>
          <path d="M42 51.5q5 0 9-3.5M78 51.5q-5 0-9-3.5M55 69.5q5-5.5 10 0" stroke-width="1.9" />
          <path d="M43.5 61.5q4 2 8 0M68.5 61.5q4 2 8 0" stroke={WATER} stroke-width="2.6" />
          <g class="sheep-tear">
            <Drop x={77} y={68} size={0.7} />
          </g>
        </>
      );
    case "thinking":
      return (
        <>
          <WideEyes lookX={1.3} lookY={-1.1} pupil={3.7} />
          <path d="M43 48h8M68.5 47q4-3 8.5-.5" stroke-width="1.9" />
          <path d="M57 68q4 1.5 8-1.5" stroke-width="1.9" />
        </>
      );
    case "asleep":
      return (
        <>
          <path d="M43 56q4.5 5.5 9 0M68 56q4.5 5.5 9 0" stroke-width="2.5" />
          <ellipse cx="60" cy="67.5" rx="2.2" ry="2.6" fill={RED} stroke-width="1.7" />
        </>
      );
  }
}

/** What floats beside the head. */
export function MoodSigns({ mood }: { mood: Mood }) {
  switch (mood) {
    case "worried":
      return (
        <>
          <Drop x={104} y={22} size={1.3} />
          <Drop x={113} y={35} size={0.75} />
        </>
      );
    case "delighted":
      return (
        <>
          <Sparkle x={12} y={16} size={1.3} />
          <Sparkle x={107} y={13} size={1.1} />
          <Sparkle x={110} y={76} size={0.9} />
          <Sparkle x={10} y={72} size={0.7} />
        </>
      );
    case "thinking":
      return <RimmedLine d="M101 11c0-8 13-8 13 0c0 5-6.5 4.5-6.5 9.5M107.5 27.5v.1" colour={GOLD} />;
    case "asleep":
      return <RimmedLine d="M103 5h11l-11 12h11M87 12h7l-7 8h7" colour={WATER} />;
    case "calm":
    case "sad":
      return null;
  }
}
