// Generated from the Rust source by scripts/bindings. Do not edit.

import type {
  AfterPick,
  Backup,
  BoardChoice,
  BoardView,
  Color,
  Comparison,
  DailyPicture,
  Difficulty,
  DraftGrade,
  Edit,
  EditorStart,
  EditorView,
  EngineLines,
  Frame,
  GameFilter,
  GameId,
  GomokuBoardEdit,
  GomokuGameHint,
  GomokuPuzzleHint,
  GomokuPuzzleSolution,
  GomokuPuzzleView,
  GomokuReview,
  GomokuSetup,
  GomokuTheme,
  GomokuView,
  HintedTurn,
  KeptCount,
  KeptId,
  LayoutRef,
  LevelDetails,
  LevelId,
  LevelList,
  LevelName,
  MapCard,
  Mode,
  MyGamesPage,
  Opponent,
  Overview,
  Pen,
  PickedId,
  Picture,
  PlayerNames,
  Point,
  PuzzleMode,
  RecordFormat,
  RecordPage,
  RecordRef,
  Review,
  ReviewId,
  ReviewStep,
  SaveMode,
  SaveStatus,
  Saved,
  SearchId,
  Settings,
  SheepId,
  SketchPoint,
  Source,
  Spot,
  Swap2Choice,
  TilePuzzleReview,
  TilePuzzleTheme,
  TilePuzzleView,
  Tool,
  Turn,
  WorkshopBoard,
} from "./bindings.ts";

export interface Commands {
  get_overview: { args: Record<string, never>; reply: Saved<Overview> };
  get_picture: { args: { of: LayoutRef }; reply: Picture };
  set_settings: { args: { settings: Settings }; reply: SaveStatus };
  /** Writes whatever is unwritten. */
  retry_saving: { args: Record<string, never>; reply: SaveStatus };
  /** Slow work waits while the page is hidden. */
  set_hidden: { args: { hidden: boolean }; reply: null };
  /** Returns whether a file was chosen. */
  save_daily_picture: { args: { picture: DailyPicture }; reply: boolean };
  /** The player has seen these arrive, so they are not announced again. */
  welcome_sheep: { args: { sheep: Array<SheepId> }; reply: SaveStatus };
  choose_companion: { args: { sheep: SheepId }; reply: SaveStatus };
  new_game: { args: { source: Source; seed?: number | null }; reply: Saved<Turn> };
  cancel_deal: { args: Record<string, never>; reply: null };
  /** The percentage of its budget that the deal under way has spent. */
  deal_progress: { args: { inWorkshop: boolean }; reply: number };
  /** Deals a level, or a day's big board, ahead of time. It changes nothing else. */
  prepare_deal: { args: { source: Source }; reply: null };
  /** The tile game last played, or `null` if that one is won or there is none. */
  current_game: { args: Record<string, never>; reply: Saved<Turn> | null };
  resume_game: { args: { mode: Mode }; reply: Saved<Turn> };
  restart_game: { args: { game?: GameId | null }; reply: Saved<Turn> };
  /** A lost game or a test ends here; any other waits to be continued. */
  leave_game: { args: { game?: GameId | null }; reply: SaveStatus };
  set_clock: { args: { running: boolean }; reply: null };
  /** In the tile game or tile puzzle that was opened last. */
  pick: { args: { id: PickedId; game?: GameId | null }; reply: Saved<AfterPick> };
  undo: { args: { game?: GameId | null }; reply: Saved<Turn> };
  shuffle: { args: { game?: GameId | null }; reply: Saved<Turn> };
  move_out: { args: { game?: GameId | null }; reply: Saved<Turn> };
  more_slots: { args: { game?: GameId | null }; reply: Saved<Turn> };
  /** Does the search for `hint`, so that it can answer at once. It shows and costs nothing. */
  prepare_hint: { args: { game?: GameId | null }; reply: null };
  /** The picks of one triple. A hint that is still marked is not paid for again. */
  hint: { args: { game?: GameId | null }; reply: Saved<HintedTurn> };
  /** Whether picks alone are proved unable to win. The warning must be on. */
  check_lost: { args: { game?: GameId | null }; reply: boolean };
  /** A tool in hand that can save a lost game, if a short search finds one. */
  check_rescue: { args: { game?: GameId | null }; reply: Tool | null };
  share_code: { args: { game?: GameId | null }; reply: string };
  review_game: { args: { game?: GameId | null }; reply: Review };
  /** Takes a fair deal that was lost by bad luck back to that moment, at no cost. */
  step_back: { args: { game?: GameId | null }; reply: Saved<Turn> };
  /** The game as played, after `step` moves. */
  review_played: { args: { game?: GameId | null; step: number }; reply: Frame };
  /** The winning line, `step` picks after the turning point. It makes the deal assisted. */
  review_winning: { args: { game?: GameId | null; step: number }; reply: Frame };
  /** Starts a practice game after `moves` moves. It makes the deal assisted. */
  take_over: { args: { game?: GameId | null; moves: number }; reply: Saved<Turn> };
  gomoku_new_game: { args: { setup: GomokuSetup; seed?: number | null }; reply: Saved<GomokuView> };
  /** It brings the clocks up to date, so it may end the game. */
  gomoku_current: { args: Record<string, never>; reply: GomokuView };
  /** The game is on screen again, so the computer may think and the clocks run. */
  gomoku_resume: { args: Record<string, never>; reply: Saved<GomokuView> };
  /** Stops the clocks, and all thought about the game, even one that has not yet begun. */
  gomoku_pause: { args: Record<string, never>; reply: null };
  gomoku_place: { args: { game?: GameId | null; point: Point }; reply: Saved<GomokuView> };
  /** Takes a colour in a Swap2 opening, or adds two stones. */
  gomoku_choose: { args: { game?: GameId | null; choice: Swap2Choice }; reply: Saved<GomokuView> };
  /** Lets the computer make its move. */
  gomoku_think: { args: { game?: GameId | null }; reply: Saved<GomokuView> };
  gomoku_undo: { args: { game?: GameId | null }; reply: Saved<GomokuView> };
  gomoku_redo: { args: { game?: GameId | null }; reply: Saved<GomokuView> };
  gomoku_resign: { args: { game?: GameId | null }; reply: Saved<GomokuView> };
  gomoku_hint: { args: { game?: GameId | null }; reply: Saved<GomokuGameHint> };
  /** Puts a finished game or a record on the analysis board. */
  gomoku_open_review: { args: { of: RecordRef }; reply: Saved<GomokuReview> };
  /** Opens the scratch board as it was left. */
  gomoku_open_board: { args: Record<string, never>; reply: Saved<GomokuReview> };
  gomoku_edit_board: { args: { step: number; edit: GomokuBoardEdit }; reply: Saved<GomokuReview> };
  /** Moves the board to My games. */
  gomoku_keep_board: { args: Record<string, never>; reply: Saved<GomokuReview> };
  /** Reviews one more position of the line, from the last back; `null` once none is left. */
  gomoku_analyse: { args: { review: ReviewId }; reply: ReviewStep | null };
  /** The move that lost the game, once the whole line is reviewed. */
  gomoku_turning_point: { args: { review: ReviewId }; reply: ReviewStep | null };
  gomoku_start_engine: { args: { step: number; lines: number }; reply: SearchId };
  /** Searches deeper, on every core; `null` once it is stopped or can go no deeper. */
  gomoku_deepen: { args: { search: SearchId }; reply: EngineLines | null };
  gomoku_stop_engine: { args: Record<string, never>; reply: null };
  gomoku_close_review: { args: { review: ReviewId }; reply: null };
  /** Starts an unranked game after `moves` actions, with the player on `color`, or else on the side to move. */
  gomoku_play_on: { args: { of: RecordRef; moves: number; opponent?: Opponent | null; color?: Color | null }; reply: Saved<GomokuView> };
  gomoku_read_text: { args: { text: string }; reply: RecordPage };
  gomoku_open_file: { args: Record<string, never>; reply: RecordPage | null };
  gomoku_list_games: { args: { page: number }; reply: RecordPage };
  gomoku_write_text: { args: { of: RecordRef; format: RecordFormat }; reply: string };
  gomoku_save_file: { args: { of: RecordRef; format: RecordFormat }; reply: boolean };
  /** Comes back to the mode's puzzle if it is undecided, and otherwise sets its next. */
  tile_puzzle_open: { args: { mode: PuzzleMode; theme?: TilePuzzleTheme | null; seed?: number | null }; reply: Saved<TilePuzzleView> };
  /** For practice, once the puzzle is decided. */
  tile_puzzle_restart: { args: { game?: GameId | null }; reply: Saved<TilePuzzleView> };
  /** The pick that lost, if one has. An undecided puzzle is given up, as a miss. */
  tile_puzzle_review: { args: { game?: GameId | null }; reply: Saved<TilePuzzleReview> };
  /** The solution after `step` moves, once the puzzle is decided. */
  tile_puzzle_frame: { args: { game?: GameId | null; step: number }; reply: Frame };
  /** Comes back to the mode's puzzle if it is undecided, and otherwise sets its next. */
  gomoku_puzzle_open: { args: { mode: PuzzleMode; theme?: GomokuTheme | null; seed?: number | null }; reply: Saved<GomokuPuzzleView> };
  /** One of the classics. */
  gomoku_start_puzzle: { args: { id: string }; reply: Saved<GomokuPuzzleView> };
  /** For practice, once the puzzle is decided. */
  gomoku_puzzle_restart: { args: { game?: GameId | null }; reply: Saved<GomokuPuzzleView> };
  /** While a move is `pending`, that one is tried instead. */
  gomoku_try_move: { args: { game?: GameId | null; point: Point }; reply: Saved<GomokuPuzzleView> };
  /** It makes an undecided puzzle a miss. */
  gomoku_puzzle_hint: { args: { game?: GameId | null }; reply: Saved<GomokuPuzzleHint> };
  /** It makes an undecided puzzle a miss. */
  gomoku_puzzle_solution: { args: { game?: GameId | null }; reply: Saved<GomokuPuzzleSolution> };
  /** Adds the turning points of lost games to Retry, and returns whether it found any. */
  gomoku_search_lost_games: { args: Record<string, never>; reply: boolean };
  gomoku_my_games: { args: { filter: GameFilter; page: number }; reply: Saved<MyGamesPage> };
  /** Keeps one of the opened records in My games, or all of them. */
  gomoku_keep_opened: { args: { index?: number | null }; reply: Saved<KeptCount> };
  gomoku_delete_game: { args: { id: KeptId }; reply: SaveStatus };
  /** Brings back a game that was deleted since the app started. */
  gomoku_undelete_game: { args: { id: KeptId }; reply: SaveStatus };
  /** Saves the games as one SGF file, and counts them; `null` if no file was chosen. */
  gomoku_export_games: { args: { filter: GameFilter; names: PlayerNames }; reply: number | null };
  workshop_read_text: { args: { text: string }; reply: Array<MapCard> };
  workshop_open_file: { args: Record<string, never>; reply: Array<MapCard> | null };
  workshop_open_dropped: { args: Record<string, never>; reply: Array<MapCard> };
  workshop_show: { args: { board: BoardChoice }; reply: BoardView };
  /** Deals a blank board, or deals a faced one again with the same tiles. */
  workshop_deal: { args: { difficulty: Difficulty; seed?: number | null }; reply: BoardView };
  /** Goes back from a re-deal to the faces that the board came with. */
  workshop_restore: { args: Record<string, never>; reply: BoardView };
  /** Shows the board restacked so that few tiles are free, or as it came. */
  workshop_deepen: { args: { on: boolean }; reply: BoardView };
  /** Searches for a win by picks alone for at most this long, from where the last search stopped. */
  workshop_judge: { args: { ms: number }; reply: BoardView };
  workshop_find_tools: { args: { ms: number }; reply: BoardView };
  workshop_cancel: { args: Record<string, never>; reply: null };
  /** Frees what the searches of the deal shown have kept for a longer one. */
  workshop_drop_search: { args: Record<string, never>; reply: null };
  /** One of the ways to win, after `step` moves. It makes the deal assisted. */
  workshop_frame: { args: { way: number; step: number }; reply: Frame };
  /** Adds the open board to My levels. */
  workshop_keep: { args: { name: string }; reply: BoardView };
  workshop_share_code: { args: { of: WorkshopBoard }; reply: string };
  workshop_save_file: { args: { of: WorkshopBoard }; reply: boolean };
  list_levels: { args: Record<string, never>; reply: LevelList };
  rename_level: { args: { id: LevelId; name: string }; reply: null };
  /** `name` is cut to fit, since the UI makes it from the original's. */
  duplicate_level: { args: { id: LevelId; name: LevelName }; reply: LevelId };
  delete_level: { args: { id: LevelId }; reply: null };
  undelete_level: { args: { id: LevelId }; reply: null };
  /** Removes a deleted level for good. */
  purge_level: { args: { id: LevelId }; reply: null };
  editor_current: { args: Record<string, never>; reply: Saved<EditorView> };
  /** Replaces the draft, and forgets its history. */
  editor_start: { args: { from: EditorStart }; reply: Saved<EditorView> };
  /** A press and the drags after it are one step. */
  editor_edit: { args: { edit: Edit }; reply: Saved<EditorView> };
  /** The tiles that a press there would change. */
  editor_aim: { args: { pen: Pen; at: SketchPoint }; reply: Array<Spot> };
  editor_set_details: { args: { details: LevelDetails }; reply: Saved<EditorView> };
  /** Any edit cancels it. */
  editor_measure: { args: Record<string, never>; reply: DraftGrade };
  editor_stop_measuring: { args: Record<string, never>; reply: null };
  editor_save: { args: { how: SaveMode }; reply: Saved<EditorView> };
  /** Returns whether a file was chosen. */
  export_progress: { args: Record<string, never>; reply: boolean };
  offer_import: { args: Record<string, never>; reply: Comparison | null };
  offer_backup: { args: { backup: Backup }; reply: Comparison };
  offer_reset: { args: { levelsToo: boolean }; reply: Comparison };
  accept_offer: { args: Record<string, never>; reply: null };
  decline_offer: { args: Record<string, never>; reply: null };
  list_backups: { args: Record<string, never>; reply: Array<Backup> };
  delete_backup: { args: { backup: Backup }; reply: null };
  /** `null` on a phone, where the player cannot reach the app's files. */
  log_path: { args: Record<string, never>; reply: string | null };
  log_page_error: { args: { message: string }; reply: null };
  save_log: { args: Record<string, never>; reply: boolean };
  /** The app's version, the system and the web view, for a bug report. */
  version_line: { args: Record<string, never>; reply: string };
}
