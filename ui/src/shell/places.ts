import { computed, effect } from "@preact/signals";
import { placeInView } from "../features/modes/ChapterMap.tsx";
import { faces, view } from "../features/play/session.ts";
import { puzzleFaces } from "../features/puzzles/tiles/session.ts";
import type { Origin } from "../ipc/bindings.ts";
import { isOpen, screen } from "../shared/app/navigation.ts";
import { type Place, placeOfChapter, placeOfFaces } from "../shared/art/places.ts";
import { overview, settings } from "../shared/backend/overview.ts";
import { keepMusicPlaying, playMusic, setMusicVolume } from "../shared/feedback/music/player.ts";

function chapterOf(origin: Origin): string | undefined {
  if (origin.type === "practice") return chapterOf(origin.of);
  if (origin.type !== "level") return undefined;
  return overview().catalogue.campaign.find(({ levels }) => levels.some(({ id }) => id === origin.id))?.id;
}

/** A level of the campaign is played in its chapter, and any other game where its faces belong. */
const placeOfGame = computed(() => {
  const chapter = chapterOf(view.value.title.origin);
  return chapter ? placeOfChapter(chapter) : placeOfFaces(faces.value);
});

/** The place behind the screen, if it has one. */
export const place = computed((): Place | null => {
  if (screen.value === "game" || screen.value === "review") return placeOfGame.value;
  if (screen.value === "tile-puzzle") return placeOfFaces(puzzleFaces.value);
  return screen.value === "campaign" ? placeInView.value : null;
});

/** A game's music goes on under the screens that open above it, such as Settings. */
const piece = computed(() => {
  if (isOpen("game")) return placeOfGame.value;
  return screen.value.startsWith("gomoku") || isOpen("gomoku-game") ? "gomoku" : "menu";
});

/** Keeps the music in step with the screen and the settings. */
export function followWithMusic(): void {
  const volume = computed(() => settings.value.musicVolume);
  effect(() => setMusicVolume(volume.value));
  effect(() => playMusic(piece.value));
  keepMusicPlaying();
}
