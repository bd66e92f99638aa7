//! What waits to be read.

use super::arrival::Arrival;
use super::incoming::Incoming;
use super::reading::Reader;
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::Handoff;
use crate::play::PlayTab;
use crate::services::{ChoreQueue, Lane, Services};
use crate::stamp::Stamp;
use crate::tabs::Tabs;
use tablas_files::MEGABYTE;
use tablas_record::{MOST_MEGABYTES, NodeId};

/// What is being read, and the player's game as it was then.
struct InFlight {
    incoming: Incoming,
    edits: Stamp,
    cursor: NodeId,
}

/// Each thing is read against what the one before it has left.
#[derive(Default)]
pub(crate) struct Inbox {
    queue: ChoreQueue<Incoming, Arrival>,
    in_flight: Option<InFlight>,
}

impl Inbox {
    pub fn push(&mut self, incoming: Incoming) -> Result<(), AppError> {
        if let Incoming::Pasted(text) | Incoming::Typed(text) = &incoming
            && text.len() > MOST_MEGABYTES * MEGABYTE
        {
            return Err(AppError::TextTooLong {
                megabytes: MOST_MEGABYTES,
            });
        }
        self.queue.push(incoming);
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.queue.is_busy()
    }

    /// What has been read, once it has.
    pub fn arrival(&mut self, play: &mut PlayTab) -> Option<Arrival> {
        let arrival: Arrival = self.queue.finished()?.unwrap_or_else(Arrival::failed);
        let flight: InFlight = self.in_flight.take()?;

        let goes_on: bool = matches!(arrival.handoff, Some(Handoff::Goto(Goto::ContinueGame(..))));
        if goes_on && (flight.edits != play.edits() || flight.cursor != play.record().cursor()) {
            // It would undo what has been done to the game meanwhile.
            self.queue.push_front(flight.incoming);
            return None;
        }
        if let Incoming::Typed(text) = &flight.incoming
            && arrival.handoff.is_none()
        {
            play.restore_typed(text);
        }
        Some(arrival)
    }

    /// Reading may be long, so it does not queue up with the saves. It waits for them here instead.
    pub fn read_next(&mut self, tabs: &Tabs, services: &Services) {
        if tabs.play.is_saving() {
            return;
        }
        let Some(incoming) = self.queue.next_order() else {
            return;
        };
        self.in_flight = Some(InFlight {
            incoming: incoming.clone(),
            edits: tabs.play.edits(),
            cursor: tabs.play.record().cursor(),
        });
        let reader: Reader = Reader::new(tabs, services.language());
        self.queue
            .run(services.start_chore(Lane::Apart, move |catalog| reader.read(&incoming, catalog)));
    }
}
