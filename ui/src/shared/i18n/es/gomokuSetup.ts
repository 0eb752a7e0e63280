import type { gomokuSetup as english } from "../en/gomokuSetup.ts";
import { the } from "./colors.ts";
import { count, plural } from "./count.ts";

export const gomokuSetup: typeof english = {
  more: "Apertura, tablero y reloj",
  opening: "Apertura",
  openings: {
    empty: {
      name: "Tablero vacío",
      about: "Las negras ponen la primera piedra, y eso es una clara ventaja.",
    },
    swap2: {
      name: "Swap2",
      about:
        "Así se equilibra la partida en los torneos. Un bando pone tres piedras. El otro elige negras, elige blancas, o añade dos piedras y devuelve la elección.",
    },
    even: {
      name: "Inicio igualado",
      about: "Se ponen unas piedras al azar, sin que ningún bando tenga ventaja.",
    },
    named: {
      name: "Por nombre",
      about:
        "Las tres primeras piedras de una de las 26 aperturas del renju. La mayoría favorece a las negras.",
    },
  },
  role: "Tu papel",
  roles: { opener: "Poner tres piedras", chooser: "Elegir color" },
  change: (name) => `${name}: cambiar`,
  named: { title: "Aperturas del renju", direct: "Directas", indirect: "Indirectas" },
  // Spanish uses the same romanised Japanese names.
  names: {
    kansei: "Kansei",
    keigetsu: "Keigetsu",
    sosei: "Sosei",
    kagetsu: "Kagetsu",
    zangetsu: "Zangetsu",
    ugetsu: "Ugetsu",
    kinsei: "Kinsei",
    shogetsu: "Shogetsu",
    kyugetsu: "Kyugetsu",
    shingetsu: "Shingetsu",
    zuisei: "Zuisei",
    sangetsu: "Sangetsu",
    yusei: "Yusei",
    chosei: "Chosei",
    kyogetsu: "Kyogetsu",
    kosei: "Kosei",
    suigetsu: "Suigetsu",
    ryusei: "Ryusei",
    ungetsu: "Ungetsu",
    hogetsu: "Hogetsu",
    rangetsu: "Rangetsu",
    gingetsu: "Gingetsu",
    myojo: "Myojo",
    shagetsu: "Shagetsu",
    meigetsu: "Meigetsu",
    suisei: "Suisei",
  },
  begunNamed: (name) => `Esta es la apertura ${name}.`,
  begunEven: "Estas piedras dan un inicio igualado.",
  size: "Tablero",
  clock: {
    name: "Reloj",
    none: "No",
    noneAbout: "Piensa todo lo que quieras.",
    minutes: (minutes) => `${minutes}\u00a0min`,
    about: (minutes, increment) =>
      `Cada bando tiene ${count(minutes, "minuto")} y suma ${count(increment, "segundo")} por turno. Pierde quien agote su tiempo.`,
    help: "El reloj corre desde la primera jugada de una persona y se detiene mientras la partida no está en pantalla. Pierde quien agote su tiempo.",
    low: (seconds) => `${plural(seconds, "Queda", "Quedan")} ${count(seconds, "segundo")}.`,
  },
  player: (number) => `Jugador ${number}`,
  waiting: "En espera",
  swap2: {
    to: (player) => `${player}:`,
    place: [
      "Pon tres piedras.",
      "Ahora, una blanca.",
      "Ahora, una negra.",
      "Añade una piedra blanca.",
      "Ahora, una negra.",
    ],
    willPick: (picker) => `${picker} elegirá color.`,
    choose: "Elige color; siguen las blancas.",
    chooseOrAdd: "Elige color o añade dos. Siguen las blancas.",
    added: (other) => `${other} añadió dos.`,
    isPlacing: (name) => `${name} está poniendo tres piedras. Luego eliges color.`,
    isChoosing: (name) => `${name} está eligiendo color…`,
    took: (name, color) => `${name} eligió ${the(color)}.`,
    youPlay: (color) => `Juegas con ${the(color)}.`,
    choosing: "Elige",
    choices: { takeBlack: "Negras", takeWhite: "Blancas", addTwo: "Añadir 2" },
    advice: {
      takeBlack: "Yo elegiría las negras.",
      takeWhite: "Yo elegiría las blancas.",
      addTwo: "Parece igualado. Yo añadiría dos piedras.",
    },
  },
  noWin: {
    blocked: (color) => `El cinco de ${the(color)} está bloqueado por ambos extremos, así que no gana.`,
    overline: (color) => `La línea de ${the(color)} tiene más de cinco, así que no gana.`,
  },
};
