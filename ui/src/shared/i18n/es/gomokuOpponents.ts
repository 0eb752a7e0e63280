import type * as english from "../en/gomokuOpponents.ts";

export const sheepOpponents: typeof english.sheepOpponents = {
  learner: {
    name: "Ovillo",
    level: "Primeros pasos",
    about: "Ovillo es un cordero que acaba de aprender a contar hasta cinco. Frena un cuatro y poco más.",
    warning: "Ovillo casi no mira tus piedras. Tú haz tu línea.",
    winning: "Uno, dos, tres, cuatro… ¡cinco! ¿Ya está?",
    losing: "¡Ooh! ¡Hazlo otra vez!",
  },
  novice: {
    name: "Siesta",
    level: "Novata",
    about: "Siesta hace su línea cuando está despierta, y se duerme ante casi todos tus treses.",
    warning: "¡Shh! Haz tres en línea sin despertarla.",
    winning: "¿Gané? Creí que era un sueño.",
    losing: "Solo cerré los ojos un momento.",
  },
  improver: {
    name: "Flora",
    level: "Promesa",
    about: "Flora bloquea casi todos los treses, pero solo atiende una línea a la vez.",
    warning: "Flora vigila una sola línea. Dale dos.",
    winning: "¡Cinco en línea, como en mi jardín!",
    losing: "¡Ay! Estaba mirando la otra.",
  },
  regular: {
    name: "Don Heno",
    level: "Habitual",
    about: "Don Heno juega todas las tardes. Calcula una jugada, pero pone sus piedras en lugares raros.",
    warning: "Don Heno frena todos los treses, pero te deja espacio.",
    winning: "Grano a grano se llena el granero.",
    losing: "¡Me quito el sombrero!",
  },
  strong: {
    name: "Abuelita",
    level: "Fuerte",
    about: "Abuelita teje sus piedras y rara vez se le escapa un punto.",
    warning: "Separa las piedras de Abuelita o las tejerá.",
    winning: "Listo. Bien rematado.",
    losing: "Encontraste el hilo suelto, tesoro.",
  },
  veteran: {
    name: "Timón",
    level: "Veterano",
    about: "Timón ha capeado mil partidas y calcula un ataque corto hasta el final.",
    warning: "Timón ataca pronto. No bajes la guardia.",
    winning: "Las cinco a bordo. ¡A toda vela!",
    losing: "Tocado y hundido, con todas las de la ley.",
  },
  specialist: {
    name: "Ceniza",
    level: "Especialista",
    about: "Ceniza, la oveja negra, tiende trampas que saltan varias jugadas después.",
    warning: "Si Ceniza te deja un hueco, pregúntate por qué.",
    winning: "Ni me viste venir.",
    losing: "Caí en mi propia trampa. Qué elegancia.",
  },
  champion: {
    name: "Trueno",
    level: "Campeón",
    about: "Trueno ha ganado todas las ferias de la comarca. Dale un respiro y embiste.",
    warning: "No dejes que Trueno tome impulso.",
    winning: "¡Otra medalla para la puerta del granero!",
    losing: "¡Ja! Tienes la cabeza dura. Me gusta.",
  },
  candidate: {
    name: "Merino",
    level: "Casi maestro",
    about: "Merino lleva toda la vida estudiando las partidas del lobo, y ve casi igual de lejos.",
    warning: "Merino enseñó a todo el rebaño. Piensa cada jugada.",
    winning: "Buena partida. Repasa la apertura.",
    losing: "No tengo más que enseñarte. Ve a buscar al lobo.",
  },
};

export const ladder: typeof english.ladder = {
  strength: (step, of) => `fuerza ${step} de ${of}`,
  yourResults: (tally) => `Tus partidas: ${tally}`,
  suggested: "rival sugerido",
  stepDown: (name) => `Probar con ${name}`,
  suggestion: (name) => `Por tus resultados, prueba con ${name}`,
};
