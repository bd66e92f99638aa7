//! Which of the Play tab's actions make sense now.

use super::PlayTab;

impl PlayTab {
    /// Whether the computer is playing itself, and would not stop otherwise.
    pub fn can_pause(&self) -> bool {
        self.is_computers_turn() && !self.opponents.has_a_person()
    }

    /// Whether there is a turn or a step to go back over.
    pub fn can_go_back(&self) -> bool {
        self.record().here().parent().is_some() || self.game.hand().is_midway()
    }

    /// Whether the line goes on.
    pub fn can_go_forward(&self) -> bool {
        self.record().here().main_child().is_some()
    }

    /// Whether the game goes on, and no hint is on its way already.
    pub fn can_hint(&self) -> bool {
        self.record().mover().is_some() && !self.adviser.is_hinting()
    }

    /// Whether any turn has been played.
    pub fn can_review(&self) -> bool {
        self.record().start().main_child().is_some()
    }

    /// Whether the game goes on.
    pub fn can_resign(&self) -> bool {
        self.record().mover().is_some()
    }

    /// Whether the position on show is in a side line.
    pub fn can_promote(&self) -> bool {
        self.record().in_side_line()
    }

    /// Whether a turn has led to the position on show.
    pub fn can_cut(&self) -> bool {
        self.record().here().parent().is_some()
    }
}
