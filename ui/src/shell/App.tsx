import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FoldScreen } from "../features/fold/FoldScreen.tsx";
import { GOMOKU_SCREENS } from "../features/gomoku/screens.ts";
import { HowToPlay } from "../features/help/HowToPlay.tsx";
import { Home } from "../features/home/Home.tsx";
import { Campaign } from "../features/modes/Campaign.tsx";
import { Classics } from "../features/modes/Classics.tsx";
import { Daily } from "../features/modes/Daily.tsx";
import { FreePlay } from "../features/modes/FreePlay.tsx";
import { DealingDialog } from "../features/play/DealingDialog.tsx";
import { GameScreen } from "../features/play/GameScreen.tsx";
import { ReviewScreen } from "../features/play/ReviewScreen.tsx";
import { PUZZLE_SCREENS } from "../features/puzzles/screens.ts";
import { About } from "../features/settings/About.tsx";
import { Settings } from "../features/settings/Settings.tsx";
import { TransferScreen } from "../features/transfer/TransferScreen.tsx";
import { DropZone } from "../features/workshop/open/DropZone.tsx";
import { WORKSHOP_SCREENS } from "../features/workshop/screens.ts";
import { type Screen, screen } from "../shared/app/navigation.ts";
import { Backdrop } from "../shared/art/Backdrop.tsx";
import { Margins } from "../shared/art/HomeScene.tsx";
import { loadOverview } from "../shared/backend/overview.ts";
import { ConfirmDialog } from "../shared/components/ConfirmDialog.tsx";
import { Notices } from "../shared/components/Notices.tsx";
import { onDemand } from "../shared/components/onDemand.tsx";
import { PlaceBackdrop } from "../shared/components/PlaceBackdrop.tsx";
import { useWhenShown } from "../shared/lib/events.ts";
import { onNewDay } from "../shared/lib/midnight.ts";
import { clearStyleCache } from "../shared/lib/styleCache.ts";
import { place } from "./places.ts";

const Records = onDemand(async () => (await import("../features/records/Records.tsx")).Records);

const SCREENS: Record<Screen, readonly [FunctionComponent, "home" | "field"]> = {
  home: [Home, "home"],
  campaign: [Campaign, "field"],
  classics: [Classics, "home"],
  daily: [Daily, "home"],
  free: [FreePlay, "home"],
  game: [GameScreen, "field"],
  review: [ReviewScreen, "field"],
  fold: [FoldScreen, "field"],
  records: [Records, "home"],
  help: [HowToPlay, "home"],
  settings: [Settings, "home"],
  transfer: [TransferScreen, "home"],
  about: [About, "home"],
  ...GOMOKU_SCREENS,
  ...PUZZLE_SCREENS,
  ...WORKSHOP_SCREENS,
};

export function App() {
  // The date may have changed while the app was away.
  useWhenShown(loadOverview);
  useLayoutEffect(() => onNewDay(loadOverview), []);
  useLayoutEffect(clearStyleCache, [screen.value]);
  const [Current, scene] = SCREENS[screen.value];
  return (
    <>
      {place.value ? <PlaceBackdrop place={place.value} /> : <Backdrop scene={scene} />}
      {scene === "home" && <Margins />}
      <Notices />
      <Current />
      <DropZone />
      <DealingDialog />
      <ConfirmDialog />
    </>
  );
}
