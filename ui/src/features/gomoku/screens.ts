import { onDemand } from "../../shared/components/onDemand.tsx";
import { GameScreen } from "./game/GameScreen.tsx";
import { Library } from "./menus/Library.tsx";
import { Lobby } from "./menus/Lobby.tsx";
import { MyGames } from "./menus/MyGames.tsx";

const ReviewScreen = onDemand(async () => (await import("./review/ReviewScreen.tsx")).ReviewScreen);

export const GOMOKU_SCREENS = {
  gomoku: [Lobby, "home"],
  "gomoku-game": [GameScreen, "field"],
  "gomoku-library": [Library, "home"],
  "gomoku-my-games": [MyGames, "home"],
  "gomoku-review": [ReviewScreen, "field"],
} as const;
