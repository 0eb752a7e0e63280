import "./home.css";
import { goTo, type Screen } from "../app/navigation.ts";
import { overview } from "../app/overview.ts";
import { Icon, type IconName } from "../art/Icon.tsx";
import { Sheep } from "../art/Sheep.tsx";
import { Button } from "../components/Button.tsx";
import { ScreenTitle } from "../components/Page.tsx";
import { named, text } from "../i18n/text.ts";
import { choose } from "../play/launch.ts";
import { ContinueButton, PlayButton } from "./Continue.tsx";
import { campaignLevels, countWon, nextCampaignLevel } from "./progress.ts";

export function Home() {
  const { home: words, modes } = text();
  const { catalogue, daily, today } = overview();
  const campaign = campaignLevels();
  const dailyNote = daily.streak > 0 ? text().daily.streakOf(daily.streak) : words.dailyNote;
  return (
    <main class="home" data-screen="home">
      <div class="home-content">
        <header class="home-brand">
          <Sheep mood="calm" class="home-sheep" />
          <ScreenTitle class="logo">{text().appName}</ScreenTitle>
          <p class="pill tagline">{words.tagline}</p>
        </header>
        <nav class="home-menu" aria-label={words.menu}>
          <FirstButton />
          <div class="modes">
            <Mode
              to="campaign"
              icon="map"
              name={modes.campaign}
              note={`${countWon(campaign)} / ${campaign.length}`}
            />
            <Mode
              to="daily"
              icon="calendar-days"
              name={modes.daily}
              note={daily.days[today] ? words.dailyDone : dailyNote}
            />
            <Mode
              to="classics"
              icon="crown"
              name={modes.classic}
              note={`${countWon(catalogue.classics)} / ${catalogue.classics.length}`}
            />
            <Mode to="free" icon="leaf" name={modes.free} note={words.freeNote} />
          </div>
          <div class="home-links">
            <Button icon="trophy" action="records" onClick={() => goTo("records")}>
              {text().records.title}
            </Button>
            <Button icon="circle-help" action="help" onClick={() => goTo("help")}>
              {text().help.title}
            </Button>
            <Button icon="settings" action="settings" onClick={() => goTo("settings")}>
              {text().settings.title}
            </Button>
          </div>
        </nav>
      </div>
    </main>
  );
}

/** Continues the game last played, or else the campaign. */
function FirstButton() {
  const last = overview().games[0];
  if (last) return <ContinueButton game={last} />;
  const level = nextCampaignLevel();
  if (!level) return null;
  return (
    <PlayButton
      action="play"
      label={text().home.play}
      detail={text().titles.numbered(campaignLevels().indexOf(level) + 1, named(level.name))}
      onClick={() => choose("campaign", { level: level.id })}
    />
  );
}

function Mode({ to, icon, name, note }: { to: Screen; icon: IconName; name: string; note: string }) {
  return (
    <button type="button" class="button mode" data-action={to} onClick={() => goTo(to)}>
      <span class="mode-icon">
        <Icon name={icon} />
      </span>
      <span>
        {name}
        <small>{note}</small>
      </span>
    </button>
  );
}
