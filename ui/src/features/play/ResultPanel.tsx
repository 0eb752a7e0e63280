import { useArrivals } from "../fold/Arrivals.tsx";
import { view } from "./session.ts";
import { useSettled } from "./settling.ts";
import { WinPanel } from "./WinPanel.tsx";

/** What follows a win: any new sheep, and then the result. */
export function ResultPanel() {
  const settled = useSettled();
  const arrivals = useArrivals(true);
  const game = view.value;
  if (!settled) return null;
  return arrivals || (game.reward && <WinPanel game={game} reward={game.reward} />);
}
