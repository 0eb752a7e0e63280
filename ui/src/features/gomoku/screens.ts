import { GameScreen } from "./game/GameScreen.tsx";
import { Library } from "./menus/Library.tsx";
import { Lobby } from "./menus/Lobby.tsx";
import { MyGames } from "./menus/MyGames.tsx";
import { ReviewScreen } from "./review/ReviewScreen.tsx";

export const GOMOKU_SCREENS = {
  gomoku: [Lobby, "home"],
  "gomoku-game": [GameScreen, "field"],
  "gomoku-library": [Library, "home"],
  "gomoku-my-games": [MyGames, "home"],
  "gomoku-review": [ReviewScreen, "field"],
} as const;
