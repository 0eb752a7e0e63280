use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Undo,
    Shuffle,
    MoveOut,
    MoreSlots,
    Hint,
}

impl Tool {
    pub const ALL: [Self; 5] =
        [Self::Undo, Self::Shuffle, Self::MoveOut, Self::MoreSlots, Self::Hint];
}

/// How many uses of each tool there are; `None` is no limit. A counter that a save does not have
/// reads as no uses, so a tool added later is not unlimited in the games saved before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default = "ToolCounts::zero")]
pub struct ToolCounts {
    pub undo: Option<u8>,
    pub shuffle: Option<u8>,
    pub move_out: Option<u8>,
    pub more_slots: Option<u8>,
    pub hint: Option<u8>,
}

impl ToolCounts {
    pub const STANDARD: Self = Self { hint: Some(3), ..Self::each(Some(1)) };
    pub const UNLIMITED: Self = Self::each(None);

    pub const fn zero() -> Self {
        Self::each(Some(0))
    }

    pub const fn each(uses: Option<u8>) -> Self {
        Self { undo: uses, shuffle: uses, move_out: uses, more_slots: uses, hint: uses }
    }

    pub fn left(mut self, tool: Tool) -> Option<u8> {
        *self.counter(tool)
    }

    /// The uses left of all limited tools together.
    pub fn total(self) -> u32 {
        Tool::ALL.into_iter().filter_map(|tool| self.left(tool)).map(u32::from).sum()
    }

    pub(super) fn spend(&mut self, tool: Tool) {
        if let Some(left) = self.counter(tool) {
            *left = left.saturating_sub(1);
        }
    }

    fn counter(&mut self, tool: Tool) -> &mut Option<u8> {
        match tool {
            Tool::Undo => &mut self.undo,
            Tool::Shuffle => &mut self.shuffle,
            Tool::MoveOut => &mut self.move_out,
            Tool::MoreSlots => &mut self.more_slots,
            Tool::Hint => &mut self.hint,
        }
    }
}
