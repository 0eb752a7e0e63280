import "./home.css";
import { goTo } from "../../shared/app/navigation.ts";
import { Farmyard } from "../../shared/art/HomeScene.tsx";
import { Sheep } from "../../shared/art/Sheep.tsx";
import { companion, overview } from "../../shared/backend/overview.ts";
import { Button } from "../../shared/components/Button.tsx";
import { HelpButton, SettingsButton } from "../../shared/components/Links.tsx";
import { ModeButton } from "../../shared/components/ModeButton.tsx";
import { ScreenTitle } from "../../shared/components/Page.tsx";
import { PlayButton } from "../../shared/components/PlayButton.tsx";
import { boardName, text } from "../../shared/i18n/text.ts";
import { NextSheep } from "../fold/NextSheep.tsx";
import { isUnfinished } from "../gomoku/game/session.ts";
import { ContinueGomoku } from "../gomoku/menus/Lobby.tsx";
import { TwoStones } from "../gomoku/players.tsx";
import { campaignLevels, countWon, nextCampaignLevel } from "../modes/progress.ts";
import { ContinueButton } from "../play/Continue.tsx";
import { choose } from "../play/launch.ts";

export function Home() {
  const { home: words, modes } = text();
  const { catalogue, daily, today } = overview();
  const campaign = campaignLevels();
  const dailyNote = daily.streak > 0 ? text().daily.streakOf(daily.streak) : words.dailyNote;
  return (
    <main class="home" data-screen="home">
      <div class="home-content">
        <header class="home-brand">
          <div class="home-sign">
            <ScreenTitle class="logo">{text().appName}</ScreenTitle>
            <p class="tagline">{words.tagline}</p>
          </div>
          <div class="home-scene">
            <Farmyard />
            <Sheep mood="calm" id={companion.value} class="home-sheep" />
          </div>
        </header>
        <nav class="home-menu" aria-label={words.menu}>
          <MainButton />
          <div class="modes">
            <ModeButton
              to="campaign"
              icon="map"
              name={modes.campaign}
              note={`${countWon(campaign)} / ${campaign.length}`}
            />
            <ModeButton
              to="daily"
              icon="calendar-days"
              name={modes.daily}
              note={daily.days[today] ? words.dailyDone : dailyNote}
            />
            <ModeButton
              to="classics"
              icon="crown"
              name={modes.classic}
              note={`${countWon(catalogue.classics)} / ${catalogue.classics.length}`}
            />
            <ModeButton to="free" icon="leaf" name={modes.free} note={words.freeNote} />
            <ModeButton to="puzzles" icon="puzzle" name={text().puzzles.title} note={text().puzzles.note} />
            <ModeButton
              to="gomoku"
              icon={<TwoStones />}
              name={text().gomoku.title}
              note={text().gomoku.note}
            />
          </div>
          <NextSheep />
          <div class="home-links">
            <Button icon="hammer" action="workshop" onClick={() => goTo("workshop")}>
              {text().workshop.title}
            </Button>
            <Button icon="trophy" action="records" onClick={() => goTo("records")}>
              {text().records.title}
            </Button>
            <HelpButton />
            <SettingsButton />
          </div>
        </nav>
      </div>
    </main>
  );
}

/** Continues the game last played, or else the campaign. */
function MainButton() {
  const { games, gomoku, lastPlayed } = overview();
  const last = games[0];
  if (isUnfinished(gomoku.game) && (lastPlayed === "gomoku" || !last))
    return <ContinueGomoku game={gomoku.game} />;
  if (last) return <ContinueButton game={last} />;
  const level = nextCampaignLevel();
  if (!level) return null;
  return (
    <PlayButton
      action="play"
      label={text().home.play}
      detail={text().titles.numbered(campaignLevels().indexOf(level) + 1, boardName(level.id))}
      onClick={() => choose("campaign", { level: level.id })}
    />
  );
}
