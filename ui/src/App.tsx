import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Screen, screen } from "./app/navigation.ts";
import { loadOverview } from "./app/overview.ts";
import { emptyStyleCache } from "./app/styleCache.ts";
import { useWhenShown } from "./app/window.ts";
import { Pasture } from "./art/Pasture.tsx";
import { Notices } from "./components/Notices.tsx";
import { Question } from "./components/Question.tsx";
import { GOMOKU_SCREENS } from "./gomoku/screens.ts";
import { Dealing } from "./play/Dealing.tsx";
import { GameScreen } from "./play/GameScreen.tsx";
import { ReviewScreen } from "./play/ReviewScreen.tsx";
import { About } from "./screens/About.tsx";
import { Campaign } from "./screens/Campaign.tsx";
import { Classics } from "./screens/Classics.tsx";
import { Daily } from "./screens/Daily.tsx";
import { FreePlay } from "./screens/FreePlay.tsx";
import { Home } from "./screens/Home.tsx";
import { HowToPlay } from "./screens/HowToPlay.tsx";
import { Records } from "./screens/Records.tsx";
import { Settings } from "./screens/Settings.tsx";
import { TransferScreen } from "./transfer/TransferScreen.tsx";
import { DropZone } from "./workshop/open/DropZone.tsx";
import { WORKSHOP_SCREENS } from "./workshop/screens.ts";

const SCREENS: Record<Screen, readonly [FunctionComponent, "home" | "field"]> = {
  home: [Home, "home"],
  campaign: [Campaign, "field"],
  classics: [Classics, "home"],
  daily: [Daily, "home"],
  free: [FreePlay, "home"],
  game: [GameScreen, "field"],
  review: [ReviewScreen, "field"],
  records: [Records, "home"],
  help: [HowToPlay, "home"],
  settings: [Settings, "home"],
  transfer: [TransferScreen, "home"],
  about: [About, "home"],
  ...GOMOKU_SCREENS,
  ...WORKSHOP_SCREENS,
};

export function App() {
  // The date may have changed while the app was away.
  useWhenShown(loadOverview);
  useLayoutEffect(emptyStyleCache, [screen.value]);
  const [Current, scene] = SCREENS[screen.value];
  return (
    <>
      <Pasture scene={scene} />
      <Notices />
      <Current />
      <DropZone />
      <Dealing />
      <Question />
    </>
  );
}
