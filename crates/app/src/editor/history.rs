//! Undoing and redoing.

/// A value with its past and its future.
pub(super) struct UndoStack<T> {
    present: T,
    past: Vec<T>,
    future: Vec<T>,
    /// How many edits there were when the present stroke began.
    before_stroke: usize,
}

impl<T: PartialEq> UndoStack<T> {
    pub fn new(present: T) -> UndoStack<T> {
        UndoStack {
            present,
            past: Vec::new(),
            future: Vec::new(),
            before_stroke: 0,
        }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// An edit of its own, which may be the first of a stroke.
    pub fn push(&mut self, next: T) {
        self.before_stroke = self.past.len();
        self.continue_stroke(next);
    }

    /// An edit that is undone together with those since the last [`UndoStack::push`].
    pub fn continue_stroke(&mut self, next: T) {
        if next != self.present {
            self.past.push(std::mem::replace(&mut self.present, next));
            self.past.truncate(self.before_stroke + 1);
            self.future.clear();
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.present, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.present, later));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stroke_is_one_edit_even_if_its_first_site_changed_nothing() {
        let mut stack = UndoStack::new("");
        stack.push("a");
        stack.push("a");
        stack.continue_stroke("ab");
        stack.continue_stroke("abc");
        stack.undo();
        assert_eq!(*stack.present(), "a");
        stack.redo();
        assert_eq!(*stack.present(), "abc");
    }

    #[test]
    fn an_edit_after_undoing_ends_the_future() {
        let mut stack = UndoStack::new("");
        stack.push("a");
        stack.undo();
        assert!(stack.can_redo() && !stack.can_undo());
        stack.push("b");
        assert!(!stack.can_redo() && stack.can_undo());
    }
}
