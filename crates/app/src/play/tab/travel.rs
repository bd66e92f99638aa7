//! Going from one position of the game to another.

use super::PlayTab;
use crate::play::action::Navigation;
use crate::play::opponents::ComputerReply;
use tablas_loader::Failure;
use tablas_record::{NodeId, Record};

impl PlayTab {
    /// Where a way leads from the position on show, if anywhere. Undo and redo may go one turn further.
    pub fn destination(&self, way: Navigation) -> Option<NodeId> {
        let record: &Record = self.record();
        let is_mistake = |&node: &NodeId| self.review.is_mistake(record, node);
        match way {
            Navigation::Back | Navigation::Undo => record.here().parent(),
            Navigation::Forward | Navigation::Redo => record.here().main_child(),
            Navigation::Start => Some(Record::START),
            Navigation::End => record.line().pop(),
            Navigation::NextMistake => {
                // From a side line that has no more, it goes on through the game itself, and from its end round again.
                let starts = [Some(record.cursor()), turn_replaced(record), Some(Record::START)];
                let later = starts.into_iter().flatten().flat_map(|from| record.line_after(from));
                later.filter(|&node| node != record.cursor()).find(is_mistake)
            }
            Navigation::PreviousMistake => {
                let in_side_line = record
                    .way_back()
                    .skip(1)
                    .take_while(|&node| record.node(node).is_in_side_line());
                let on_main_line = record
                    .way_back()
                    .skip(1)
                    .filter(|&node| !record.node(node).is_in_side_line());
                in_side_line
                    .chain(turn_replaced(record))
                    .chain(on_main_line)
                    .find(is_mistake)
            }
            Navigation::NextLine => other_line(record, 1),
            Navigation::PreviousLine => other_line(record, -1),
            Navigation::To(node) => Some(node),
        }
    }

    pub(super) fn go(&mut self, way: Navigation) -> Result<(), Failure> {
        self.go_once(way)?;
        let seeks_a_persons_turn: bool = matches!(way, Navigation::Undo | Navigation::Redo);
        if seeks_a_persons_turn && self.is_paused() && self.opponents.has_a_person() {
            self.go_once(way)?;
        }
        Ok(())
    }

    fn go_once(&mut self, way: Navigation) -> Result<(), Failure> {
        if matches!(way, Navigation::Back | Navigation::Undo) && self.game.hand().is_midway() {
            return self.game.take_back();
        }
        let Some(target) = self.destination(way) else {
            return Ok(());
        };
        self.opponents.set_reply(match self.record().node(target).main_child() {
            Some(_) => ComputerReply::OnRequest,
            None => ComputerReply::AtOnce,
        });
        self.leave_position();
        self.game.go_to(target)
    }
}

/// The turn of the main line in whose place the cursor's side line stands, if it is in one.
fn turn_replaced(record: &Record) -> Option<NodeId> {
    let fork: NodeId = record.way_back().find(|&node| !record.node(node).is_in_side_line())?;
    record.node(fork).main_child().filter(|_| record.in_side_line())
}

/// The turn that is `offset` places from this line's, at the nearest fork. That may be just ahead.
fn other_line(record: &Record, offset: isize) -> Option<NodeId> {
    let ahead = record.here().main_child();
    let mut way_back = record.way_back();
    let nearest_first = way_back.next().into_iter().chain(ahead).chain(way_back);
    for node in nearest_first {
        let siblings: &[NodeId] = record.siblings(node);
        if siblings.len() > 1 {
            let place: usize = siblings.iter().position(|&sibling| sibling == node)?;
            return siblings.get(place.checked_add_signed(offset)?).copied();
        }
    }
    None
}
