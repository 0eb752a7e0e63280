//! A tray in which a tile without a face stays blank for as long as it can.
//!
//! Nothing is lost by choosing a blank's face only when the tray is full, and then there are few
//! choices: it completes a kind that is in the tray, or it is one of three blanks.

use crate::Kind;
use crate::limits::MAX_KINDS;
use crate::players::every_kind;

/// A triple that is made by giving faces to blanks.
#[derive(Clone, Copy)]
pub enum Clearing {
    /// With all the tiles of this kind in the tray.
    Of(Kind),
    Blanks,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hand {
    /// The fixed tiles in the tray.
    pub in_tray: [u8; MAX_KINDS],
    blanks: u8,
    room: u8,
    // What is yet to be cleared, in the tray or on the board.
    fixed_left: [u16; MAX_KINDS],
    blanks_left: u16,
    /// How many more blanks each kind may take, if there is a pool.
    pool: Option<[u16; MAX_KINDS]>,
}

// What counts against a hand.
const PER_KIND_HELD: i64 = 64;
const PER_SLOT_FILLED: i64 = 16;
const PER_BURDEN: i64 = 64;

impl Hand {
    pub fn new(
        slots: u8,
        fixed: [usize; MAX_KINDS],
        loose: [usize; MAX_KINDS],
        pooled: bool,
    ) -> Self {
        let loose = loose.map(|count| count as u16);
        Self {
            in_tray: [0; MAX_KINDS],
            blanks: 0,
            room: slots,
            fixed_left: fixed.map(|count| count as u16),
            blanks_left: loose.iter().sum(),
            pool: pooled.then_some(loose),
        }
    }

    /// Each hand that taking a tile with this face, or a blank, can lead to without losing.
    pub fn take(mut self, face: Option<Kind>) -> impl Iterator<Item = (Self, Option<Clearing>)> {
        self.room -= 1;
        match face {
            None => self.blanks += 1,
            Some(kind) => {
                self.in_tray[kind.index()] += 1;
                if self.in_tray[kind.index()] == 3 {
                    self.remove(kind);
                }
            }
        }
        let must_clear = self.room == 0 && self.blanks > 0;
        let in_tray = every_kind().filter(move |kind| self.in_tray[kind.index()] > 0);
        let choices = must_clear.then(|| in_tray.map(Clearing::Of).chain([Clearing::Blanks]));
        let cleared = choices
            .into_iter()
            .flatten()
            .filter_map(move |clearing| Some((self.cleared(clearing)?, Some(clearing))));
        (self.room > 0).then_some((self, None)).into_iter().chain(cleared)
    }

    /// How many blanks a clearing takes.
    pub fn blanks_for(&self, clearing: Clearing) -> u8 {
        match clearing {
            Clearing::Of(kind) => 3 - self.in_tray[kind.index()],
            Clearing::Blanks => 3,
        }
    }

    fn cleared(mut self, clearing: Clearing) -> Option<Self> {
        let blanks = self.blanks_for(clearing);
        self.blanks = self.blanks.checked_sub(blanks)?;
        self.blanks_left -= u16::from(blanks);
        self.room += blanks;
        if let Clearing::Of(kind) = clearing {
            self.remove(kind);
            if let Some(pool) = &mut self.pool {
                pool[kind.index()] = pool[kind.index()].checked_sub(blanks.into())?;
            }
        }
        // Blanks enough must stay to make up the triples of every kind.
        let owed: u16 = self.fixed_left.iter().map(|left| left.next_multiple_of(3) - left).sum();
        (owed <= self.blanks_left).then_some(self)
    }

    fn remove(&mut self, kind: Kind) {
        let in_tray = std::mem::take(&mut self.in_tray[kind.index()]);
        self.fixed_left[kind.index()] -= u16::from(in_tray);
        self.room += in_tray;
    }

    /// How promising it is, among hands that have taken as many tiles.
    pub fn worth(&self) -> i64 {
        // Fixed tiles weigh the more, the fewer blanks there are to finish them with.
        let burden = |fixed: u16, blanks: u16| {
            PER_BURDEN * i64::from(fixed).pow(2) / i64::from(fixed + blanks).max(1)
        };
        let burden = match self.pool {
            Some(pool) => self.fixed_left.into_iter().zip(pool).map(|(a, b)| burden(a, b)).sum(),
            None => burden(self.fixed_left.iter().sum(), self.blanks_left),
        };
        let kinds = self.in_tray.iter().filter(|&&in_tray| in_tray > 0).count() as i64;
        PER_SLOT_FILLED * i64::from(self.room + self.blanks) - PER_KIND_HELD * kinds - burden
    }
}
