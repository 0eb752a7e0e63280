import "./confetti.css";

const COLOURS = ["--gold", "--fiendish", "--medium", "--easy", "--wild", "--tile"];
const PIECES = Array.from({ length: 36 }, (_, piece) => ({
  left: `${(piece * 61) % 100}%`,
  background: `var(${COLOURS[piece % COLOURS.length]})`,
  animationDelay: `${(piece * 137) % 900}ms`,
  "--drift": `${((piece * 53) % 120) - 60}px`,
}));

export function Confetti() {
  return (
    <div class="confetti">
      {PIECES.map((style) => (
        <span key={style.left} style={style} />
      ))}
    </div>
  );
}
