//! What holds after every move of random games on random boards.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use sheepfold_tiles::*;

use super::boards::deal;

#[derive(Clone, Debug)]
enum Attempt {
    /// The nth pickable tile.
    Pick(usize),
    /// Any id, most of them illegal.
    Tap(u16),
    Shuffle(u64),
    Hint,
    Other(Move),
}

fn attempts() -> impl Strategy<Value = Vec<Attempt>> {
    let attempt = prop_oneof![
        12 => any::<usize>().prop_map(Attempt::Pick),
        2 => (0..70u16).prop_map(Attempt::Tap),
        1 => any::<u64>().prop_map(Attempt::Shuffle),
        1 => Just(Attempt::Hint),
        3 => Just(Attempt::Other(Move::Undo)),
        2 => Just(Attempt::Other(Move::MoveOut)),
        1 => Just(Attempt::Other(Move::MoreSlots)),
    ];
    prop::collection::vec(attempt, 0..120)
}

fn games() -> impl Strategy<Value = Game> {
    let places = prop::collection::vec((0..32, 0..32, 0..6, any::<bool>()), 0..90);
    (places, 1..8i64, any::<u64>(), any::<bool>()).prop_map(|(wanted, kinds, seed, zen)| {
        let mut places: Vec<Place> = (0..3).map(|at| Place::new(12 * at, 12, 0)).collect();
        for place in wanted.into_iter().map(|(x, y, z, blind)| Place { x, y, z, blind }) {
            if !places.iter().any(|other| other.z == place.z && other.overlaps(place)) {
                places.push(place);
            }
        }
        let mut faces: Vec<i64> =
            (0..places.len() as i64 / 3 * 3).map(|at| at / 3 % kinds).collect();
        faces.shuffle(&mut Pcg32::seed_from_u64(seed));
        let tools = if zen { ToolCounts::UNLIMITED } else { ToolCounts::STANDARD };
        Game::new(&deal(places.into_iter().zip(faces)), tools)
    })
}

fn make(game: &mut Game, attempt: &Attempt) -> Result<Vec<Event>, Refusal> {
    let position = game.position();
    let next = match attempt {
        Attempt::Pick(nth) => {
            let pickable: Vec<TileId> = position.pickable().collect();
            Move::Pick(*pickable.get(nth % pickable.len().max(1)).unwrap_or(&TileId(0)))
        }
        Attempt::Tap(id) => Move::Pick(TileId(*id)),
        Attempt::Shuffle(seed) => {
            let mut faces: Vec<Kind> = position.board().map(|id| position.kind(id)).collect();
            faces.shuffle(&mut Pcg32::seed_from_u64(*seed));
            Move::Shuffle(Shuffled { faces, line: Vec::new() })
        }
        Attempt::Hint => return game.spend_hint().map(|()| Vec::new()),
        Attempt::Other(tool) => tool.clone(),
    };
    game.apply(next)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn tiles_are_conserved(mut game in games(), attempts in attempts()) {
        let mut dealt = game.deal().kinds();
        dealt.sort();
        let mut cleared_by_pick: Vec<Vec<LooseTile>> = Vec::new();
        for attempt in &attempts {
            for event in make(&mut game, attempt).unwrap_or_default() {
                match event {
                    Event::Picked { .. } => cleared_by_pick.push(Vec::new()),
                    Event::Undone { .. } => drop(cleared_by_pick.pop()),
                    Event::Cleared { ids, kind, .. } => {
                        cleared_by_pick.last_mut().unwrap().extend(ids.map(|id| LooseTile { id, kind }));
                    }
                    _ => {}
                }
            }
            let (view, position, cleared) = (game.view(), game.position(), cleared_by_pick.concat());
            prop_assert_eq!(view.score - view.bonus, cleared.len() as u32 / 3 * 100);
            let board = position.board().map(|id| LooseTile { id, kind: position.kind(id) });
            let all = board.chain(view.tray).chain(view.held).chain(cleared);
            let (mut ids, mut kinds): (Vec<_>, Vec<_>) = all.map(|tile| (tile.id, tile.kind)).unzip();
            ids.sort();
            kinds.sort();
            prop_assert!(ids.into_iter().eq(position.shape().ids()));
            prop_assert_eq!(&kinds, &dealt);
        }
    }

    #[test]
    fn the_tray_is_grouped_and_never_exceeds_its_size(mut game in games(), attempts in attempts()) {
        for attempt in &attempts {
            let _ = make(&mut game, attempt);
            let view = game.view();
            prop_assert!(view.tray.len() <= view.slots && view.held.len() <= 3);
            prop_assert_eq!(view.tray.len() == view.slots, view.status == Status::Lost);
            for group in view.tray.chunk_by(|a, b| a.kind == b.kind) {
                let alike = view.tray.iter().filter(|tile| tile.kind == group[0].kind).count();
                prop_assert!(group.len() == alike && alike < 3);
            }
        }
    }

    #[test]
    fn undo_restores_the_exact_state_but_for_what_a_tool_has_changed(mut game in games(), attempts in attempts()) {
        let tiles = |at: &Position| (at.board().collect::<Vec<_>>(), at.tray().to_vec(), at.held().to_vec());
        // Each with whether a tool has been used since.
        let mut before_picks: Vec<(Position, u32, bool)> = Vec::new();
        for attempt in &attempts {
            let before = (game.position().clone(), game.score(), false);
            match make(&mut game, attempt).unwrap_or_default().first() {
                Some(Event::Picked { .. }) => before_picks.push(before),
                Some(Event::Undone { .. }) => {
                    let (position, score, after_tool) = before_picks.pop().unwrap();
                    prop_assert_eq!((tiles(&position), score), (tiles(game.position()), game.score()));
                    prop_assert!(after_tool || position == *game.position());
                }
                Some(Event::MovedOut { .. }) => before_picks.clear(),
                Some(_) => before_picks.iter_mut().for_each(|before| before.2 = true),
                None => {}
            }
        }
    }

    #[test]
    fn cover_equals_a_brute_force_check(mut game in games(), attempts in attempts()) {
        for attempt in &attempts {
            let _ = make(&mut game, attempt);
            let board = game.view().board;
            for a in &board {
                let over = |b: &BoardTile| b.z > a.z && (a.x - b.x).abs() < 8 && (a.y - b.y).abs() < 8;
                prop_assert_eq!(a.free, !board.iter().any(over));
                prop_assert_eq!(a.kind.is_none(), !a.free && game.deal().shape().place(a.id).blind);
            }
        }
    }

    #[test]
    fn a_view_shows_what_the_players_know(mut game in games(), attempts in attempts()) {
        for attempt in &attempts {
            let _ = make(&mut game, attempt);
        }
        let (position, board) = (game.position(), game.view().board);
        let covers = |upper: &BoardTile, lower: &BoardTile| {
            position.shape().below(upper.id).contains(&lower.id)
        };
        let mut bottom_up = Vec::from_iter(&board);
        bottom_up.sort_by_key(|tile| tile.z);
        let mut heights: Vec<(&BoardTile, usize)> = Vec::new();
        for tile in bottom_up {
            let mut reached = std::collections::BTreeSet::from_iter(tile.covered_by.iter().copied());
            let mut above = Vec::from_iter(board.iter().filter(|upper| upper.z > tile.z));
            above.sort_by_key(|upper| upper.z);
            for upper in &above {
                if reached.contains(&upper.id) {
                    reached.extend(&upper.covered_by);
                }
            }
            prop_assert_eq!(&reached, &position.blockers(tile.id).into_iter().collect());

            let beneath = heights.iter().filter(|(lower, _)| covers(tile, lower));
            let height = 1 + beneath.map(|&(_, height)| height).max().unwrap_or(0);
            heights.push((tile, height));
            let shows = |x: i32, y: i32| {
                let holds = |start: i32, at: i32| (start..start + 8).contains(&at);
                !above.iter().any(|upper| holds(upper.x, tile.x + x) && holds(upper.y, tile.y + y))
            };
            let row = |y| (0..8).map(|x| u8::from(shows(x, y as i32)) << x).sum();
            let rows: [u8; 8] = std::array::from_fn(row);
            let (picks, readable) = (reached.len().min(3), position.is_readable(tile.id));
            let sight = sheepfold_tiles::TileSight { picks, readable, height, rows };
            prop_assert_eq!(tile.sight, (rows != [0; 8]).then_some(sight));
        }
    }

    #[test]
    fn a_refusal_changes_nothing(mut game in games(), attempts in attempts()) {
        for attempt in &attempts {
            let before = game.clone();
            if make(&mut game, attempt).is_err() {
                prop_assert_eq!(&game, &before);
            }
        }
    }

    #[test]
    fn saving_then_loading_gives_the_same_game(mut game in games(), attempts in attempts()) {
        for some in attempts.chunks(15) {
            for attempt in some {
                let _ = make(&mut game, attempt);
            }
            let loaded: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
            prop_assert_eq!(&loaded, &game);
        }
    }
}
