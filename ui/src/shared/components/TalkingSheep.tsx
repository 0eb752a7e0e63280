import "./talking-sheep.css";
import { type Mood, Sheep } from "../art/Sheep.tsx";

export function TalkingSheep({ mood, words }: { mood: Mood; words: string | null }) {
  return (
    <div class="speaker">
      {words && (
        <p class="bubble" key={words}>
          {words}
        </p>
      )}
      <Sheep mood={mood} class="talking-sheep" />
    </div>
  );
}
