//! The earlier texts of a draft, for undoing changes.

/// So many changes can be undone.
const MOST_REMEMBERED: usize = 200;

/// Texts before and after the present one.
#[derive(Default)]
pub(super) struct TextHistory {
    past: Vec<String>,
    future: Vec<String>,
    /// What was last changed, if more of the same counts as the same change: typing, or dragging a number.
    run: Option<String>,
}

impl TextHistory {
    /// Notes that `before` has been changed. Changes in a row with the same `run` are undone together.
    pub fn note(&mut self, before: String, run: Option<String>) {
        if run.is_none() || run != self.run {
            self.past.push(before);
        }
        if self.past.len() > MOST_REMEMBERED {
            self.past.remove(0);
        }
        self.future.clear();
        self.run = run;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// The text before `present`.
    pub fn undo(&mut self, present: &str) -> Option<String> {
        let earlier: String = self.past.pop()?;
        self.future.push(present.to_owned());
        self.run = None;
        Some(earlier)
    }

    /// The text that was undone last.
    pub fn redo(&mut self, present: &str) -> Option<String> {
        let later: String = self.future.pop()?;
        self.past.push(present.to_owned());
        self.run = None;
        Some(later)
    }
}
