import "./workshop.css";
import { BoardScreen } from "./board/BoardScreen.tsx";
import { SolutionScreen } from "./board/SolutionScreen.tsx";
import { Hub } from "./Hub.tsx";
import { MapList } from "./open/MapList.tsx";
import { OpenScreen } from "./open/OpenScreen.tsx";

export const WORKSHOP_SCREENS = {
  workshop: [Hub, "home"],
  "workshop-board": [BoardScreen, "home"],
  "workshop-maps": [MapList, "home"],
  "workshop-open": [OpenScreen, "home"],
  "workshop-solution": [SolutionScreen, "field"],
} as const;
