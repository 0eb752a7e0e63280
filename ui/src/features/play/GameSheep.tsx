import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Mood } from "../../shared/art/Sheep.tsx";
import { TalkingSheep } from "../../shared/components/TalkingSheep.tsx";
import { text } from "../../shared/i18n/text.ts";
import { useDeferred } from "../../shared/lib/frames.ts";
import { speech } from "./reactions.ts";
import { thinking, view } from "./session.ts";

/** With this few slots free, the sheep worries: at five tiles in a tray of seven. */
const WORRIED_FREE_SLOTS = 2;
/** A tight game empties and refills the tray every few picks, and the sheep must not flicker with it. */
const CALMING_MS = 1200;

function currentMood(): Mood {
  const { status, slots, tray } = view.value;
  if (status !== "playing") return status === "won" ? "delighted" : "sad";
  if (thinking.value) return "thinking";
  return slots - tray.length <= WORRIED_FREE_SLOTS || speech.value?.warning ? "worried" : "calm";
}

function useSteadyMood(mood: Mood): Mood {
  const [wasWorried, setWasWorried] = useState(false);
  useEffect(() => {
    if (mood !== "calm") return setWasWorried(mood === "worried");
    const timer = setTimeout(() => setWasWorried(false), CALMING_MS);
    return () => clearTimeout(timer);
  }, [mood]);
  return mood === "calm" && wasWorried ? "worried" : mood;
}

/** The sheep in the row, which reacts to the game and gives its lessons, hints and warnings. */
export function GameSheep() {
  const mood = useSteadyMood(useDeferred(currentMood).value);
  const lesson = useComputed(() => (view.value.status === "playing" ? view.value.lesson : null)).value;
  const words = speech.value?.words ?? (lesson && text().lessons[lesson]);
  return <TalkingSheep mood={mood} words={words} />;
}
