use sheepfold_tiles::dealer::{Order, deal, shuffle};
use sheepfold_tiles::players::plain_picks;
use sheepfold_tiles::{Difficulty, Layout, Place, Position};

#[test]
fn a_deal_and_its_shuffle_can_be_won() {
    let layer = |z: i32| (0..9).map(move |at| Place::new(at % 3 * 8 + z % 2 * 4, at / 3 * 8, z));
    let layout = Layout::blank((0..12).flat_map(layer).collect()).unwrap();
    let order = Order { difficulty: Difficulty::Medium, kinds: None, seed: 1 };
    let dealt = deal(&layout, &order).unwrap();
    let mut position = Position::new(&dealt.deal);
    assert!(position.is_won_by(dealt.deal.solution().unwrap()));
    for &id in &plain_picks(&position, 1)[..4] {
        position.pick(id).unwrap();
    }
    let shuffled = shuffle(&position, Difficulty::Medium, 1, &|| false).unwrap();
    position.reface(&shuffled.faces).unwrap();
    assert!(position.is_won_by(&shuffled.line));
}
