//! The table of commands. Each is the method of [`App`] that has its name and signature. The
//! dispatch, Tauri's commands and `ui/src/ipc/commands.ts` are all generated from it.
//!
//! A `game` argument, where given, must be the id of the game in play.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sheepfold_gomoku::puzzle::Theme as GomokuTheme;
use sheepfold_gomoku::review::Step;
use sheepfold_gomoku::swap2::Choice;
use sheepfold_gomoku::{Color, Opponent, Point};
use sheepfold_tiles::puzzle::Theme as TileTheme;
use sheepfold_tiles::{Difficulty, Tool, sketch};

use super::app::App;
use super::daily_picture::DailyPicture;
use super::error::{CommandError, Result};
use super::logging;
use super::menus::Overview;
use super::my_games::KeptCount;
use super::saving::{SaveStatus, Saved};
use super::signature::{Signature, camel_case};
use super::tiles::{AfterPick, PickedId};
use crate::editor::{DraftGrade, EditorStart, EditorView, LevelDetails, SaveMode};
use crate::fold::SheepId;
use crate::game::GameId;
use crate::gomoku::{
    BoardEdit, EngineLines, GameFilter, GameHint, GomokuReview, GomokuSetup, GomokuView, KeptId,
    MyGamesPage, PlayerNames, RecordFormat, RecordPage, RecordRef, ReviewId, SearchId,
};
use crate::library::{LevelId, LevelList, LevelName};
use crate::progress::Settings;
use crate::puzzles::{
    GomokuPuzzleHint, GomokuPuzzleSolution, GomokuPuzzleView, PuzzleMode, TilePuzzleReview,
    TilePuzzleView,
};
use crate::tiles::{
    Frame, HintedTurn, LayoutRef, Mode, Picture, Review, Source, Turn, WorkshopBoard,
};
use crate::transfer::{Backup, Comparison};
use crate::workshop::{BoardChoice, BoardView, MapCard};

/// Passes the table to another macro. Each row begins with how the command runs:
///
/// - `run_shared`: on a thread of its own, beside other commands.
/// - `run_exclusive`: on a thread of its own, once all others have ended.
/// - `run_immediate`: at once, and so before any command sent after it. It must not block.
#[macro_export]
macro_rules! with_commands {
    ($then:ident) => {
        $then! {
            run_shared get_overview() -> Saved<Overview>;
            run_shared get_picture(of: LayoutRef) -> Picture;
            run_shared set_settings(settings: Settings) -> SaveStatus;
            /// Writes whatever is unwritten.
            run_shared retry_saving() -> SaveStatus;
            /// Slow work waits while the page is hidden.
            run_immediate set_hidden(hidden: bool) -> ();
            /// Returns whether a file was chosen.
            run_shared save_daily_picture(picture: DailyPicture) -> bool;

            /// The player has seen these arrive, so they are not announced again.
            run_shared welcome_sheep(sheep: Vec<SheepId>) -> SaveStatus;
            run_shared choose_companion(sheep: SheepId) -> SaveStatus;

            run_shared new_game(source: Source, seed: Option<u64>) -> Saved<Turn>;
            run_immediate cancel_deal() -> ();
            /// The percentage of its budget that the deal under way has spent.
            run_immediate deal_progress(in_workshop: bool) -> u8;
            /// Deals a level, or a day's big board, ahead of time. It changes nothing else.
            run_shared prepare_deal(source: Source) -> ();
            /// The tile game last played, or `null` if that one is won or there is none.
            run_shared current_game() -> Option<Saved<Turn>>;
            run_shared resume_game(mode: Mode) -> Saved<Turn>;
            run_shared restart_game(game: Option<GameId>) -> Saved<Turn>;
            /// A lost game or a test ends here; any other waits to be continued.
            run_shared leave_game(game: Option<GameId>) -> SaveStatus;
            run_shared set_clock(running: bool) -> ();
            /// In the tile game or tile puzzle that was opened last.
            run_shared pick(id: PickedId, game: Option<GameId>) -> Saved<AfterPick>;
            run_shared undo(game: Option<GameId>) -> Saved<Turn>;
            run_shared shuffle(game: Option<GameId>) -> Saved<Turn>;
            run_shared move_out(game: Option<GameId>) -> Saved<Turn>;
            run_shared more_slots(game: Option<GameId>) -> Saved<Turn>;
            /// Does the search for `hint`, so that it can answer at once. It shows and costs nothing.
            run_shared prepare_hint(game: Option<GameId>) -> ();
            /// The picks of one triple. A hint that is still marked is not paid for again.
            run_shared hint(game: Option<GameId>) -> Saved<HintedTurn>;
            /// Whether picks alone are proved unable to win. The warning must be on.
            run_shared check_lost(game: Option<GameId>) -> bool;
            /// A tool in hand that can save a lost game, if a short search finds one.
            run_shared check_rescue(game: Option<GameId>) -> Option<Tool>;
            run_shared share_code(game: Option<GameId>) -> String;
            run_shared review_game(game: Option<GameId>) -> Review;
            /// Takes a fair deal that was lost by bad luck back to that moment, at no cost.
            run_shared step_back(game: Option<GameId>) -> Saved<Turn>;
            /// The game as played, after `step` moves.
            run_shared review_played(game: Option<GameId>, step: usize) -> Frame;
            /// The winning line, `step` picks after the turning point. It makes the deal assisted.
            run_shared review_winning(game: Option<GameId>, step: usize) -> Frame;
            /// Starts a practice game after `moves` moves. It makes the deal assisted.
            run_shared take_over(game: Option<GameId>, moves: usize) -> Saved<Turn>;

            run_shared gomoku_new_game(setup: GomokuSetup, seed: Option<u64>) -> Saved<GomokuView>;
            /// It brings the clocks up to date, so it may end the game.
            run_shared gomoku_current() -> GomokuView;
            /// The game is on screen again, so the computer may think and the clocks run.
            run_shared gomoku_resume() -> Saved<GomokuView>;
            /// Stops the clocks, and all thought about the game, even one that has not yet begun.
            run_shared gomoku_pause() -> ();
            run_shared gomoku_place(game: Option<GameId>, point: Point) -> Saved<GomokuView>;
            /// Takes a colour in a Swap2 opening, or adds two stones.
            run_shared gomoku_choose(game: Option<GameId>, choice: Choice) -> Saved<GomokuView>;
            /// Lets the computer make its move.
            run_shared gomoku_think(game: Option<GameId>) -> Saved<GomokuView>;
            run_shared gomoku_undo(game: Option<GameId>) -> Saved<GomokuView>;
            run_shared gomoku_redo(game: Option<GameId>) -> Saved<GomokuView>;
            run_shared gomoku_resign(game: Option<GameId>) -> Saved<GomokuView>;
            run_shared gomoku_hint(game: Option<GameId>) -> Saved<GameHint>;
            /// Puts a finished game or a record on the analysis board.
            run_shared gomoku_open_review(of: RecordRef) -> Saved<GomokuReview>;
            /// Opens the scratch board as it was left.
            run_shared gomoku_open_board() -> Saved<GomokuReview>;
            run_shared gomoku_edit_board(step: usize, edit: BoardEdit) -> Saved<GomokuReview>;
            /// Moves the board to My games.
            run_shared gomoku_keep_board() -> Saved<GomokuReview>;
            /// Reviews one more position of the line, from the last back; `null` once none is left.
            run_shared gomoku_analyse(review: ReviewId) -> Option<Step>;
            /// The move that lost the game, once the whole line is reviewed.
            run_shared gomoku_turning_point(review: ReviewId) -> Option<Step>;
            run_shared gomoku_start_engine(step: usize, lines: usize) -> SearchId;
            /// Searches deeper, on every core; `null` once it is stopped or can go no deeper.
            run_shared gomoku_deepen(search: SearchId) -> Option<EngineLines>;
            run_shared gomoku_stop_engine() -> ();
            run_shared gomoku_close_review(review: ReviewId) -> ();
            /// Starts an unranked game after `moves` actions, with the player on `color`, or else on
            /// the side to move.
            run_shared gomoku_play_on(of: RecordRef, moves: usize, opponent: Option<Opponent>, color: Option<Color>)
                -> Saved<GomokuView>;
            run_shared gomoku_read_text(text: String) -> RecordPage;
            run_shared gomoku_open_file() -> Option<RecordPage>;
            run_shared gomoku_list_games(page: usize) -> RecordPage;
            run_shared gomoku_write_text(of: RecordRef, format: RecordFormat) -> String;
            run_shared gomoku_save_file(of: RecordRef, format: RecordFormat) -> bool;

            /// Comes back to the mode's puzzle if it is undecided, and otherwise sets its next.
            run_shared tile_puzzle_open(mode: PuzzleMode, theme: Option<TileTheme>, seed: Option<u64>)
                -> Saved<TilePuzzleView>;
            /// For practice, once the puzzle is decided.
            run_shared tile_puzzle_restart(game: Option<GameId>) -> Saved<TilePuzzleView>;
            /// The pick that lost, if one has. An undecided puzzle is given up, as a miss.
            run_shared tile_puzzle_review(game: Option<GameId>) -> Saved<TilePuzzleReview>;
            /// The solution after `step` moves, once the puzzle is decided.
            run_shared tile_puzzle_frame(game: Option<GameId>, step: usize) -> Frame;
            /// Comes back to the mode's puzzle if it is undecided, and otherwise sets its next.
            run_shared gomoku_puzzle_open(mode: PuzzleMode, theme: Option<GomokuTheme>, seed: Option<u64>)
                -> Saved<GomokuPuzzleView>;
            /// One of the classics.
            run_shared gomoku_start_puzzle(id: String) -> Saved<GomokuPuzzleView>;
            /// For practice, once the puzzle is decided.
            run_shared gomoku_puzzle_restart(game: Option<GameId>) -> Saved<GomokuPuzzleView>;
            /// While a move is `pending`, that one is tried instead.
            run_shared gomoku_try_move(game: Option<GameId>, point: Point) -> Saved<GomokuPuzzleView>;
            /// It makes an undecided puzzle a miss.
            run_shared gomoku_puzzle_hint(game: Option<GameId>) -> Saved<GomokuPuzzleHint>;
            /// It makes an undecided puzzle a miss.
            run_shared gomoku_puzzle_solution(game: Option<GameId>) -> Saved<GomokuPuzzleSolution>;
            /// Adds the turning points of lost games to Retry, and returns whether it found any.
            run_shared gomoku_search_lost_games() -> bool;

            run_shared gomoku_my_games(filter: GameFilter, page: usize) -> Saved<MyGamesPage>;
            /// Keeps one of the opened records in My games, or all of them.
            run_shared gomoku_keep_opened(index: Option<usize>) -> Saved<KeptCount>;
            run_shared gomoku_delete_game(id: KeptId) -> SaveStatus;
            /// Brings back a game that was deleted since the app started.
            run_shared gomoku_undelete_game(id: KeptId) -> SaveStatus;
            /// Saves the games as one SGF file, and counts them; `null` if no file was chosen.
            run_shared gomoku_export_games(filter: GameFilter, names: PlayerNames) -> Option<usize>;

            run_shared workshop_read_text(text: String) -> Vec<MapCard>;
            run_shared workshop_open_file() -> Option<Vec<MapCard>>;
            run_shared workshop_open_dropped() -> Vec<MapCard>;
            run_shared workshop_show(board: BoardChoice) -> BoardView;
            /// Deals a blank board, or deals a faced one again with the same tiles.
            run_shared workshop_deal(difficulty: Difficulty, seed: Option<u64>) -> BoardView;
            /// Goes back from a re-deal to the faces that the board came with.
            run_shared workshop_restore() -> BoardView;
            /// Shows the board restacked so that few tiles are free, or as it came.
            run_shared workshop_deepen(on: bool) -> BoardView;
            /// Searches for a win by picks alone for at most this long, from where the last search stopped.
            run_shared workshop_judge(ms: u64) -> BoardView;
            run_shared workshop_find_tools(ms: u64) -> BoardView;
            run_immediate workshop_cancel() -> ();
            /// Frees what the searches of the deal shown have kept for a longer one.
            run_shared workshop_drop_search() -> ();
            /// One of the ways to win, after `step` moves. It makes the deal assisted.
            run_shared workshop_frame(way: usize, step: usize) -> Frame;
            /// Adds the open board to My levels.
            run_shared workshop_keep(name: String) -> BoardView;
            run_shared workshop_share_code(of: WorkshopBoard) -> String;
            run_shared workshop_save_file(of: WorkshopBoard) -> bool;

            run_shared list_levels() -> LevelList;
            run_shared rename_level(id: LevelId, name: String) -> ();
            /// `name` is cut to fit, since the UI makes it from the original's.
            run_shared duplicate_level(id: LevelId, name: LevelName) -> LevelId;
            run_shared delete_level(id: LevelId) -> ();
            run_shared undelete_level(id: LevelId) -> ();
            /// Removes a deleted level for good.
            run_shared purge_level(id: LevelId) -> ();

            run_shared editor_current() -> Saved<EditorView>;
            /// Replaces the draft, and forgets its history.
            run_shared editor_start(from: EditorStart) -> Saved<EditorView>;
            /// A press and the drags after it are one step.
            run_shared editor_edit(edit: sketch::Edit) -> Saved<EditorView>;
            /// The tiles that a press there would change.
            run_shared editor_aim(pen: sketch::Pen, at: sketch::Point) -> Vec<sketch::Spot>;
            run_shared editor_set_details(details: LevelDetails) -> Saved<EditorView>;
            /// Any edit cancels it.
            run_shared editor_measure() -> DraftGrade;
            run_immediate editor_stop_measuring() -> ();
            run_shared editor_save(how: SaveMode) -> Saved<EditorView>;

            /// Returns whether a file was chosen.
            run_shared export_progress() -> bool;
            run_shared offer_import() -> Option<Comparison>;
            run_shared offer_backup(backup: Backup) -> Comparison;
            run_shared offer_reset(levels_too: bool) -> Comparison;
            run_exclusive accept_offer() -> ();
            run_shared decline_offer() -> ();
            run_shared list_backups() -> Vec<Backup>;
            run_shared delete_backup(backup: Backup) -> ();

            /// `null` on a phone, where the player cannot reach the app's files.
            run_shared log_path() -> Option<String>;
            run_shared log_page_error(message: String) -> ();
            run_shared save_log() -> bool;
            /// The app's version, the system and the web view, for a bug report.
            run_shared version_line() -> String;
        }
    };
}

macro_rules! dispatch {
    ($($(#[doc = $doc:literal])* $run:ident $name:ident($($arg:ident: $type:ty),*) -> $reply:ty;)*) => {
        impl App {
            /// Runs the command with this name, and gives its reply as JSON.
            pub fn invoke(&self, command: &str, args: &Value) -> Result<String> {
                let reply = match command {
                    $(stringify!($name) => (|| {
                        $(let $arg = argument::<$type>(args, stringify!($arg))?;)*
                        to_json::<$reply>(self.$run(|| self.$name($($arg),*))?)
                    })(),)*
                    unknown => Err(CommandError::BadCall { detail: unknown.into() }),
                };
                reply.inspect_err(logging::note_rejection)
            }
        }

        pub(super) fn signatures() -> Vec<Signature> {
            vec![$(Signature::new::<$reply>(stringify!($name), &[$($doc),*])
                $(.argument::<$type>(stringify!($arg)))*),*]
        }
    };
}

with_commands!(dispatch);

/// One that is left out reads as `null`.
fn argument<'a, T: Deserialize<'a>>(args: &'a Value, name: &str) -> Result<T> {
    let key = camel_case(name);
    T::deserialize(&args[&key])
        .map_err(|error| CommandError::BadCall { detail: format!("{key}: {error}") })
}

fn to_json<T: Serialize>(reply: T) -> Result<String> {
    serde_json::to_string(&reply).map_err(|_| CommandError::TaskFailed)
}
