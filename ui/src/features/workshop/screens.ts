import "./workshop.css";
import { BoardScreen } from "./board/BoardScreen.tsx";
import { SolutionScreen } from "./board/SolutionScreen.tsx";
import { EditorScreen } from "./editor/EditorScreen.tsx";
import { Hub } from "./Hub.tsx";
import { MapList } from "./open/MapList.tsx";
import { OpenScreen } from "./open/OpenScreen.tsx";

export const WORKSHOP_SCREENS = {
  editor: [EditorScreen, "field"],
  workshop: [Hub, "home"],
  "workshop-board": [BoardScreen, "home"],
  "workshop-maps": [MapList, "home"],
  "workshop-open": [OpenScreen, "home"],
  "workshop-solution": [SolutionScreen, "field"],
} as const;
