export const comfort = {
  music: "Música",
  musicOff: "No",
  highContrast: "Alto contraste",
  highContrastDetail: "Contornos marcados y fondos lisos",
};
