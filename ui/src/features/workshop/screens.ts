import "./workshop.css";
import { onDemand } from "../../shared/components/onDemand.tsx";
import { SolutionScreen } from "./board/SolutionScreen.tsx";
import { Hub } from "./Hub.tsx";
import { MapList } from "./open/MapList.tsx";
import { OpenScreen } from "./open/OpenScreen.tsx";

const EditorScreen = onDemand(async () => (await import("./editor/EditorScreen.tsx")).EditorScreen);
const BoardScreen = onDemand(async () => (await import("./board/BoardScreen.tsx")).BoardScreen);

export const WORKSHOP_SCREENS = {
  editor: [EditorScreen, "field"],
  workshop: [Hub, "home"],
  "workshop-board": [BoardScreen, "home"],
  "workshop-maps": [MapList, "home"],
  "workshop-open": [OpenScreen, "home"],
  "workshop-solution": [SolutionScreen, "field"],
} as const;
