// Generated from the Rust source by scripts/bindings. Do not edit.

export type Achievement = "firstWin" | "firstChapter" | "halfCampaign" | "wholeCampaign" | "threeStars" | "allClassics" | "hanziRun" | "hardWin" | "fiendishWin" | "wildWin" | "winStreak" | "firstDaily" | "dailyWeek" | "dailyMonth" | "tilesCleared" | "gomokuWin" | "gomokuRivals" | "gomokuMaster" | "gomokuPuzzles";

export type AfterPick = Turn | TilePuzzleView;

export type Analysis = { 
/**
 * Black's estimated chance of winning, from 0 to 1.
 */
blackChance: number, 
/**
 * `None` once the moves have decided the game.
 */
best: Point | null, 
/**
 * A proved win for the side to move.
 */
forcedWin: ForcedWin | null, 
/**
 * Where it has none, a proved win that the other side would have after a pass.
 */
threat: ForcedWin | null, };

export type AttemptView = { game: GameId, mode: PuzzleMode, day: string, 
/**
 * A miss would count.
 */
atStake: boolean, result: PuzzleResult | null, playerRating: number, 
/**
 * `None` for a position from the player's own game.
 */
puzzleRating: number | null, streak: number, bestStreak: number, retries: number, };

export type Axes = { x: number, y: number, };

export type Backup = { 
/**
 * `None` for the progress of an import that was interrupted and not finished.
 */
before: TransferCause | null, 
/**
 * Milliseconds since 1970.
 */
time: number, };

export type Blunder = "missedWin" | "allowedWin" | "lostGround" | "foul";

export type BoardChoice = { "map": number } | { "level": LevelId };

export type BoardError = { "code": "noTiles" } | { "code": "tooManyTiles", count: number, limit: number, } | { "code": "tooManyLayers", count: number, limit: number, } | { "code": "tooManyKinds", count: number, limit: number, } | { "code": "badTray", slots: number, least: number, most: number, } | { "code": "outOfBounds", tile: number, limit: number, } | { "code": "overlap", tile: number, other: number, layer: number, } | { "code": "faceCount", faces: number, places: number, } | { "code": "undealt", tile: number, } | { "code": "notInThrees", kind: number, count: number, } | { "code": "severalTwists", tile: number, } | { "code": "iceTooThick", tile: number, limit: number, } | { "code": "badRope", tile: number, count: number, } | { "code": "badKeys", kind: number, count: number, } | { "code": "badSolution", pick: number, };

export type BoardFormat = "sheepfold" | "code" | "sheepASheep" | "kmahjongg" | "gnome" | "kyodai" | "mah";

export type BoardSize = number;

export type BoardSource = { 
/**
 * `None` for one of My levels.
 */
format: BoardFormat | null, 
/**
 * Top tiles left out so that three divides the rest.
 */
dropped: number, solutionIgnored: boolean, deepened: boolean, };

export type BoardTile = { id: TileId, x: number, y: number, z: number, 
/**
 * `None` while a blind tile is covered.
 */
kind: Kind | null, free: boolean, 
/**
 * The tiles that lie directly on it. Following these links reaches all its blockers.
 */
coveredBy: Array<TileId>, 
/**
 * `None` while no part of it shows.
 */
sight: TileSight | null, 
/**
 * Left out while no part of it shows, and once its twist is spent.
 */
twist?: TileTwist, };

export type BoardView = { name: LevelName, source: BoardSource, size: MapSize, faces: FaceSet, 
/**
 * How many tiles came with a face.
 */
given: number, 
/**
 * What blank places are dealt at.
 */
ordered: Difficulty, picture: Picture, 
/**
 * `None` until a blank board is dealt.
 */
deal: DealView | null, kept: LevelId | null, canDeepen: boolean, };

export type Bounds = { x: number, y: number, width: number, height: number, };

export type Brush = { "type": "draw" } | { "type": "erase" } | { "type": "move" } | { "type": "stack", direction: Direction, length: number, } | { "type": "twist", twist: BrushTwist, };

export type BrushTwist = { "type": "ice", triples: number, } | { "type": "vine" } | { "type": "rope" } | { "type": "lock" };

export type Catalogue = { classics: Array<LevelCard>, campaign: Array<ChapterCard>, patterns: Array<PatternCard>, };

export type Cause = { "type": "mistake" } & Mistake | { "type": "badLuck", luck: Luck, };

export type Chance = { moves: number, percent: number, };

export type ChapterCard = { id: string, levels: Array<LevelCard>, };

export type ClockView = { black: number, white: number, 
/**
 * The time of the player to act runs while the game is on screen.
 */
running: boolean, };

export type CodeError = { "code": "tooLarge", limit: number, } | { "code": "notFound" } | { "code": "cutShort" } | { "code": "damaged" } | { "code": "newerVersion", version: number, } | { "code": "badBoard", error: BoardError, };

export type Color = "black" | "white";

export type Combo = { length: number, 
/**
 * Of the game so far.
 */
longest: number, 
/**
 * What all the game's combos have earned.
 */
points: number, };

export type CommandError = { "code": "cancelled" } | { "code": "cannotReadFile" } | { "code": "cannotWriteFile" } | { "code": "taskFailed" } | { "code": "badCall", detail: string, } | GameError | Refusal | TilesError | GomokuError | FoldError | LibraryError | EditorError | WorkshopError | TransferError;

export type Comparison = { cause: TransferCause, 
/**
 * When the offered progress was exported, where it says.
 */
exported: string | null, now: ProgressSummary, after: ProgressSummary, keepsLevels: boolean, };

export type DailyPicture = { date: string, png: Array<number>, };

export type DailyView = { days: { [key in string]: DailyWin | null }, streak: number, bestStreak: number, 
/**
 * Of the big board on each day of the week, from Monday.
 */
difficulties: Array<Difficulty>, };

export type DailyWin = { stars: number, score: number, timeMs: number, onTime: boolean, 
/**
 * `None` for a day that version 0.1.0 stored.
 */
performance: Performance | null, };

export type DealError = { "code": "tilesNotInThrees", count: number, } | { "code": "badKindCount", count: number, limit: number, } | { "code": "poolMismatch", triples: number, places: number, } | { "code": "unfinishedKind", kind: number, count: number, } | { "code": "noWinFound" };

export type DealView = { byDealer: boolean, kinds: number, 
/**
 * For each tile of the picture; `None` on a covered blind one.
 */
shown: Array<Kind | null>, 
/**
 * `None` until it is judged.
 */
finding: Finding | null, 
/**
 * How it is won: by picks, or failing that with tools. `None` until they have been looked for.
 */
ways: Array<Solution> | null, };

export type Difficulty = "easy" | "medium" | "hard" | "fiendish" | "wild";

export type Direction = "left" | "up" | "down" | "right";

export type DraftGrade = { 
/**
 * The draft's, when it was measured.
 */
revision: number, 
/**
 * `None` if its fixed faces left no win to be found.
 */
grade: Grade | null, };

export type Edit = { "type": "press", pen: Pen, at: SketchPoint, } | { "type": "drag", through: Array<SketchPoint>, } | { "type": "cancel" } | { "type": "nudge", direction: Direction, mirror: Mirror, } | { "type": "deselect" } | { "type": "insertLayer", layer: number, } | { "type": "copyLayer", layer: number, } | { "type": "removeLayer", layer: number, } | { "type": "freeFaces" } | { "type": "setTray", slots: number, } | { "type": "clear" } | { "type": "undo" } | { "type": "redo" };

export type EditOutcome = { 
/**
 * The lowest and the highest layer that changed, if any did.
 */
layers: [number, number] | null, };

export type EditorError = { "code": "kindsOutOfRange", limit: number, } | { "code": "scoresAtStake" } | { "code": "levelAtStake", name: LevelName, scores: boolean, } | SketchError | LibraryError;

export type EditorLimits = { layers: number, kinds: number, name: number, tray: [number, number], };

export type EditorStart = "blank" | { "builtIn": LayoutRef } | { "level": LevelId } | "opened";

export type EditorView = { 
/**
 * `[x, y, z, face, blind, free]`, bottom layer first.
 */
tiles: Array<[number, number, number, Kind | null, boolean, boolean]>, 
/**
 * By index into `tiles`. A rope that has only one end yet is among them.
 */
twists: Array<[number, Twist]>, tray: number, 
/**
 * The tiles on each layer, from the first to the highest that has any.
 */
layers: Array<number>, 
/**
 * The tiles over a multiple of three.
 */
spare: number, axes: Axes, selected: Array<Spot>, canUndo: boolean, canRedo: boolean, 
/**
 * Of the edit that this answers.
 */
outcome: EditOutcome, details: LevelDetails, 
/**
 * What `kinds: null` comes to.
 */
fittingKinds: number, fixedFaces: number, 
/**
 * A map's pool decides the kinds.
 */
hasPool: boolean, level: LevelId | null, 
/**
 * Whether starting from another board would lose anything.
 */
changed: boolean, 
/**
 * A grade holds for as long as this stays the same.
 */
revision: number, recovery: Recovery | null, limits: EditorLimits, };

export type EngineLine = { moves: Array<Point>, 
/**
 * Of the side to move, from 0 to 1.
 */
chance: number, };

export type EngineLines = { 
/**
 * In plies.
 */
depth: number, 
/**
 * Best first. Moves that lose to a threat on the board are left out.
 */
lines: Array<EngineLine>, };

export type Event = { "type": "picked", id: TileId, kind: Kind, slot: number, } | { "type": "cleared", ids: [TileId, TileId, TileId], kind: Kind, points: number, } | { "type": "released", ids: Array<TileId>, } | { "type": "undone", id: TileId, } | { "type": "shuffled" } | { "type": "movedOut", ids: Array<TileId>, } | { "type": "slotsAdded" } | { "type": "revived" } | { "type": "lost" } | { "type": "won", bonus: number, };

export type Expected = "wholeNumber" | "count" | "halfSteps" | "trueOrFalse" | "list" | "object";

export type FaceSet = "farm" | "code" | "hanzi" | "mahjong" | "pasture" | "river" | "sea" | "festival" | "space" | "mountain";

export type Failure = { 
/**
 * The index of the first pick after which no win was left; never the second of a rope.
 */
pick: number, tile: TileId, kind: Kind, reason: FailureReason, 
/**
 * Picks that win from just before it, one triple at a time.
 */
line: Array<TileId>, };

export type FailureReason = { "type": "filledTray" } | { "type": "wrongThree" } | { "type": "tempted", kind: Kind, stranded: number, } | { "type": "roped", kind: Kind, } | { "type": "held", twist: TwistKind, } | { "type": "buried", depth: number, } | { "type": "crowded" };

export type Feat = { "type": "start" } | { "type": "chapter", "of": string } | { "type": "everyLevel" } | { "type": "stars", "of": number } | { "type": "firstDaily" } | { "type": "dailyStreak", "of": number } | { "type": "puzzles", "of": number } | { "type": "beat", "of": Opponent } | { "type": "beatUnaided", "of": Opponent } | { "type": "everyClassic" };

export type FileKind = "picture" | "sound" | "video" | "archive" | "document" | "program" | "binary" | "webPage" | "xml" | "json" | "text";

export type FileProblem = "loadedBackup" | "setAside" | "newer" | "unreadable";

export type FileType = { kind: FileKind, 
/**
 * The usual extension of a known binary format.
 */
extension: string | null, };

export type Finale = { timeMs: number, 
/**
 * Only a run with no assisted win is ranked.
 */
place: number | null, };

export type Finding = { "type": "winnable" } & Grade | { "type": "unwinnable" } | { "type": "undecided", 
/**
 * The search outgrew its limits, so more time would not help.
 */
exhausted: boolean, };

export type FoldError = { "code": "sheepNotEarned" };

export type FoldView = { sheep: Array<SheepCard>, companion: SheepId, 
/**
 * Earned, and not yet welcomed.
 */
arrivals: Array<SheepId>, 
/**
 * Not yet earned, the nearest first.
 */
upcoming: Array<SheepId>, 
/**
 * Of the campaign.
 */
stars: number, landmarks: Array<LandmarkCard>, };

export type ForcedWin = { winner: Color, 
/**
 * Both sides' moves, from the side to move to the five, with the most stubborn defence.
 */
line: Array<Point>, };

export type Foul = "overline" | "doubleFour" | "doubleThree";

export type Frame = { view: View, 
/**
 * What the move that led here did.
 */
events: Array<Event>, 
/**
 * The tile picked next.
 */
next: TileId | null, 
/**
 * The picks of a winning line that are numbered on the board.
 */
steps: Array<TileId>, };

export type FreePlay = { pattern: string, difficulty: Difficulty, faces: FaceSet, 
/**
 * No limits on tools, and no records.
 */
zen: boolean, twists?: Array<TwistKind>, };

export type GameError = { "code": "noGame" } | { "code": "staleGame" } | { "code": "unknownLevel", id: string, } | { "code": "notOver" } | { "code": "noWinningLine" };

export type GameFilter = { source: GameSource | null, 
/**
 * Only a game against the computer has one.
 */
result: GameResult | null, rule: Rule | null, };

export type GameId = number;

export type GameKind = "tiles" | "gomoku";

export type GameResult = "won" | "drawn" | "lost";

export type GameSource = { "computer": Opponent } | "twoPlayers" | "record";

export type GameSummary = { title: Title, status: Status, tilesLeft: number, next: Source | null, 
/**
 * Starting another game in its mode would throw play away.
 */
worthKeeping: boolean, 
/**
 * The levels won so far, if it is part of a Hanzi run.
 */
runWins: number, };

export type GameView = { game: GameId, title: Title, faces: FaceSet, difficulty: Difficulty, lesson: Lesson | null, moves: number, timeMs: number, 
/**
 * It shows no clock, score or difficulty.
 */
zen: boolean, 
/**
 * `None` where combos earn nothing.
 */
combo: Combo | null, fullestTray: number, 
/**
 * What a win would earn, where records are set.
 */
starsInReach: number | null, assisted: boolean, hintsUsed: number, 
/**
 * The picks of a hint that are still to be made, in order.
 */
hinted: Array<TileId>, setsRecords: boolean, 
/**
 * It is lost, and that is in the statistics until a tool revives it.
 */
lossCounted: boolean, 
/**
 * `None` outside a Hanzi run that began at its first level.
 */
run: RunState | null, 
/**
 * A win here carries its score to the next level.
 */
carries: boolean, newDeal: Source | null, next: Source | null, reward: Reward | null, board: Array<BoardTile>, tray: Array<LooseTile>, held: Array<LooseTile>, slots: number, score: number, 
/**
 * The part of a win's score that comes from unused tools.
 */
bonus: number, tools: ToolCounts, 
/**
 * The tools that the game began with.
 */
allowance: ToolCounts, 
/**
 * The tools that would do something now.
 */
usable: Array<Tool>, status: Status, 
/**
 * It is lost because no tile can be picked, and not by a full tray.
 */
stuck: boolean, 
/**
 * The kinds that open locks. A lock and its keys take their colour from their place here.
 */
keys: Array<Kind>, 
/**
 * Those of the deal, spent or not.
 */
twists: Array<TwistKind>, tilesLeft: number, kindsLeft: Array<KindCount>, 
/**
 * Of the board as dealt, so that the picture keeps its size as tiles leave.
 */
bounds: Bounds, };

export type Goal = { achievement: Achievement, done: number, needed: number, };

export type GomokuActionKind = "play" | "pass" | "edit";

export type GomokuBoardEdit = { "play": Array<Point> } | { "choose": number } | { "stone": { point: Point, color: Color | null, } } | { "toMove": Color } | { "label": Point } | { "rules": { rule: Rule, size: BoardSize, } } | { "comment": string } | "delete" | "promote" | "clear" | "undo";

export type GomokuBoardPlace = "scratch" | "kept" | "record";

export type GomokuError = { "code": "outOfTurn" } | { "code": "noMoveToUndo" } | { "code": "noMoveToRedo" } | { "code": "notKept" } | { "code": "boardFull" } | { "code": "movesDoNotFit", reason: GomokuMoveError, } | { "code": "chooseFirst" } | { "code": "noSuchChoice" } | { "code": "notForPsq" } | { "code": "badRecord", cause: RecordError, } | GomokuMoveError;

export type GomokuGameHint = { "point": Point } | { "choice": Swap2Choice };

export type GomokuGoal = "win" | "defend";

export type GomokuLabel = { step: number, point: Point, text: string, };

export type GomokuMoveError = { "code": "offBoard", point: Point, } | { "code": "occupied", point: Point, } | { "code": "forbidden", point: Point, foul: Foul, } | { "code": "gameOver" };

export type GomokuOpening = "empty" | "swap2" | "even" | { "named": RenjuOpening };

export type GomokuOutcome = { "kind": "five", winner: Color, line: Array<Point>, } | { "kind": "foul", point: Point, foul: Foul, } | { "kind": "draw" } | { "kind": "resignation", winner: Color, } | { "kind": "timeout", winner: Color, } | { "kind": "forfeit", winner: Color, } | { "kind": "awarded", winner: Color, } | { "kind": "agreedDraw" };

export type GomokuPlayed = { 
/**
 * `None` for two people on one device.
 */
opponent: Opponent | null, 
/**
 * The player's stones against the computer.
 */
color: Color, ranked: boolean, aided: boolean, };

export type GomokuPosition = { size: BoardSize, 
/**
 * The points played, in order.
 */
moves: Array<Point>, 
/**
 * What stands on the board: set-up stones, and then the others in the order played.
 */
stones: Array<GomokuStone>, 
/**
 * The number of moves so far. A pass is one, and a set-up is not.
 */
step: number, lastAction: GomokuActionKind | null, toMove: Color, 
/**
 * Empty unless black is to move under renju.
 */
forbidden: Array<Point>, 
/**
 * Why each of those points is forbidden, in the same order.
 */
fouls: Array<Foul>, outcome: GomokuOutcome | null, };

export type GomokuPuzzleHint = { point: Point, attempt: AttemptView, 
/**
 * `None` for a position from the player's own game.
 */
id: string | null, goal: GomokuGoal, rule: Rule, player: Color, position: GomokuPosition, winIn: number, solved: boolean, 
/**
 * The move to try again, since the app was closed before it was judged.
 */
pending: Point | null, 
/**
 * What came of the move just tried.
 */
answer: PuzzleAnswer | null, };

export type GomokuPuzzleSolution = { 
/**
 * Both sides' moves from the position shown.
 */
line: Array<Point>, attempt: AttemptView, 
/**
 * `None` for a position from the player's own game.
 */
id: string | null, goal: GomokuGoal, rule: Rule, player: Color, position: GomokuPosition, winIn: number, solved: boolean, 
/**
 * The move to try again, since the app was closed before it was judged.
 */
pending: Point | null, 
/**
 * What came of the move just tried.
 */
answer: PuzzleAnswer | null, };

export type GomokuPuzzleView = { attempt: AttemptView, 
/**
 * `None` for a position from the player's own game.
 */
id: string | null, goal: GomokuGoal, rule: Rule, player: Color, position: GomokuPosition, winIn: number, solved: boolean, 
/**
 * The move to try again, since the app was closed before it was judged.
 */
pending: Point | null, 
/**
 * What came of the move just tried.
 */
answer: PuzzleAnswer | null, };

export type GomokuResults = { won: number, drawn: number, lost: number, 
/**
 * Wins with no help.
 */
unaided: number, };

export type GomokuReview = { id: ReviewId, rule: Rule, opening: RenjuOpening | null, black: string | null, white: string | null, 
/**
 * By step.
 */
comments: { [key in number]: string }, labels: Array<GomokuLabel>, 
/**
 * From the start to the end, one for each step.
 */
positions: Array<GomokuPosition>, branches: Array<ReviewBranch>, 
/**
 * The first step that is off the main line.
 */
variationFrom: number | null, 
/**
 * The step to show.
 */
step: number, 
/**
 * The steps that are reviewed so far.
 */
steps: Array<ReviewStep>, canUndo: boolean, place: GomokuBoardPlace, 
/**
 * It has no stone, move, comment or label.
 */
blank: boolean, 
/**
 * This command has added it to My games.
 */
newlyKept: boolean, };

export type GomokuSetup = { rule: Rule, 
/**
 * `None` for two people on one device.
 */
opponent: Opponent | null, 
/**
 * The player's stones against the computer. Under Swap2 the opening decides them.
 */
color: Color, size: BoardSize, opening: GomokuOpening, 
/**
 * The player's part in a Swap2 opening against the computer.
 */
role: Swap2Role, clock: TimeControl | null, };

export type GomokuStone = { point: Point, color: Color, 
/**
 * The step at which it was played; `None` if it was set up.
 */
number: number | null, };

export type GomokuSummary = { game: GomokuView | null, setup: GomokuSetup, results: { [key in Opponent]?: GomokuResults }, 
/**
 * The opponent nearest in strength, once the player's results say anything of that.
 */
suggested: Opponent | null, puzzles: Array<PuzzleCard>, openings: Array<OpeningCard>, };

export type GomokuTheme = "fours" | "threes" | "defence" | "forbidden";

export type GomokuView = { game: GameId, setup: GomokuSetup, position: GomokuPosition, computerToMove: boolean, canUndo: boolean, canRedo: boolean, ranked: boolean, aided: boolean, 
/**
 * The colour of the player whose turn it is, which in a Swap2 opening need not be the next stone's.
 */
toAct: Color, swap2: Swap2View | null, clock: ClockView | null, 
/**
 * A row that either side's last move made, and that looks like a win but is none.
 */
noWin: [Color, NoWin] | null, };

export type Grade = { 
/**
 * `Wild` if the deal is not fair.
 */
difficulty: Difficulty, 
/**
 * Whether a careful player wins it reliably, and nearly always with no guess.
 */
fair: boolean, 
/**
 * The share of its games that each player wins: the one who sees only free tiles,
 */
plainWinRate: number, 
/**
 * the one who reads covered tiles and plans one triple,
 */
carefulWinRate: number, 
/**
 * and the one who plans four.
 */
planningWinRate: number, };

export type Harm = { "type": "lostAtOnce" } | { "type": "noTriple" } | { "type": "crowded", tiles: number, } | { "type": "deadEnd", triples: number, };

export type Hint = { "type": "pick", id: TileId, plan: HintPlan, } | { "type": "unwinnable", helps: Tool | null, } | { "type": "undecided" };

export type HintPlan = { picks: Array<TileId>, reason: HintReason, };

export type HintReason = { "type": "ready", kind: Kind, } | { "type": "dig", kind: Kind, blocker: Kind, tiles: number, } | { "type": "roped", kind: Kind, } | { "type": "peeked" };

export type HintedTurn = { hint: Hint, view: GameView, events: Array<Event>, };

export type Hold = { "type": "ice", triples: number, } | { "type": "vine", beside: Array<TileId>, } | { "type": "rope", other: TileId, } | { "type": "lock", kind: Kind, };

export type InterruptedImport = "finished" | "setAside";

export type KeptCard = { id: KeptId, date: string, played: GomokuPlayed | null, info: RecordInfo, 
/**
 * The player's, in a game against the computer.
 */
result: GameResult | null, rule: Rule, moves: number, 
/**
 * Whether it has variations or comments.
 */
annotated: boolean, 
/**
 * The end of the main line.
 */
position: GomokuPosition, };

export type KeptCount = { kept: number, };

export type KeptId = string;

export type Kind = number;

export type KindCount = { kind: Kind, count: number, };

export type Landmark = "sunflowers" | "haystack" | "pond" | "appleTree" | "barn" | "beehives" | "windmill" | "campfire" | "pavilion" | "telescope" | "balloon" | "rainbow";

export type LandmarkCard = { id: Landmark, stars: number, built: boolean, };

export type Language = "en" | "zh" | "zh-Hant" | "ja" | "ko" | "es";

export type LayoutRef = { "level": string } | { "pattern": string } | { "custom": LevelId } | { "map": number };

export type Lesson = "firstTriple" | "covered" | "keepInTray" | "undo" | "moveOut" | "shuffle" | "moreSlots" | "hint" | "blind" | "reading" | "order" | "planning" | "ice" | "vine" | "rope" | "lock" | "smallTray";

export type LevelCard = { id: string, difficulty: Difficulty, faces: FaceSet, stars: number, open: boolean, };

export type LevelDetails = { name: LevelName, 
/**
 * `None` leaves it to the dealer.
 */
kinds: number | null, difficulty: Difficulty, faces: FaceSet, };

export type LevelId = string;

export type LevelList = { 
/**
 * Last changed first.
 */
levels: Array<MyLevelCard>, 
/**
 * Those that can be brought back, likewise.
 */
deleted: Array<MyLevelCard>, 
/**
 * One for each level whose file has given trouble since the app started.
 */
troubles: Array<FileProblem>, };

export type LevelName = string;

export type LibraryError = { "code": "noSuchLevel" } | { "code": "nameTooLong", limit: number, } | { "code": "tooManyLevels", limit: number, } | { "code": "levelNotSaved", why: Unsaved, } | { "code": "unfitBoard", cause: BoardError, };

export type LooseTile = { id: TileId, kind: Kind, };

export type Luck = "guess" | "fairMove" | "shuffle";

export type MapCard = { name: LevelName, size: MapSize | null, problem: ReadError | null, };

export type MapSize = { tiles: number, layers: number, };

export type Mirror = "off" | "leftRight" | "topBottom" | "both";

export type Mistake = { 
/**
 * The better plan: its picks, the triples that they clear, and the tiles then in the tray.
 */
picks: number, triples: number, leaves: number, harm: Harm, };

export type Mode = "campaign" | "classic" | "daily" | "free" | "shared" | "practice" | "workshop" | "test";

export type MyGamesPage = { 
/**
 * From 0.
 */
page: number, pages: number, 
/**
 * How many games pass the filter.
 */
matching: number, total: number, 
/**
 * The games that have been found damaged, unreadable or from a newer version.
 */
missing: number, 
/**
 * Newest first.
 */
games: Array<KeptCard>, };

export type MyLevelCard = { id: LevelId, revision: number, name: LevelName, size: MapSize, difficulty: Difficulty, 
/**
 * Every face is given, so there is only one deal.
 */
fixed: boolean, 
/**
 * It cannot be played yet.
 */
draft: boolean, scores: ScoreTable, };

export type NoWin = "blocked" | "overline";

export type OpeningCard = { name: RenjuOpening, direct: boolean, 
/**
 * On a board of five lines.
 */
stones: [Point, Point, Point], };

export type Opponent = "random" | "learner" | "novice" | "beginner" | "improver" | "casual" | "regular" | "club" | "strong" | "veteran" | "expert" | "specialist" | "champion" | "candidate" | "master";

export type Origin = { "type": "level", id: string, } | { "type": "daily", date: string, stage: Stage, } | { "type": "free" } & FreePlay | { "type": "shared" } | { "type": "practice", of: Origin, moves: number, } | { "type": "custom", id: LevelId, revision: number, name: LevelName, 
/**
 * Every face is given, so there is no other deal.
 */
fixed: boolean, } | { "type": "opened", name: LevelName, } | { "type": "test", fixed: boolean, };

export type Overview = { settings: Settings, recovery: ProgressRecovery | null, interruptedImport: InterruptedImport | null, firstRun: boolean, today: string, 
/**
 * The tile games that can be continued, last played first.
 */
games: Array<GameSummary>, catalogue: Catalogue, daily: DailyView, scores: { [key in string]: ScoreTable }, statistics: Statistics, goals: Array<Goal>, fold: FoldView, gomoku: GomokuSummary, puzzles: PuzzleSummary, lastPlayed: GameKind, };

export type PatternCard = { id: string, };

export type Pen = { brush: Brush, 
/**
 * From 1, at the bottom.
 */
layer: number, mirror: Mirror, };

export type Performance = { 
/**
 * The tries that it took, the winning one included.
 */
attempts: number, 
/**
 * It took one try, at a deal that was not assisted.
 */
firstTry: boolean, fullestTray: number, slots: number, 
/**
 * `None` where combos earn nothing.
 */
longestCombo: number | null, };

export type PickedId = TileId;

export type Picture = { bounds: Bounds, 
/**
 * `[x, y, free]`, bottom layer first.
 */
tiles: Array<[number, number, boolean]>, };

export type PlanGoal = { triples: number, picks: number, };

export type PlayerNames = { you: string, opponents: { [key in Opponent]?: string }, };

export type Point = string;

export type ProgressRecovery = "lostMoves" | Recovery;

export type ProgressSummary = { stars: number, sheep: number, gamesWon: number, dailiesWon: number, gomokuWins: number, gomokuGames: number, puzzlesSolved: number, unfinished: number, myLevels: number, draftTiles: number, };

export type PuzzleAnswer = { "kind": "solved" } | { "kind": "onTrack", defence: Point, winIn: number, shorter: ShorterWin | null, } | { "kind": "wrong", refutation: PuzzleRefutation, } | { "kind": "unproved" } | { "kind": "stopped" };

export type PuzzleCard = { solved: boolean, 
/**
 * Such as `win3-07` or `defence-012`.
 */
id: string, goal: GomokuGoal, rule: Rule, toMove: Color, 
/**
 * The moves of the shortest win against the best defence, the five included. In a defence,
 * those of the win that the opponent threatens.
 */
winIn: number, 
/**
 * Estimated by a program, from 600 to 2400.
 */
rating: number, theme: GomokuTheme, };

export type PuzzleMode = "rated" | "daily" | "streak" | "theme" | "retry" | "classic";

export type PuzzleRefutation = { "kind": "five", point: Point, } | { "kind": "forcedWin", winIn: number, line: Array<Point>, } | { "kind": "defended", point: Point, } | { "kind": "forbidden", foul: Foul, };

export type PuzzleResult = { solved: boolean, ratingChange: number | null, 
/**
 * The streak that it made, or ended.
 */
streak: number | null, };

export type PuzzleSummary = { tiles: TrackSummary, gomoku: TrackSummary, };

export type ReadError = { "code": "tooLarge", limit: number, } | { "code": "empty" } | { "code": "unknownFormat", seems: FileType, } | { "code": "cutShort", line: number, } | { "code": "tooDeep", line: number, limit: number, } | { "code": "badJson", line: number, column: number, cause: string, } | { "code": "badXml", line: number, column: number, } | { "code": "missingField", line: number, column: number, field: string, } | { "code": "repeatedField", line: number, column: number, field: string, } | { "code": "badValue", line: number, column: number, field: string, expected: Expected, } | { "code": "layerConflict", x: number, y: number, layer: number, listed: number, } | { "code": "emptyRange", line: number, column: number, } | { "code": "unknownVersion", version: string, } | { "code": "gridTooLarge", line: number, cells: number, limit: number, } | { "code": "badRow", line: number, cells: number, width: number, } | { "code": "badCell", line: number, column: number, } | { "code": "extraRows", line: number, rows: number, } | { "code": "badKyodaiCell", line: number, column: number, } | { "code": "wrongCellCount", line: number, cells: number, expected: number, } | { "code": "severalBoards", names: Array<string>, } | { "code": "noSuchBoard", name: string, names: Array<string>, } | { "code": "tooManyBoards", limit: number, } | { "code": "badCode", error: CodeError, } | { "code": "badBoard", error: BoardError, };

export type RecordCard = { index: number, black: string | null, white: string | null, 
/**
 * The names, where the file gives them no colours.
 */
players: Array<string>, rule: Rule, 
/**
 * In the main line.
 */
moves: number, lines: number, outcome: GomokuOutcome | null, };

export type RecordError = { "code": "empty" } | { "code": "unrecognised", seems: FileType, } | { "code": "tooLarge", limitMib: number, } | { "code": "tooManyGames", limit: number, } | { "code": "tooManyStones", limit: number, } | { "code": "tooLong", limit: number, } | { "code": "tooDeep", line: number, limit: number, } | { "code": "syntax", line: number, text: string, } | { "code": "unclosed", line: number, } | { "code": "otherGame", line: number, text: string, } | { "code": "badSize", line: number, text: string, } | { "code": "badSetup", line: number, text: string, } | { "code": "badOffsets", line: number, text: string, } | { "code": "badMove", line: number, number: number, text: string, } | { "code": "outOfTurn", line: number, number: number, expected: Color, } | { "code": "illegalMove", line: number, number: number, reason: GomokuMoveError, } | { "code": "illegalBinaryMove", number: number, reason: GomokuMoveError, } | { "code": "damagedLibrary", offset: number, };

export type RecordFormat = "sgf" | "psq" | "moves";

export type RecordInfo = { black: string | null, white: string | null, 
/**
 * The names, where the record gives them no colours.
 */
players: Array<string>, 
/**
 * In the record's own words.
 */
date: string | null, };

export type RecordNote = { "code": "skippedGame", game: number, cause: RecordError, } | { "code": "cutVariation", game: number, cause: RecordError, } | { "code": "skippedLine", line: number, text: string, } | { "code": "unknownRule", name: string, rule: Rule, } | { "code": "unknownResult", game: number, text: string, } | { "code": "wrongResult", game: number, text: string, } | { "code": "assumedSize", size: BoardSize, } | { "code": "assumedOffsets" } | { "code": "separateGames", cause: RecordError, } | { "code": "more", count: number, };

export type RecordPage = { 
/**
 * From 0.
 */
page: number, pages: number, total: number, games: Array<RecordCard>, 
/**
 * What was left out or assumed in the whole file.
 */
notes: Array<RecordNote>, };

export type RecordRef = { "played": { black: string | null, white: string | null, } } | { "kept": { id: KeptId, black: string | null, white: string | null, } } | { "opened": number } | "board";

export type Recovery = "loadedBackup" | "salvaged" | "startedAfresh";

export type Refusal = { "code": "unknownTile" } | { "code": "tileCovered" } | { "code": "tileFrozen", triples: number, } | { "code": "tileTangled" } | { "code": "tileLocked" } | { "code": "ropeCaught" } | { "code": "ropeUnfinished" } | { "code": "tileGone" } | { "code": "gameOver" } | { "code": "toolSpent", tool: Tool, } | { "code": "nothingToUndo" } | { "code": "undoPastMoveOut" } | { "code": "trayEmpty" } | { "code": "holdingRowNotEmpty" } | { "code": "alreadyExtended" } | { "code": "nothingToShuffle" } | { "code": "badShuffle" };

export type RenjuOpening = "kansei" | "keigetsu" | "sosei" | "kagetsu" | "zangetsu" | "ugetsu" | "kinsei" | "shogetsu" | "kyugetsu" | "shingetsu" | "zuisei" | "sangetsu" | "yusei" | "chosei" | "kyogetsu" | "kosei" | "suigetsu" | "ryusei" | "ungetsu" | "hogetsu" | "rangetsu" | "gingetsu" | "myojo" | "shagetsu" | "meigetsu" | "suisei";

export type Review = { 
/**
 * Each move of the game: the tool used, or `None` for a pick.
 */
moves: Array<Tool | null>, chances: Array<Chance>, turning: TurningPoint | null, canStepBack: boolean, };

export type ReviewBranch = { step: number, action: GomokuActionKind, point: Point | null, 
/**
 * Its place among all the actions there. The first is the main one.
 */
index: number, };

export type ReviewId = number;

export type ReviewStep = { 
/**
 * The number of [actions](Game::actions) so far.
 */
moves: number, analysis: Analysis, 
/**
 * The fault of the move that led here. The position before it has the better move.
 */
blunder: Blunder | null, 
/**
 * If it was a foul, the stones that make it one.
 */
fouled: Array<Point>, };

export type Reward = { 
/**
 * `None` where no records are set.
 */
stars: number | null, 
/**
 * Of a win that has stars.
 */
performance: Performance | null, 
/**
 * The place among the board's high scores, from 1.
 */
place: number | null, 
/**
 * It beat an earlier best time.
 */
fastest: boolean, 
/**
 * The deal had been won before, so this game is not in the statistics.
 */
replay: boolean, 
/**
 * The streak that a daily is part of. One won late is part of none.
 */
dailyStreak: number | null, finale: Finale | null, achievements: Array<Achievement>, };

export type Rule = "freestyle" | "standard" | "renju" | "caro" | "freestyle-caro";

export type RunState = "ranked" | "unranked";

export type SaveMode = "update" | "overwrite" | "asNew";

export type SaveStatus = { unsaved: Unsaved | null, };

export type Saved<T> = { unsaved: Unsaved | null, } & T;

export type Score = { score: number, timeMs: number, date: string, 
/**
 * Which day's board it was, for a daily.
 */
daily?: string, };

export type ScoreTable = { top: Array<Score>, bestTimeMs: number | null, };

export type SearchId = number;

export type Settings = { language: Language | null, theme: Theme | null, highContrast: boolean | null, faces: FaceSet | null, sound: boolean, musicVolume: Volume, haptics: boolean, 
/**
 * Even where the system does not ask for it.
 */
reduceMotion: boolean, warnWhenLost: boolean, 
/**
 * On Gomoku stones.
 */
moveNumbers: boolean, };

export type SheepCard = { id: SheepId, feat: Feat, group: SheepGroup, earned: boolean, done: number, needed: number, };

export type SheepGroup = "campaign" | "stars" | "daily" | "puzzles" | "gomoku" | "classics";

export type SheepId = "belle" | "daisy" | "barley" | "lotus" | "widget" | "oolong" | "inky" | "skipper" | "cymbal" | "comet" | "crag" | "regina" | "berry" | "soot" | "bumble" | "puddle" | "morel" | "prickle" | "sundae" | "plunder" | "riff" | "hocus" | "ember" | "prism" | "gallant" | "aurum" | "sunny" | "doze" | "parcel" | "nimbus" | "maple" | "flurry" | "luna" | "sleuth" | "bao" | "doodle" | "bubbles" | "riddle" | "fizz" | "sphinx" | "shelly" | "basil" | "hopper" | "pebble" | "shadow" | "lupin" | "sage" | "purl";

export type ShorterWin = { point: Point, 
/**
 * Its moves, from `point` to the five.
 */
winIn: number, };

export type SketchError = { "code": "inTheWay", layer: number, } | { "code": "boardFull", limit: number, } | { "code": "noSuchLayer", limit: number, } | { "code": "offTheBoard", limit: number, } | { "code": "noKeys" } | { "code": "nothingSelected" } | { "code": "nothingDrawn" } | { "code": "spareTiles", spare: number, } | { "code": "invalidSketch", cause: BoardError, };

export type SketchPoint = { x: number, y: number, };

export type Solution = { tools: Array<Tool>, moves: number, };

export type Source = { "level": string } | { "daily": string } | { "free": FreePlay } | { "code": string } | { "workshop": WorkshopBoard };

export type Spot = { z: number, y: number, x: number, };

export type Stage = "warmUp" | "main";

export type Statistics = { byDifficulty: { [key in Difficulty]?: Tally }, byDay: Record<string, Tally>, winStreak: number, bestWinStreak: number, tilesCleared: number, secondsPlayed: number, };

export type Status = "playing" | "won" | "lost";

export type Swap2Choice = "takeBlack" | "takeWhite" | "addTwo";

export type Swap2Role = "opener" | "chooser";

export type Swap2Step = { "kind": "place", role: Swap2Role, stones: number, } | { "kind": "choose", role: Swap2Role, };

export type Swap2View = { 
/**
 * `None` once the colours are settled.
 */
step: Swap2Step | null, 
/**
 * Who takes a colour, or has taken one.
 */
picker: Swap2Role, 
/**
 * How many stones the picker chooses from.
 */
stones: number, };

export type Tally = { played: number, won: number, bestTimeMs: number | null, };

export type Theme = "light" | "dark";

export type TileId = number;

export type TilePuzzleReview = { attempt: AttemptView, moves: number, 
/**
 * The solution follows the player's moves up to the one that lost, if one did.
 */
failure: Failure | null, };

export type TilePuzzleTheme = "temptingTriple" | "whichThree" | "smallTray" | "ice" | "vine" | "rope" | "lock";

export type TilePuzzleView = { attempt: AttemptView, view: View, events: Array<Event>, faces: FaceSet, 
/**
 * Of the puzzle, which a turning point ends before its game does.
 */
status: Status, 
/**
 * `None` where the goal is to clear the board.
 */
goal: PlanGoal | null, };

export type TileSight = { 
/**
 * The picks that would free it: 0, 1, 2, or 3 for three or more.
 */
picks: number, 
/**
 * Whether enough shows for its face to be drawn.
 */
readable: boolean, 
/**
 * The layers of the pile that it tops, itself included.
 */
height: number, 
/**
 * Which of its 8 × 8 cells show: rows from the top, with the lowest bit on the left.
 */
rows: [number, number, number, number, number, number, number, number], };

export type TileTwist = { hold: Hold, 
/**
 * Whether it would be refused even if it were free.
 */
holdsBack: boolean, };

export type TilesError = { "code": "cancelled" } | { "code": "futureDate" } | { "code": "noWinnableShuffle" } | { "code": "notBadLuck" } | { "code": "warningOff" } | { "code": "cannotDeal", cause: DealError, } | { "code": "badCode", cause: CodeError, } | GameError | LibraryError;

export type TimeControl = { 
/**
 * Each player's time at the start.
 */
base: number, 
/**
 * What a player gains with each turn.
 */
increment: number, };

export type Title = { mode: Mode, origin: Origin, 
/**
 * In the campaign, from 1.
 */
number: number | null, };

export type Tool = "undo" | "shuffle" | "moveOut" | "moreSlots" | "hint";

export type ToolCounts = { undo: number | null, shuffle: number | null, moveOut: number | null, moreSlots: number | null, hint: number | null, };

export type TrackSummary = { rating: number, 
/**
 * Oldest first, and ending with the present rating.
 */
history: Array<number>, rated: number, solved: number, streak: number, bestStreak: number, retries: number, 
/**
 * Whether today's puzzle was solved, once that is decided.
 */
dailySolved: boolean | null, 
/**
 * A rated puzzle has been begun, and is not decided.
 */
ratedWaits: boolean, };

export type TransferCause = "import" | "reset" | "restore";

export type TransferError = { "code": "notProgress" } | { "code": "progressDamaged" } | { "code": "progressNewer" } | { "code": "progressTooLarge", limit: number, } | { "code": "tooManyToImport", limit: number, } | { "code": "cannotReplace", why: Unsaved, } | { "code": "saveNotLoaded" } | { "code": "noSuchBackup" } | { "code": "nothingOffered" };

export type Turn = { view: GameView, events: Array<Event>, };

export type TurningPoint = { 
/**
 * How many moves had been made.
 */
moves: number, cause: Cause, lineLength: number, };

export type Twist = { "ice": number } | "vine" | { "rope": number } | { "lock": number };

export type TwistKind = "ice" | "vine" | "rope" | "lock" | "smallTray";

export type Unsaved = "cannotWrite" | "cannotRead" | "newerVersion" | "otherInstance";

export type View = { board: Array<BoardTile>, tray: Array<LooseTile>, held: Array<LooseTile>, slots: number, score: number, 
/**
 * The part of a win's score that comes from unused tools.
 */
bonus: number, tools: ToolCounts, 
/**
 * The tools that the game began with.
 */
allowance: ToolCounts, 
/**
 * The tools that would do something now.
 */
usable: Array<Tool>, status: Status, 
/**
 * It is lost because no tile can be picked, and not by a full tray.
 */
stuck: boolean, 
/**
 * The kinds that open locks. A lock and its keys take their colour from their place here.
 */
keys: Array<Kind>, 
/**
 * Those of the deal, spent or not.
 */
twists: Array<TwistKind>, tilesLeft: number, kindsLeft: Array<KindCount>, 
/**
 * Of the board as dealt, so that the picture keeps its size as tiles leave.
 */
bounds: Bounds, };

export type Volume = number;

export type WorkshopBoard = { "level": LevelId } | "opened" | "test";

export type WorkshopError = { "code": "noBoardOpen" } | { "code": "badMap", cause: ReadError, } | { "code": "progressNotMap" } | { "code": "recordNotMap" } | LibraryError;
