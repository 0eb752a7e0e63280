import { type Mood, Sheep } from "../art/Sheep.tsx";

export function Speaker({ mood, words }: { mood: Mood; words: string | null }) {
  return (
    <div class="speaker">
      {words && (
        <p class="bubble" key={words}>
          {words}
        </p>
      )}
      <Sheep mood={mood} class="ledge-sheep" />
    </div>
  );
}
