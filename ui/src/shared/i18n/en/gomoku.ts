import type {
  GomokuError,
  GomokuMoveError,
  Opponent,
  RecordError,
  RecordNote,
} from "../../../ipc/bindings.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { seemsToBe } from "./fileTypes.ts";
import { review } from "./gomokuAnalysis.ts";
import { myGames } from "./gomokuGames.ts";
import { ladder, sheepOpponents } from "./gomokuOpponents.ts";

type Character = Record<"name" | "level" | "about" | "warning" | "winning" | "losing", string>;

const colors = { black: "Black", white: "White" };
const fouls = { overline: "six or more in a row", doubleFour: "two fours", doubleThree: "two open threes" };

const rules = {
  freestyle: { name: "Freestyle", about: "Five or more in a row win." },
  standard: { name: "Standard", about: "Exactly five in a row win. Six or more do not count." },
  renju: {
    name: "Renju",
    about:
      "Black needs exactly five, and may not make two open threes, two fours or six in a row. Those points are crossed out.",
  },
  caro: { name: "Caro", about: "Exactly five in a row win, unless the other side has a stone at both ends." },
  "freestyle-caro": { name: "Freestyle Caro", about: "As Caro, but six or more in a row also win." },
};

const moveErrors: ErrorMessages<GomokuMoveError> = {
  offBoard: ({ point }) => `${point} is off the board.`,
  occupied: ({ point }) => `${point} already has a stone.`,
  forbidden: ({ point, foul }) => `Black may not play ${point}: it makes ${fouls[foul]}.`,
  gameOver: "The game is over.",
};

const recordErrors: ErrorMessages<RecordError> = {
  empty: "There is no game in this record.",
  tooLarge: ({ limitMib }) => `This is too large: a record must be under ${limitMib} MiB.`,
  tooManyGames: ({ limit }) => `This record has more than ${limit} games.`,
  unrecognised: ({ seems }) =>
    `This seems to be ${seemsToBe(seems)}, but a game record is SGF, .psq, .rec, RenLib .lib, .pos or a list of moves.`,
  tooManyStones: ({ limit }) => `This record has more than ${limit} set-up stones and moves in variations.`,
  tooLong: ({ limit }) => `A game has more than ${limit} moves.`,
  badOffsets: ({ line, text }) =>
    `Line ${line}: “${text}” is not pairs of small whole numbers, such as 0,0, 1,-1.`,
  badSetup: ({ line, text }) => `Line ${line}: the set-up stone “${text}” is not on the board.`,
  illegalBinaryMove: ({ number, reason }) => `Move ${number}: ${messageFor(moveErrors, reason)}`,
  damagedLibrary: ({ offset }) => `This RenLib library is cut short or damaged at byte ${offset}.`,
  tooDeep: ({ line, limit }) => `Line ${line}: variations are nested ${limit} deep.`,
  syntax: ({ line, text }) => `Line ${line}: “${text}” cannot be read.`,
  unclosed: ({ line }) => `Line ${line}: a bracket is never closed.`,
  otherGame: ({ line, text }) => `Line ${line}: GM[${text}] is a record of another game.`,
  badSize: ({ line, text }) => `Line ${line}: a board of size “${text}” cannot be used.`,
  badMove: ({ line, number, text }) => `Line ${line}, move ${number}: “${text}” is not a point on the board.`,
  outOfTurn: ({ line, number, expected }) =>
    `Line ${line}, move ${number}: it is ${colors[expected]}'s turn.`,
  illegalMove: ({ line, number, reason }) =>
    `Line ${line}, move ${number}: ${messageFor(moveErrors, reason)}`,
};

const recordNotes: ErrorMessages<RecordNote> = {
  skippedGame: ({ game, cause }) => `Game ${game} was left out. ${messageFor(recordErrors, cause)}`,
  cutVariation: ({ game, cause }) =>
    `A variation of game ${game} was cut short. ${messageFor(recordErrors, cause)}`,
  skippedLine: ({ line, text }) => `Line ${line} has no move and was passed over: “${text}”.`,
  assumedOffsets: "The numbers were read as offsets from the centre, not as coordinates from a corner.",
  unknownRule: ({ name, rule }) => `The rule “${name}” is not known, so ${rules[rule].name} was used.`,
  unknownResult: ({ game, text }) => `Game ${game}: the result “${text}” is not understood.`,
  wrongResult: ({ game, text }) =>
    `Game ${game}: the result “${text}” disagrees with the moves, which were followed.`,
  assumedSize: ({ size }) => `No size is given and the moves do not fit 15×15, so ${size}×${size} was used.`,
  separateGames: ({ cause }) =>
    `The lines were read as separate games, because they are not one. ${messageFor(recordErrors, cause)}`,
  more: ({ count }) => `And ${count} more.`,
};

export const gomokuErrors: ErrorMessages<GomokuError | GomokuMoveError> = {
  ...moveErrors,
  outOfTurn: "It is the other side's turn.",
  noMoveToUndo: "There is no move to take back.",
  noMoveToRedo: "There is no move to play again.",
  notKept: "This game is not in My games.",
  boardFull: "The board holds as much as a record can.",
  movesDoNotFit: ({ reason }) => `The moves on the board do not fit that. ${messageFor(moveErrors, reason)}`,
  chooseFirst: "Pick a side before the next stone.",
  noSuchChoice: "That cannot be chosen now.",
  notForPsq: "A .psq cannot hold set-up stones or passes. Save this game as SGF.",
  badRecord: ({ cause }) => messageFor(recordErrors, cause),
};

export const gomoku = {
  title: "Gomoku",
  note: "Five in a row",
  you: "You",
  twoPlayers: "Two players",
  versus: (name: string) => `Against ${name}`,
  moves: (n: number) => `${n} ${n === 1 ? "move" : "moves"}`,
  moveNumbers: "Move numbers",
  colors,
  fouls,
  stones: { black: "black stone", white: "white stone" },
  order: { black: "Plays first", white: "Plays second" },
  rules,
  ladder,
  myGames,
  opponents: {
    ...sheepOpponents,
    random: {
      name: "Pip",
      level: "Just hatched",
      about: "Pip pecks at any empty point, and has not been told the rules.",
      warning: "Line up five before Pip does. Take your time!",
      winning: "Cheep! Did I do something?",
      losing: "Cheep! What a pretty row!",
    },
    beginner: {
      name: "Truffle",
      level: "Beginner",
      about: "Truffle has his snout in his own row, and often misses yours.",
      warning: "Psst: Truffle seldom looks along the diagonals.",
      winning: "Oink! That calls for a snack.",
      losing: "Oh. I was thinking about lunch.",
    },
    casual: {
      name: "Clover",
      level: "Casual",
      about: "Clover spots most threes and loves a fork, but never plans ahead.",
      warning: "Clover is quick. Make two threats at once.",
      winning: "Too slow! Hop to it!",
      losing: "Two ways at once? No fair!",
    },
    club: {
      name: "Scout",
      level: "Club player",
      about: "Scout guards the board as he guards the flock, and reads a move or two ahead.",
      warning: "Scout blocks what he sees. Set a trap.",
      winning: "All five, safely in the pen.",
      losing: "You slipped right past me. Well played!",
    },
    expert: {
      name: "Amber",
      level: "Expert",
      about: "Amber reads whole combinations. Her quiet moves are the dangerous ones.",
      warning: "Careful. Amber is always up to something.",
      winning: "I did leave the gate open for you, dear.",
      losing: "Outfoxed! I shall remember this.",
    },
    master: {
      name: "Old Grey",
      level: "Master",
      about: "Old Grey sees far, and forgives nothing. He plays as well as this game can.",
      warning: "That is the wolf. I'll watch from over here.",
      winning: "Come back when your wool has grown.",
      losing: "At last, a worthy opponent.",
    },
  } satisfies Record<Opponent, Character>,
  lobby: {
    opponent: "Opponent",
    beaten: "beaten",
    twoPlayersAbout: "Take turns on this device.",
    color: "Your stones",
    colors: { black: "Black, first", white: "White, second" },
    rule: "Rule",
  },
  board: {
    name: "Gomoku board",
    empty: "empty",
    forbidden: "forbidden",
    played: (color: string, point: string) => `${color} ${point}.`,
    tapAgain: (point: string) => `Tap again to play ${point}.`,
  },
  tools: { undo: "Undo", redo: "Redo", hint: "Hint", resign: "Resign", rematch: "Rematch" },
  keys: { move: "Move over the board", place: "Play a stone" },
  game: {
    menu: "Game menu",
    backToBoard: "Back to the board",
    newGame: "New game",
    toMove: "To move",
    thinking: "Thinking…",
    winner: "Winner",
    yourTurn: "Your turn.",
    turnOf: (color: string) => `${color} to move.`,
    isThinking: (name: string) => `${name} is thinking…`,
    pondering: "Let me see…",
    advice: (point: string) => `I would play ${point}.`,
    undone: "Taken back.",
  },
  outcomes: {
    five: (winner: string) => `${winner} made five in a row.`,
    resignation: (loser: string) => `${loser} resigned.`,
    foul: (foul: string) => `Black lost by making ${foul}.`,
    draw: "There is nowhere left to play.",
    timeout: (loser: string) => `${loser} lost on time.`,
    forfeit: (loser: string) => `${loser} lost by forfeit.`,
    awarded: (winner: string) => `The record gives the game to ${winner}.`,
    agreedDraw: "The record gives the game as a draw.",
    unfinished: "Unfinished",
  },
  result: {
    won: "You win!",
    wins: (name: string) => `${name} wins`,
    draw: "A draw",
    five: (moves: number) => `The game took ${moves} moves.`,
    youResigned: (moves: number) => `You resigned after move ${moves}.`,
    unaided: "With no hint and no undo!",
    aided: "Next, try it with no hint, no undo and no review.",
    unranked: "A game that is played on is left out of the statistics.",
    challenge: (name: string) => `Challenge ${name}`,
    swap: "Swap sides",
    seeBoard: "Board",
  },
  ask: {
    resign: {
      title: "Resign?",
      detail: "The game ends here, as a loss.",
      side: (color: string) => `${color} gives the game up.`,
      yes: "Resign",
    },
  },
  review,
  puzzles: {
    numbered: (number: number) => `Puzzle ${number}`,
    winIn: (moves: number) => `Win in ${moves}`,
    task: (color: string, moves: number) => `${color} to play, and make five in ${moves} moves.`,
    defends: "Defends",
    onTrack: (moves: number) => (moves === 1 ? "Good. Now make five!" : `Good. ${moves} moves to go.`),
    isSolved: "solved",
  },
  library: {
    title: "Library",
    note: "Game records",
    about: "Review any game: SGF, .psq, .rec, RenLib .lib, .pos or a list of moves.",
    record: "Game record",
    prompt: "h8 i9 h9 …",
    lastGame: "Your last game",
    games: (n: number) => `${n} ${n === 1 ? "game" : "games"}`,
    lines: (n: number) => `${n} lines`,
    describeNote: (note: RecordNote) => messageFor(recordNotes, note),
    previous: "Previous page",
    next: "Next page",
    saveAs: { sgf: "Save SGF", psq: "Save .psq" },
    saved: "Saved",
    copyMoves: "Copy moves",
  },
  statistics: {
    unaided: "Unaided wins",
    tally: (won: number, drawn: number, lost: number) => `${won} won · ${drawn} drawn · ${lost} lost`,
  },
  help: {
    goal: "Black and White take turns to place a stone. The first to line up five, across, down or diagonally, wins.",
    placing: {
      name: "Placing a stone",
      about:
        "On a touch screen, tap to aim and tap again to play. With a keyboard, use the arrows and Enter; ? lists the keys.",
    },
  },
};
